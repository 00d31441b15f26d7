"""The log that is both save and replay."""

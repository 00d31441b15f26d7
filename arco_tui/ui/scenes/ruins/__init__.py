"""The scene of the Ruins."""

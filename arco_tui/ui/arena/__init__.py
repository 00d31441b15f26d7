"""The fight screen."""

"""The Tavern on screen."""

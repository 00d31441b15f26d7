"""The summary of a game: how it ended, how it went, and what to do next."""

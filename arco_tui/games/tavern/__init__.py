"""The Tavern: the ladder in its pure form, for two seats with a 52-card deck each."""

"""The Tavern: the ladder in its pure form, with two decks of 52."""

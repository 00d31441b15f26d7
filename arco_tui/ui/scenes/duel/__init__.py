"""The Duel, a fighting game in cards."""

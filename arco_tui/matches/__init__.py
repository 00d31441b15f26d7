"""Games for two: the match that owns one, and the ways for a player to reach it."""

"""Lists of logs: the player's history and records, and the demos."""

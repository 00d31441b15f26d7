"""The career: the Colosseum wall, the figures, the laurels and what they let the player wear."""

"""Learning to play: the arena's lessons, and the side games' guides."""

"""Setting up an exhibition of a side game."""

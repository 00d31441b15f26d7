"""The pieces that scenes and screens are made of."""

"""The Ruins: tactics on a grid, where every number is a sum of modifiers."""

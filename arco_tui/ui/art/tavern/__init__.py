"""Drawings of the Tavern."""

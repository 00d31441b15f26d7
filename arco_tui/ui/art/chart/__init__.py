"""Drawings of the sea chart."""

"""The arena and the three side games. No game imports another."""

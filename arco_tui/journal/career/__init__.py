"""All of a player's runs together: the wall, the figures and the laurels. See docs/career.md."""

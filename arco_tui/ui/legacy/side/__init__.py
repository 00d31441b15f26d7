"""What the screens of the Duel, the Ruins and the Tavern have in common."""

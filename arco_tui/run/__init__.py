"""The campaign that hosts the games: hero, sea chart, rooms and rewards."""

"""The Duel: a fighting game in cards, chosen in secret and revealed together."""

"""The Duel's pictures: its fighters, their ring, and the bars of an exchange."""

"""The screens of the Duel: the ring, the exhibition's lobby and the builder."""

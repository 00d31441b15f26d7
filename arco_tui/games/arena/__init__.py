"""The main fight: dice on cards, the ladder and the crowd."""

"""What every game shares: the game protocol, keyed luck and modifiers."""

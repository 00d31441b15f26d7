"""Pages that open over any screen, and leave it as it was."""

"""Making a hero, and setting sail."""

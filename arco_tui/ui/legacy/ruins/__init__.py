"""The screens of the Ruins."""

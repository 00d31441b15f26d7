"""The screens of a run between its games."""

"""The screens that have yet to move to Textual's own."""

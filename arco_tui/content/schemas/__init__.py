"""The shape of every kind of definition in `content/`."""

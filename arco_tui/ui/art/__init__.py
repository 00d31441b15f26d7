"""Pictures and their colours, with no input or focus."""

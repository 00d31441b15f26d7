"""The browser's door: pages, and websockets that lead to the same sessions as SSH does."""

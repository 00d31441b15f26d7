from pathlib import Path

RELEASED = Path(__file__).parents[2] / "promises" / "1.0.0" / "logs"
"""Logs that no retuning of the content changes, as a snapshot needs."""

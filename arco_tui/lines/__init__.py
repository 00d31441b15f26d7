"""The plain and JSON line modes."""

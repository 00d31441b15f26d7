"""Pictures of the Ruins."""

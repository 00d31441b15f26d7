"""Watching a log: the scenes of live play, driven by what was recorded."""

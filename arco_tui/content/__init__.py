"""Schemas, the loader and the effect language."""

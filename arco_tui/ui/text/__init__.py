"""Printed text with its colours: explanations, hints and captions."""

"""The effect language: one parse gives the behaviour, the printed text and the preview."""

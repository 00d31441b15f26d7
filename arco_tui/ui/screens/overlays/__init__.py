"""What a run can open over any of its scenes: the deck, the chart, the gear and the wine."""

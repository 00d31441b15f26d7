"""The run between its games: the chart, and the rooms that wait for a choice."""

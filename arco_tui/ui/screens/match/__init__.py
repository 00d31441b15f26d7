"""The table: a side game against the computer, a friend or a stranger, or from the stands."""

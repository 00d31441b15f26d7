"""The training yard: one fight or event of a run, set up to order, which no log records."""

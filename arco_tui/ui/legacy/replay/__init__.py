"""Looking back: the replay viewer, the summary, history and the demos."""

"""Computer players for whole runs, the coach and the simulator."""

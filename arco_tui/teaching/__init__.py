"""The tutorial and the guided games: small games with tasks, which no log records."""

"""What a server is, whichever way a player comes in: accounts, processes, boards and rooms."""

"""What a server adds to the menu: the lobby and its rooms, watching, boards and the account."""

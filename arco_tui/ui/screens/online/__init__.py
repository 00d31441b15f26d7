"""What the SSH server adds to the menu: watching, leaderboards and the account."""

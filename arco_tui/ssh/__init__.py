"""The SSH server: asyncssh in front, and behind it one forked process for each player."""

"""One view of a game, drawn. A scene is shown snapshots, and posts the moves chosen."""

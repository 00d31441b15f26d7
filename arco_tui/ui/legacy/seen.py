"""Which first-time explanations the player has had."""

from contextlib import suppress

from arco_tui.engine.files import write_whole
from arco_tui.engine.places import user_folder


def has_seen(topic: str) -> bool:
    try:
        return (user_folder("data") / "seen" / topic).exists()
    except OSError:
        return False


def note_seen(topic: str) -> None:
    with suppress(OSError):  # then it is only explained once more
        write_whole(user_folder("data") / "seen" / topic, b"")

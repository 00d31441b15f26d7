"""Where a screen asks to go next. The app answers, so that no screen need import another."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.message import Message

from arco_tui.journal import history

if TYPE_CHECKING:
    from arco_tui.content.schemas.base import Definition
    from arco_tui.journal.session import Session


@dataclass
class Open(Message):
    """One of the app's `PLACES`, made with these arguments."""

    place: str
    arguments: dict[str, Any] = field(default_factory=dict)
    replace: bool = False
    """Whether it takes the place of the screen on top, rather than covering it."""


@dataclass
class Play(Message):
    """A game, with nothing but the main menu beneath it."""

    session: "Session"
    notice: str = ""

    @property
    def act(self) -> int:
        return max(1, history.summary(self.session.file).act)


@dataclass
class Resume(Message):
    """A saved game, once any question of mods or damage has been settled."""

    file: Path


@dataclass
class Try(Message):
    """An entry of the compendium, in the training yard: the one that is open, or else a new one."""

    entry: "Definition"


class GoToMenu(Message):
    pass

"""What the shell stacks: things that paint on a canvas and answer to named actions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.keys import PICKS

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell
    from arco_tui.ui.legacy.widgets.browser import Topic

Handler = Callable[[], object]
Hint = tuple[str | Sequence[str], str]
"""For the key line: an action, or several that share the words, and what it does here."""


class Control:
    """Answers to the action `x` if it has a method `do_x`, or else if its focus does."""

    focus: "Control | None" = None

    def handler(self, action: str) -> Handler | None:
        own: Handler | None = getattr(self, f"do_{action}", None)
        if action in PICKS and (pick := getattr(self, "do_pick", None)):
            own = partial(pick, PICKS.index(action))
        return own or (self.focus.handler(action) if self.focus else None)

    def typed(self, key: str) -> bool:
        """A key before it is read as an action; True if it was used up, as by a text field."""
        return self.focus.typed(key) if self.focus else False

    def own_rules(self) -> "Sequence[Topic]":
        """A side game's chapters, which help shows in place of the voyage's."""
        return self.focus.own_rules() if self.focus else ()


class Page(Control):
    """A whole screen or, if it `floats`, a box over the page beneath."""

    floats: ClassVar[bool] = False
    guarded: ClassVar[bool] = True
    """False where input means the same whatever is on stage, so none need be dropped."""
    scope: str = ""
    """Which of the table's scopes holds its own actions, for help."""

    def __init__(self, ui: "Shell") -> None:
        self.ui = ui

    def paint(self, canvas: Canvas) -> None:
        """Draw it all afresh: at least 80 by 23, as the shell keeps a row for the key line."""
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        """The key line, most needed first: what does not fit is left off the end."""
        return [("back", "back")]

    def do_back(self) -> None:
        self.close()

    def close(self) -> None:
        self.ui.close(self)

    def opened(self) -> None:
        """It is now on the stack, and may open another page over itself."""

    def closed(self) -> None:
        """It has left the stack, or the program is ending: let go of files and timers."""

    def rescue(self) -> bool:
        """It or a page above it has failed. A page that shows a stranger's log mends that here."""
        return False

    def resumed(self) -> None:
        """The page above it has closed."""

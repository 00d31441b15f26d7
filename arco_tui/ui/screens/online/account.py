"""The player's name, who may watch or challenge, who is blocked, and adding a key."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import OptionList

from arco_tui.engine.text import counted
from arco_tui.journal.lobby import LINK_MINUTES, LONGEST_NAME, Membership
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Words, width_of
from arco_tui.ui.keys import Hint
from arco_tui.ui.screens.online.server import lobby_of
from arco_tui.ui.terminal.page import in_browser
from arco_tui.ui.widgets.base import Dialog
from arco_tui.ui.widgets.dialogs import Prompt, Question, TextDialog, titled
from arco_tui.ui.widgets.forms import Field
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.picture import Picture


class StorageMeter(Picture[Membership]):
    def draw(self, canvas: Canvas, member: Membership) -> None:
        stored, most = member.stored_bytes, member.most_bytes
        x = canvas.text(0, 0, "Stored ", "dim")
        canvas.bar(x, 0, 20, stored, most, "accent")
        canvas.text(x + 21, 0, f"{stored / 1e6:.1f} of {most / 1e6:g} MB", "dim", cut=True)


class AccountDialog(Dialog[None]):
    DEFAULT_CSS = """
    AccountDialog .box { width: 58; padding: 1; }
    AccountDialog StorageMeter { height: 1; margin: 1 1 0 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.lobby = lobby_of(self.app)
        self._member = self.lobby.membership()
        self._adding = "Add a key or a browser" if self.lobby.site else "Add a key"
        self._choices, self._meter = ChoiceList(numbered=True), StorageMeter()

    def compose(self) -> ComposeResult:
        title = "Guest" if self._member.guest else "Your account"
        yield titled(VerticalGroup(self._choices, self._meter), title)
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        return [(("up", "down"), "choose"), ("confirm", "change"), ("back", "close")]

    def on_mount(self) -> None:
        self._read()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if choose := self._choices.choices[event.option_index].choose:
            choose()
            self._read()

    def _read(self) -> None:
        member = self._member = self._meter.value = self.lobby.membership()
        no_account = "A guest has no account to add a key to." * member.guest
        blocked = self.lobby.blocked()
        nobody = "You have blocked nobody. To block a player, choose them in the lobby."
        rows = [
            Choice("Name", self._ask_name, member.name),
            _switch("Others may watch", member.watchable, self.lobby.let_watch),
            _switch("Others may challenge", member.challengeable, self.lobby.let_challenge),
            Choice(
                "Blocked",
                self._list_blocked,
                counted(len(blocked), "player"),
                nobody * (not blocked),
            ),
            Choice(self._adding, self._add_key, counted(member.keys, "key"), no_account),
        ]
        if in_browser():
            rows.append(Choice("Enter a link code", partial(self.app.ask_page, "go", "/link")))
        self._choices.set_choices(rows)

    def _ask_name(self) -> None:
        field = Field(self._member.name, LONGEST_NAME, measure=width_of)
        self.app.push_screen(Prompt("Name", "What others see you as.", field, self._rename))

    def _rename(self, name: str) -> None:
        self.lobby.rename(name)
        self._read()

    def _list_blocked(self) -> None:
        blocked = self.lobby.blocked().items()
        answers = [Choice(name, partial(self._unblock, id), "unblock") for id, name in blocked]
        text = "You and they cannot challenge, join, watch or hear each other."
        self.app.push_screen(Question("Blocked", text, answers))

    def _unblock(self, id: str) -> None:
        self.lobby.block(id, False)
        self._read()

    def _add_key(self) -> None:
        code, site = self.lobby.offer_link(), self.lobby.site
        in_a_browser: list[Words] = [
            [("In a browser, enter the code at ", ""), (f"{site}/link", "focus")],
            "",
        ]
        steps: list[Words] = [
            "On the machine that has the new key, connect as you do now, with two more words:",
            "",
            [("    ssh … ", "dim"), (f"link {code}", "focus")],
            "",
            *in_a_browser * bool(site),
            f"The code works once, within {LINK_MINUTES} minutes. Whoever has it can join your "
            "account, so keep it to yourself.",
        ]
        self.app.push_screen(TextDialog(self._adding, steps))


def _switch(label: str, on: bool, turn: Callable[[bool], None]) -> Choice:
    return Choice(label, partial(turn, not on), "yes" if on else "no")

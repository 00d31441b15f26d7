"""The player's name, who may watch, and adding a key."""

from collections.abc import Sequence
from dataclasses import replace

from arco_tui.engine.text import counted
from arco_tui.journal.lobby import LINK_MINUTES, LONGEST_NAME, Lobby
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.shell import Shell
from arco_tui.ui.legacy.widgets.choices import Choice, Choices
from arco_tui.ui.legacy.widgets.field import Field
from arco_tui.ui.legacy.widgets.popup import Box, Popup, Prompt
from arco_tui.ui.legacy.words import Words, width_of


class AccountPage(Box):
    def __init__(self, ui: Shell, lobby: Lobby) -> None:
        super().__init__(ui)
        self.lobby = lobby
        self.focus = self.choices = Choices(keymap=ui.keymap)
        self._read()

    def paint(self, canvas: Canvas) -> None:
        inside = self.box(canvas, "Guest" if self.member.guest else "Your account", 56, 7)
        self.choices.paint(inside.part(0, 1, None, 3))
        stored, most = self.member.stored_bytes, self.member.most_bytes
        x = inside.text(2, 5, "Stored ", "dim")
        inside.bar(x, 5, 20, stored, most, "accent")
        inside.text(x + 21, 5, f"{stored / 1e6:.1f} of {most / 1e6:g} MB", "dim", cut=True)

    def hints(self) -> Sequence[Hint]:
        return [(("up", "down"), "choose"), ("confirm", "change"), ("back", "close")]

    def _read(self) -> None:
        member = self.member = self.lobby.membership()
        self.ui.options = replace(self.ui.options, player=member.name)
        no_account = "A guest has no account to add a key to." * member.guest
        rows = [
            Choice("Name", self._ask_name, member.name),
            Choice("Others may watch", self._toggle, "yes" if member.watchable else "no"),
            Choice("Add a key", self._add_key, counted(member.keys, "key"), no_account),
        ]
        self.choices.set(rows)

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.lobby.rename(name)
            self._read()

        field = Field(self.member.name, LONGEST_NAME, measure=width_of)
        self.ui.open(Prompt(self.ui, "Name", "What others see you as.", field, rename))

    def _toggle(self) -> None:
        self.lobby.let_watch(not self.member.watchable)
        self._read()

    def _add_key(self) -> None:
        steps: list[Words] = [
            "On the machine that has the new key, connect as you do now, with two more words:",
            "",
            [("    ssh … ", "dim"), (f"link {self.lobby.offer_link()}", "focus")],
            "",
            f"The code works once, within {LINK_MINUTES} minutes. Whoever has it can join your "
            "account, so keep it to yourself.",
        ]
        self.ui.open(Popup(self.ui, "Add a key", steps))

"""Showing a finished game to others: its link on a server, and in a browser its log."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import OptionList

from arco_tui.journal.folders import runs_folder
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.terminal.page import in_browser
from arco_tui.ui.widgets.base import Dialog
from arco_tui.ui.widgets.base_app import BaseApp
from arco_tui.ui.widgets.dialogs import titled
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.text_block import TextBlock


def can_share(app: BaseApp, log: Path, finished: object) -> bool:
    own = log.absolute().parent == runs_folder().absolute()
    return bool(finished and own and (in_browser() or (app.lobby and app.lobby.site)))


def copy(app: BaseApp, text: str) -> None:
    if in_browser():
        app.ask_page("copy", text)
    else:
        app.copy_to_clipboard(text)


class ShareDialog(Dialog[None]):
    DEFAULT_CSS = """
    ShareDialog .box { width: 80; }
    ShareDialog TextBlock { height: auto; min-height: 3; margin: 1 0; }
    """

    def __init__(self, log: Path, step: int = 0) -> None:
        super().__init__()
        self._log, self._step = log, step
        self._text, self._choices = TextBlock(), ChoiceList(numbered=True)

    def compose(self) -> ComposeResult:
        yield titled(VerticalGroup(self._text, self._choices), "Share this game")
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        return [(("up", "down"), "choose"), ("confirm", "confirm"), ("back", "close")]

    def on_mount(self) -> None:
        if self.app.lobby:
            self._show("Anybody who has a game's link can watch it in a browser, with no account.")
        else:
            self._show("Anybody who has a game's log can watch it, with 'arco replay FILE'.")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if choose := self._choices.choices[event.option_index].choose:
            choose()

    def _show(self, *text: Words) -> None:
        rows, lobby = [], self.app.lobby
        if lobby:
            rows.append(Choice("Share a link", lambda: self._share(0)))
            if step := self._step:
                rows.append(
                    Choice("Share a link to this step", lambda: self._share(step), f"{step}")
                )
            none = "This game has no link." * (not lobby.has_link(self._log))
            rows.append(Choice("Withdraw the link", self._withdraw, refusal=none))
        if in_browser():
            refusal = lobby.why_kept_back(self._log) if lobby else ""
            rows.append(Choice("Download the log", self._download, refusal=refusal))
        self._text.show(text)
        self._choices.set_choices(rows)

    def _share(self, step: int) -> None:
        assert self.app.lobby
        link = self.app.lobby.share(self._log, step)
        copy(self.app, link)
        how = "Copied, if your terminal allows it. If not, hold Shift and select it."
        self._show([(link, "focus bold")], "", [("Copied." if in_browser() else how, "dim")])

    def _withdraw(self) -> None:
        assert self.app.lobby
        self.app.lobby.withdraw(self._log)
        self._show("The link is withdrawn, and opens nothing now. Sharing again makes another.")

    def _download(self) -> None:
        self.app.ask_page("download", f"/log/{quote(self._log.name)}")

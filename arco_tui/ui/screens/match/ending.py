"""After a match on a server: the result, the new ratings, and a rematch."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import OptionList

from arco_tui.games.duel.rules import Duel
from arco_tui.journal.folders import runs_folder
from arco_tui.matches import messages as m
from arco_tui.matches.seating import seating_of
from arco_tui.matches.update import Update
from arco_tui.ui.art.words import Span, Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.screens.match.bar import winner_in_words
from arco_tui.ui.screens.match.pausing import blocking
from arco_tui.ui.screens.match.room import Room
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.widgets.base import Dialog
from arco_tui.ui.widgets.dialogs import titled
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.text_block import TextBlock


class EndingDialog(Dialog[None]):
    """It stays open through its answers, and follows what the other player does."""

    DEFAULT_CSS = """
    EndingDialog .box { width: 56; }
    EndingDialog TextBlock { height: auto; margin: 1; }
    """

    def __init__(self, room: Room, last: Update) -> None:
        super().__init__()
        self._room, self._last = room, last
        self._seating = seating_of(last.game, last.terms, last.seat)
        self._text, self._answers = TextBlock(), ChoiceList(numbered=True)

    def compose(self) -> ComposeResult:
        yield titled(VerticalGroup(self._text, self._answers), "The match is over")
        yield KeyLine()

    def on_mount(self) -> None:
        self.app.hall_changed.subscribe(self, lambda _: self._show())
        self._show()

    def on_screen_resume(self) -> None:
        self._show()

    def hints(self) -> Sequence[Hint]:
        return [(("up", "down"), "choose"), ("confirm", "confirm"), ("back", "see the table")]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if choose := self._answers.choices[event.option_index].choose:
            self.app.call_later(choose)

    def _show(self) -> None:
        last, seating = self._last, self._seating
        words, style = winner_in_words(last, seating)
        high, low = sorted(last.wins, reverse=True)
        played_out = last.terms.best_of > 1 and last.game.state.conceded != "forfeit"
        result = [(words + f", {high}–{low}" * played_out + ".", style)]
        self._text.show([result, "", *self._ratings()])
        answers = [Choice("Back to the lobby", self._room.go_to_lobby)]
        if seating.you is not None:
            which = f"game {last.number}; all are in History" * (last.number > 1)
            watch = Choice("Watch the replay", self._watch, which)
            answers = [self._rematch(seating.you), watch, *answers, *blocking(self._room, last)]
        self._answers.set_choices(answers)

    def _watch(self) -> None:
        self.post_message(Open("replay", {"log": runs_folder() / self._last.log, "playing": True}))

    def _ratings(self) -> list[Words]:
        if not self._last.terms.rated or self._last.outcome == "abandoned":
            return [[("This match was not rated.", "dim")]]
        lines: list[Words] = []
        for name in self._seating.names[:: -1 if self._seating.you else 1]:
            if (player := self._room.player(name)) and player.rating is not None:
                change = _change(self._room.rating_change(player))
                lines.append([(f"{name} is rated ", "ink"), (f"{player.rating} ", "title"), change])
        return lines

    def _rematch(self, seat: int) -> Choice:
        names, game = self._seating.names, self._last.game
        you, other = self._room.player(names[seat]), self._room.player(name := names[1 - seat])
        if not (you and other) or other.away:
            return Choice("Rematch", note=f"{name} has left", refusal=f"{name} has left the room.")
        if self._room.has_blocked(other):
            return Choice("Rematch", note="blocked", refusal=f"You have blocked {name}.")
        if you.ready:
            return Choice("Rematch", note=[(f"waiting for {name}…", "warn")])
        ready = m.Ready(game.state.corners[seat].fighter if isinstance(game, Duel) else None)
        note: Words = [(f"{name} is asking", "focus")] if other.ready else "seats swap"
        return Choice("Rematch", partial(self._room.link.ask, ready), note)


def _change(change: int | None) -> Span:
    if change is None:
        return "(a first rating)", "dim"
    return f"({change:+})", "good bold" if change > 0 else "bad" if change else "dim"

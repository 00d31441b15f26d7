"""What every side game's stage does: introduce itself once, open its rules and log, and end."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from arco_tui.games.rulebook import Explained, Rulebook
from arco_tui.games.side import SideGame
from arco_tui.journal.seats import people
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.seen import has_seen, note_seen
from arco_tui.ui.legacy.side.reading import RulebookPage, paint_introduction, rule_topics
from arco_tui.ui.legacy.stage import Player, Stage, V
from arco_tui.ui.legacy.widgets.browser import Topic
from arco_tui.ui.legacy.widgets.log import open_log
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell

COACH_LEVEL = 3
VERDICT_HEIGHT = 4
READING: list[Hint] = [("rules", "rules"), ("log", "log")]


class SideStage(Stage[V]):
    name: ClassVar[str]

    def __init__(self, ui: "Shell", player: Player | None = None) -> None:
        super().__init__(ui, player)
        self._unmet = bool(player) and ui.settings.hints and not has_seen(self.name)

    def paint_game(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def game_hints(self) -> Sequence[Hint]:
        """The key line while a move can be made."""
        raise NotImplementedError

    def guide(self) -> Sequence[Words]:
        """How to read and work the screen, in a few points."""
        raise NotImplementedError

    def drop_selection(self) -> bool:
        """What Esc does. False if nothing was selected."""
        raise NotImplementedError

    def commit(self) -> None:
        """What Enter does: make the move that is selected."""
        raise NotImplementedError

    def advise(self) -> None:
        """Show what the coach would play."""
        raise NotImplementedError

    @property
    def game(self) -> SideGame[Any]:
        assert isinstance(self.sight.game, SideGame)
        return self.sight.game

    @property
    def shared(self) -> bool:
        """Whether two people are playing."""
        return len(people(self.game)) > 1

    @property
    def _introducing(self) -> bool:
        return self._unmet and self.live

    @property
    def _rulebook(self) -> Rulebook:
        assert isinstance(self.sight.game, Explained)
        return self.sight.game.rulebook()

    def paint(self, canvas: Canvas) -> None:
        self.paint_game(canvas)
        if self._introducing:
            paint_introduction(canvas, self._rulebook, self.guide(), self.ui.keymap)
            canvas.hot(self._begin)

    def paint_verdict(self, canvas: Canvas, detail: str, victory: str = "VICTORY") -> None:
        result = self.sight.game.result
        title, role = "A DRAW" if result == "drawn" else "UNFINISHED", "warn"
        if result in ("won", "lost") and self.shared:
            title, role = f"PLAYER {1 if result == 'won' else 2} WINS", "gold"
        elif result in ("won", "lost"):
            title, role = (victory, "gold") if result == "won" else ("DEFEAT", "bad")
        box = canvas.centred(56, VERDICT_HEIGHT)
        inside = box.frame(style=role, line="double", paper="panel")
        inside.text(0, 0, f"✦  {' '.join(title)}  ✦", f"{role} bold", align="centre")
        inside.text(0, 1, detail, "ink", align="centre", cut=True)

    def hints(self) -> Sequence[Hint]:
        if self._introducing:
            return [("confirm", "begin"), ("rules", "rules")]
        return self.game_hints() if self.live else READING

    def typed(self, key: str) -> bool:
        """Any key puts the introduction away. One that could make a move does no more."""
        if not self._introducing:
            return False
        self._begin()
        return not {"confirm", "back", "pass"}.isdisjoint(self.ui.keymap.actions(key))

    def cancel(self) -> bool:
        return self._begin() or self.drop_selection()

    def do_confirm(self) -> None:
        if not self._begin() and self.live:
            self.commit()

    def do_tip(self) -> None:
        if self.live and self.player:
            self.player.consult()
            self.advise()

    def own_rules(self) -> Sequence[Topic]:
        return rule_topics(self._rulebook, self.guide())

    def do_rules(self) -> None:
        self.ui.open(RulebookPage(self.ui, self._rulebook.title, self.own_rules()))

    def do_log(self) -> None:
        open_log(self.ui, self.log, width=74)

    def _begin(self) -> bool:
        """Put the introduction away, if it is up."""
        if introducing := self._introducing:
            self._unmet = False
            note_seen(self.name)
        return introducing

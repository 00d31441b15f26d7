"""The panels beside the board."""

from textual.app import ComposeResult
from textual.containers import Container

from arco_tui.content.grid import squared
from arco_tui.games.ruins.rulebook import GOALS
from arco_tui.ui.art.ruins.board import Board
from arco_tui.ui.scenes.ruins.aiming import Aiming, Intent
from arco_tui.ui.scenes.ruins.panels import FighterCard, FighterCardPanel, Roster
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.text_block import TextBlock


class RuinsSidebar(ArcoWidget):
    """The fighter who acts and the roster. Given room, the target and the goal too."""

    DEFAULT_CSS = """
    RuinsSidebar {
        FighterCardPanel { height: 6; padding: 0 1; border: round $frame; }
        #actor { border: heavy $focus; }
        #roster { height: 1fr; border: round $frame; }
        Roster { height: 100%; max-height: 100%; }
        #goal { height: auto; max-height: 7; padding: 0 1; color: $dim; border: round $frame; }
        #target, #goal { display: none; }
    }
    .-wide.-tall RuinsSidebar FighterCardPanel { height: 11; }
    .-wide.-tall RuinsSidebar #target, .-wide.-tall RuinsSidebar #goal { display: block; }
    .-wide.-tall.-guide RuinsSidebar #goal { display: none; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._actor, self._target = FighterCardPanel(id="actor"), FighterCardPanel(id="target")
        self._roster, self._goal = Roster(), TextBlock(id="goal")

    def compose(self) -> ComposeResult:
        yield from (self._actor, self._target, Container(self._roster, id="roster"), self._goal)

    def show(self, board: Board, aiming: Aiming, intent: Intent | None) -> None:
        view, me = aiming.view, board.fighters[(aiming.actor or 1) - 1]
        pointed = aiming.pointed.number if aiming.pointed else 0
        aim, ability = (intent.aim, intent.ability) if intent and intent.move else (None, None)
        origin = view.fighter(me.number).at
        others = sorted(
            (each for each in board.fighters if each is not me),
            key=lambda each: (each.fallen, each.side != me.side, squared(each.at, origin)),
        )
        card = FighterCard(me, board.figures.get(me.number), view.turn, acting=True)
        self._actor.show(card._replace(price=ability.mana if ability else 0))
        if others:
            shown = min(others, key=lambda f: (f.number != pointed, f.fallen, f.side == me.side))
            harm = aim.least if aim and aim.target == shown.number and aim.chance is not None else 0
            figure = board.figures.get(shown.number)
            self._target.show(FighterCard(shown, figure, view.turn, False, harm))
        self._roster.show(others, pointed)
        self._goal.show([GOALS[view.mode]], "Goal")

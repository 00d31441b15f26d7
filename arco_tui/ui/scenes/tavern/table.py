"""What stands on and around the table: the room, each seat's figures, and the ladders."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical

from arco_tui.engine.text import counted
from arco_tui.games.tavern.cards import FACES, RANK
from arco_tui.games.tavern.narrate import called
from arco_tui.games.tavern.view import Outcome, PlayerView, TavernView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.tavern.cards import badge, paint_face
from arco_tui.ui.art.tavern.room import Rival, paint_room
from arco_tui.ui.art.words import Words, joined, shortened
from arco_tui.ui.widgets.base import ArcoWidget
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.text_block import TextBlock


class Taproom(Picture[Rival]):
    def draw(self, canvas: Canvas, rival: Rival) -> None:
        paint_room(canvas, rival, self.app.catalog)


class Felt(Vertical):
    DEFAULT_CSS = """
    Felt { background: $stones 16%; }
    Felt:ansi { background: transparent; }
    """


class Standing(NamedTuple):
    name: str
    player: PlayerView
    health: int
    full_health: int
    counter: int
    to_move: bool
    losing: int = 0
    """The health that the selected move would take."""


class SeatLine(Picture[Standing]):
    DEFAULT_CSS = "SeatLine { height: 1; padding: 0 1; background: $panel; }"

    def draw(self, canvas: Canvas, seat: Standing) -> None:
        player, roomy = seat.player, canvas.width >= 96
        name, meter, figures = canvas.columns(*((26, 18) if roomy else (15, 12)), None, gap=1)
        marker = ("▸ ", "focus") if seat.to_move else "  "
        name.text(0, 0, shortened([marker, seat.name], name.width), "title")
        meter.bar(0, 0, meter.width, seat.health, seat.full_health, "hp", seat.losing)
        counter: Words = [("counter ", "dim"), (str(seat.counter), "title")]
        facts: list[Words] = [
            [(str(seat.health), "title"), (f"/{seat.full_health}", "dim")],
            [("has passed", "warn")] if player.passed else counter,
            ["last ", badge(player.suit)] if player.suit and not player.passed else "",
            counted(player.hand, "card"),
            f"deck {player.deck}",
        ]
        figures.text(0, 0, joined(facts), "dim", cut=True)


class Climb(NamedTuple):
    player: PlayerView
    counter: int
    aim: int = 0
    """Where the selected move would put the counter."""


class TavernLadder(Picture[Climb]):
    """A rung for each rank. The counter's has a heavy frame, and those in reach a dashed one."""

    DEFAULT_CSS = "TavernLadder { height: 1fr; max-height: 7; }"

    def draw(self, canvas: Canvas, climb: Climb) -> None:
        player, look = climb.player, self.app.look
        cards = {RANK[card]: card for card in player.board}
        for rank, rung in enumerate(_rungs(canvas), 1):
            here = rank == climb.counter and not player.passed
            if rank in cards:
                greyed = look.rich and not here
                paint_face(rung, cards[rank], self.app.catalog, look, greyed=greyed, focused=here)
            else:
                _paint_empty(rung, rank, here, rank <= player.reach and not player.passed)
            if rank == climb.aim and not here:
                rung.frame(style="pip" if rank in cards and look.rich else "good", line="double")


class TableTop(ArcoWidget):
    """All that both players see: the rival in the room, and a line and a ladder for each seat."""

    DEFAULT_CSS = """
    TableTop {
        layout: vertical; height: 1fr;
        Taproom { height: 4; }
        Felt { layers: default over; align: center middle; }
        TextBlock { layer: over; width: auto; height: 1; padding: 0 2; background: $raised; }
    }
    .-tall TableTop {
        Taproom { height: 8; }
        Felt { border-top: outer $stone; border-bottom: outer $stone; }
    }
    .-tall.-wide TableTop {
        Taproom { height: 4fr; min-height: 8; max-height: 16; }
        Felt { height: 5fr; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._room, self._ribbon = Taproom(), TextBlock()
        self._lines, self._ladders = (SeatLine(), SeatLine()), (TavernLadder(), TavernLadder())

    def compose(self) -> ComposeResult:
        yield self._room
        yield self._lines[0]
        yield Felt(*self._ladders, self._ribbon)
        yield self._lines[1]

    def show(self, view: TavernView, outcome: Outcome | None, move: Words) -> None:
        """`outcome` is of the selected move, and `move` tells the one being played back."""
        near = max(0, view.viewer)
        rival, fired = view.players[1 - near], outcome and outcome.finisher
        damage = fired.size if fired and fired.suit == "S" else 0
        self._room.value = Rival(rival.patron, rival.art, rival.hand)
        self._lines[0].value = _standing(view, 1 - near)._replace(losing=damage)
        self._lines[1].value = _standing(view, near)
        self._ladders[0].value = Climb(rival, view.counter[1 - near])
        aim = outcome.counter if outcome else 0
        self._ladders[1].value = Climb(view.players[near], view.counter[near], aim)
        self._ribbon.display = bool(move)
        self._ribbon.show([move])


def _standing(view: TavernView, seat: int) -> Standing:
    figures = view.health[seat], view.full_health, view.counter[seat]
    to_move = view.seat == seat and not view.result
    return Standing(called(view, seat), view.players[seat], *figures, to_move)


def _rungs(canvas: Canvas) -> list[Canvas]:
    step, height = canvas.width // len(FACES), 5 if canvas.height >= 5 else 3
    width = 7 if height == 5 and step > 7 else 5
    row = canvas.centred(step * (len(FACES) - 1) + width, height)
    return [row.part(step * place, 0, width) for place in range(len(FACES))]


def _paint_empty(rung: Canvas, rank: int, here: bool, in_reach: bool) -> None:
    if here:
        rung.frame(style="accent", line="heavy")
    elif in_reach:
        rung.frame(style=mix("ink", "stones", 0.5), line="dashed")
    elif rung.solid:
        rung.frame(style=mix("base", "stones", 0.35))
    ink = "accent bold" if here else "ink" if in_reach else mix("faint", "stones", 0.3)
    rung.text(0, rung.height // 2, FACES[rank - 1], ink, align="centre")

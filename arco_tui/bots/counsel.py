"""The coach between fights: the expert's choice, and its reason from the same numbers."""

from collections.abc import Sequence

from msgspec import Struct

from arco_tui.bots.reasons import Reasoner
from arco_tui.bots.route_reasons import route_number
from arco_tui.bots.taste import Taste
from arco_tui.engine.game import Move
from arco_tui.engine.luck import Luck
from arco_tui.run import moves
from arco_tui.run.game import Run
from arco_tui.run.stops import Aftermath, Draft, Question, Shop, Treasure

PREPARATIONS = (moves.Drink, moves.Socket, moves.Unsocket, moves.Wear)
"""Moves that leave the choice at hand still to be made."""


class Counsel(Struct, frozen=True):
    move: str
    label: str
    why: str
    """A clause or two, to follow the label and a colon."""
    first: str = ""
    """A sentence on a wine or a change of gear that should come before the move."""

    @property
    def rest(self) -> str:
        return f": {self.why}."

    def __str__(self) -> str:
        return f"{self.label}{self.rest} {self.first}".rstrip()


def counsel(run: Run, verb: str = "") -> Counsel:
    """Outside any hosted game. With a verb, the best move of that kind. It changes nothing."""
    reasoner = reasoner_for(run)
    ranked = ranked_choices(reasoner)
    best, *others = [move for move in ranked if str(move).split()[0] == verb] or ranked
    why = reasoner.reason(best, others[0] if others else None)
    return Counsel(str(best), label(reasoner.game, best), why, _first(reasoner))


def reasoner_for(run: Run) -> Reasoner:
    luck = Luck("coach")
    return Reasoner(run.imagine(0, luck), Taste(), luck, plans=True)


def ranked_choices(reasoner: Reasoner) -> Sequence[Move]:
    choices = [move for move in reasoner.game.legal_moves() if not isinstance(move, PREPARATIONS)]
    return sorted(choices, key=lambda move: -reasoner.value(move))


def label(run: Run, move: Move) -> str:
    """The game's own, fit to stand before a colon."""
    match run.state.stop, move:
        case _, moves.Go(room):
            name = run.label(move).partition(": ")[2]
            return f"Take route {route_number(run.state, room - 1)} ({name})"
        case _, moves.Rest():
            return "Rest"
        case Draft() | Treasure(), moves.Leave():
            return "Skip"
        case Question("reforge"), _:
            return run.label(move).replace("The", "Change the", 1)
        case Aftermath(), _:
            return "Go on"
        case Shop(), moves.Leave():
            return "Leave the shop"
    return run.label(move).rstrip(".")


def _first(reasoner: Reasoner) -> str:
    game = reasoner.game
    ready = [move for move in game.legal_moves() if isinstance(move, PREPARATIONS)]
    move = max(ready, key=reasoner.value, default=None)
    if move is None or reasoner.value(move) <= 0:
        return ""
    said = game.label(move).removesuffix(" in place of nothing")
    room = ", to make room for a better Gem" * isinstance(move, moves.Unsocket)
    return f"But first {said[0].lower()}{said[1:]}{room}."

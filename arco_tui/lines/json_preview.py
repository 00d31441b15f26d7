"""The answer to `preview MOVE`. It is made from one seat's update, so it can tell no secret."""

from collections.abc import Iterator

from msgspec import Struct

from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Move, View
from arco_tui.engine.text import quoted
from arco_tui.games import moves as shared
from arco_tui.games.arena import moves as arena
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.view import Preview
from arco_tui.games.duel.view import DuelView
from arco_tui.games.ruins.view import Aim, Errand, RuinsView, Step
from arco_tui.games.tavern import moves as tavern
from arco_tui.games.tavern.view import Outcome, TavernView
from arco_tui.journal.format import ABANDON, CANCEL, UNDO
from arco_tui.matches.update import Update
from arco_tui.run import moves as voyage
from arco_tui.run import view as run
from arco_tui.run.game import Run


class MovePreview(Struct, frozen=True):
    move: str
    label: str
    """The move in words."""
    outcome: Struct | None
    """What the screen shows while the cursor is on the move, if that is more than its label."""


def preview(seen: Update, text: str) -> MovePreview:
    """Raises `IllegalMove` unless the seat could make this move now."""
    game = (seen.game.hosted if isinstance(seen.game, Run) else None) or seen.game
    if not seen.moves:
        raise IllegalMove("there is nothing to preview: it is the other player's move")
    if not text:
        raise IllegalMove(f"write preview and a move, such as 'preview {seen.moves[0]}'")
    if text.lower() == CANCEL and CANCEL in seen.moves and isinstance(game, Run):
        return MovePreview(
            CANCEL, "Cancel", None
        )  # the log's own move, which the run does not know
    if text.lower() in (UNDO, ABANDON):
        raise IllegalMove(f"{quoted(text)} has no preview; only the listed moves have")
    move = game.read(text)
    if isinstance(game, Arena):
        return MovePreview(str(move), game.label(move), _in_a_fight(game, move))
    return MovePreview(str(move), game.label(move), _in_the_view(game.view(seen.seat), move))


def _in_a_fight(fight: Arena, move: Move) -> Preview | None:
    winding_up = fight.state.choice and fight.state.choice.purpose == "wind-up"
    rehearsed = isinstance(move, arena.Play | arena.Drink | arena.Reroll | shared.Pass)
    return fight.preview(move) if rehearsed or (winding_up and move == shared.Done()) else None


def _in_the_view(view: View, move: Move) -> Struct | None:
    """Outside the arena, a view has each move's outcome worked out already."""
    match view:
        case DuelView():
            return next(each for each in view.options if each.move == str(move))
        case RuinsView():
            return next((each for each in _ruins_choices(view) if each.move == str(move)), None)
        case TavernView():
            return _in_the_tavern(view, move)
        case run.RunView():
            return _between_games(view, move)
    return None


def _ruins_choices(view: RuinsView) -> Iterator[Step | Aim | Errand]:
    for choices in view.choices:
        yield from choices.reach
        yield from (*choices.searches, choices.leave)
        yield from (aim for ability in choices.abilities for aim in ability.aims)


def _in_the_tavern(view: TavernView, move: Move) -> Outcome | None:
    match move:
        case tavern.Play(card):
            return next(held.outcome for held in view.cards if held.card == card)
        case shared.Pass():
            return view.passing
        case shared.Done() if view.choice and not view.choice.owed:
            return view.after_discarding(sum(held.picked for held in view.cards))
    return None


def _between_games(view: run.RunView, move: Move) -> Struct | None:
    match view.stop, move:
        case _, voyage.Go(room):
            return view.chart[view.floor][room - 1]
        case _, voyage.Drink(place):
            return view.wines[place - 1]
        case _, voyage.Socket(place):
            return view.kit.pouch[place - 1]
        case _, voyage.Unsocket(slot, place):
            return view.kit.worn[slot - 1].gems[place - 1]
        case _, voyage.Wear(place):
            return view.kit.spare[place - 1]
        case run.DraftView(offers), voyage.Take(place):
            return offers[place - 1]
        case run.TreasureView(wares) | run.ShopView(wares), voyage.Take(place) | voyage.Buy(place):
            return wares[place - 1]
        case run.CampView(options=options) | run.SceneView(options=options), voyage.Choose(place):
            return options[place - 1]
        case (_, voyage.Upgrade(place)) | (run.PickingView("upgrade"), shared.Pick(place)):
            return view.deck[place - 1].upgrade
        case _, voyage.Remove(place) | shared.Pick(place):
            return view.deck[place - 1]
    return None

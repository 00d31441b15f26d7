"""The coach's review of the choices between fights. These are opinions, so only clear ones."""

from collections.abc import Iterator

from msgspec import Struct

from arco_tui.bots import counsel
from arco_tui.bots.reasons import Reasoner
from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import IllegalMove
from arco_tui.engine.game import Move
from arco_tui.journal.replay import Replay
from arco_tui.run import moves
from arco_tui.run.game import Run
from arco_tui.run.stops import Shop

CLEARLY_WORSE = 8
"""The least gap that is worth a mark: well beyond what the ratings can be trusted to."""
LARGEST_WEIGHED = 80
"""A shop or a camp weighs every card against the deck, which takes seconds far into an Encore."""

_KINDS = {"map": "route", "draft": "draft", "shop": "shop", "camp": "camp"}


class ChoiceReview(Struct, frozen=True):
    step: int
    """The step after which the choice was made: the place to take over from."""
    kind: str
    """A route, draft, shop or camp."""
    played: str
    best: str
    loss: float
    """The gap between the two, in the expert's own estimate."""
    act: int
    floor: int
    played_words: str
    best_words: str
    why: str

    @property
    def verdict(self) -> str:
        return "a doubtful route" if self.kind == "route" else f"a doubtful choice in a {self.kind}"


def review_choices(replay: Replay, catalog: Catalog) -> Iterator[ChoiceReview]:
    """Those that the coach thinks clearly worse than its own, in order."""
    for step, following in zip(replay.path, replay.path[1:], strict=False):
        run = replay.game_at(step)
        if not isinstance(run, Run) or run.scene not in _KINDS:
            continue
        if run.scene in ("shop", "camp") and len(run.state.deck) > LARGEST_WEIGHED:
            continue
        run.catalog = catalog
        try:
            played = run.read(replay.steps[following].move)
        except IllegalMove:  # abandoned here, or played under other rules
            continue
        if not isinstance(played, counsel.PREPARATIONS) and (found := _judged(step, run, played)):
            yield found


def _judged(step: int, run: Run, played: Move) -> ChoiceReview | None:
    reasoner = counsel.reasoner_for(run)
    best = counsel.ranked_choices(reasoner)[0]
    if best == played or (loss := _gap(reasoner, best, played)) < CLEARLY_WORSE:
        return None
    why = reasoner.reason(best, played)
    both_took = isinstance(best, moves.Take) and isinstance(played, moves.Take)
    if both_took and reasoner.value(played) < 0:  # worse even than skipping, so it says why
        why += f". {reasoner.reason(moves.Leave(), played)}"
    return ChoiceReview(
        step=step,
        kind=_KINDS[run.scene],
        played=str(played),
        best=str(best),
        loss=round(loss, 1),
        act=run.state.act.number,
        floor=run.state.floor,
        played_words=counsel.label(run, played),
        best_words=counsel.label(run, best),
        why=f"The coach thinks its own choice the better: {why}.",
    )


def _gap(reasoner: Reasoner, best: Move, played: Move) -> float:
    shop = reasoner.run.stop
    if not isinstance(shop, Shop):
        return reasoner.value(best) - reasoner.value(played)
    (wanted, price), (got, paid) = (_deal(reasoner, shop, move) for move in (best, played))
    # The order of purchases is no matter: the coach's is lost only once it is out of reach.
    shut_out = isinstance(played, moves.Leave) or price + paid > reasoner.run.gold
    shut_out |= isinstance(best, moves.Remove) and isinstance(played, moves.Remove)
    return wanted * shut_out - got


def _deal(reasoner: Reasoner, shop: Shop, move: Move) -> tuple[float, int]:
    """What it is worth, and what it costs."""
    match move:
        case moves.Buy(place):
            return reasoner.ware(shop.wares[place - 1]), shop.wares[place - 1].price
        case moves.Remove(place):
            return reasoner.loss(place - 1), shop.removal or 0
    return 0, 0

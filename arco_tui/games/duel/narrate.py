"""A duel in words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from arco_tui.content.schemas.duel import DuelCard
from arco_tui.engine.game import Ended, Event
from arco_tui.engine.text import counted, plain
from arco_tui.games.duel import events as ev
from arco_tui.games.duel.actions import action
from arco_tui.games.duel.state import Choice, Clash, DuelState, Reason
from arco_tui.games.duel.view import CornerView, DuelView, Option, preview
from arco_tui.games.side import Concession, concession_in_words

# `win` and `lose` are the moves; `first` and `second` their startups.
_WHY: dict[Reason, str] = {
    "faster": "{win} beats {lose}: startup {first} against {second}.",
    "disjoint": "{win} ties with {lose} at startup {first}, and wins by being disjoint.",
    "breaker": "{win} breaks the string, ahead of {lose}.",
    "strike-beats-throw": "{win} beats {lose}: a strike beats a throw.",
    "throw-beats-block": "{win} beats {lose}: a throw beats a block.",
    "slow-block": "{win} lands before {lose} is up: startup {first} against {second}.",
    "broken-block": "{win} is more than {lose} can soak, and lands in full.",
    "slow-dodge": "{win} lands before {lose} is away: startup {first} against {second}.",
    "caught": "{win} is the kind of attack that catches {lose}.",
    "counter": "{win} dodges {lose} and hits: startup {first} against {second}.",
    "open": "{win} meets no defence.",
    "armor": "{win} takes {lose} on its armor and still comes out.",
    "trade": "{win} and {lose} tie at startup {first}: both hit.",
    "block": "{win} holds against {lose}.",
    "dodge": "{win} dodges {lose}: startup {first} against {second}.",
    "both-dodge": "{win} and {lose} dodge each other.",
    "quiet": "Neither side attacks.",
}

_PARTED = {
    "knockdown": "{who} knocks {foe} down. The fighters stand apart.",
    "reset": "{who} resets the fight. The fighters stand apart.",
    "retreat": "{who} retreats. The fighters stand apart.",
    "reshuffle": "{who} has no moves left to draw, and reshuffles. The fighters stand apart.",
}

_MARKED = {
    "poison": "{who} is poisoned for {amount} exchanges.",
    "crowd": "{who} wins the crowd: every hit deals {amount} more.",
    "stack": "{who} stacks the deck: the next {amount} draws are its heaviest moves.",
}


def why(clash: Clash) -> str:
    """Why the exchange went as it did."""
    win, lose = clash.sides[::-1] if clash.winner else clash.sides
    names = ["the standing block" if side.kind == "pass" else side.name for side in (win, lose)]
    text = _WHY[clash.reason].format(
        win=names[0], lose=names[1], first=win.startup, second=lose.startup
    )
    return plain(text[0].upper() + text[1:])


def verdict(
    names: Sequence[str], result: str, knockout: bool, conceded: Concession | None = None
) -> str:
    if result == "abandoned":
        return "The duel is abandoned."
    if result == "drawn":
        return "Both fall: a draw." if knockout else "Time. Health is level: a draw."
    winner = names[result == "lost"]
    if conceded:
        return f"{concession_in_words(names[result == 'won'], conceded)} {winner} wins."
    return f"{winner} wins by knockout." if knockout else f"Time. {winner} wins on health."


def listed(ids: Iterable[str], cards: Mapping[str, DuelCard]) -> str:
    return ", ".join(cards[id].name for id in ids)


def _amounts(counts: Mapping[str, int], cards: Mapping[str, DuelCard]) -> str:
    return ", ".join(f"{count} {cards[id].name}" for id, count in sorted(counts.items()) if count)


def tell(event: Event, state: DuelState) -> str:
    names = [corner.fighter.name for corner in state.corners]
    match event:
        case ev.Clashed(clash):
            leads = [
                f" {name}'s next move is {abs(side.advantage)} "
                f"{'faster' if side.advantage > 0 else 'slower'}."
                for name, side in zip(names, clash.sides, strict=True)
                if side.advantage and not (state.result and clash == state.last)
            ]
            return plain(why(clash) + "".join(leads))
        case ev.Parted(seat, cause):
            return plain(_PARTED[cause].format(who=names[seat], foe=names[1 - seat]))
        case ev.SeatEvent(seat):
            return plain(_tell_of(names[seat], event, state))
        case Ended(result):
            knockout = any(corner.out for corner in state.corners)
            return plain(verdict(names, result, knockout, state.conceded))
    return ""


def _tell_of(who: str, event: ev.SeatEvent, state: DuelState) -> str:
    cards = state.lore.all(DuelCard)
    match event:
        case ev.Entered():
            return f"{who} enters the ring."
        case ev.Drew(_, drawn) if all(drawn):
            return f"{who} draws {listed(drawn, cards)}."
        case ev.Revealed(_, choice):
            name = action(choice.cards, state.lore).move.name
            return f"{who} plays {name}." if choice.cards else f"{who} passes."
        case ev.Discarded(_, lost, cause):
            return f"{who} {'swaps' if cause == 'swap' else 'drops'} {listed(lost, cards)}."
        case ev.Paid(_, resources):
            return f"{who} pays {_amounts(Counter(resources), cards)}."
        case ev.Hurt(_, damage, drawn, cause):
            source = {"poison": " from poison", "riposte": " from the riposte"}.get(cause, "")
            source = " from the move still active" if cause == "active" else source
            gain = f" and gains {_amounts(Counter(drawn), cards)}" if drawn else ""
            return f"{who} takes {damage}{source}{gain}."
        case ev.Burned(_, lost):
            return f"{len(lost)} of {who}'s health burns away."
        case ev.Healed(_, resources):
            return f"{who} heals {len(resources)}."
        case ev.KnockedOut():
            return f"{who} is knocked out."
        case ev.Marked(_, mark, amount, gained=True):
            return _MARKED[mark].format(who=who, amount=amount)
        case ev.Lingers(_, active, begun=True) if active:
            return f"{cards[active[0]].name} stays active for {counted(len(active), 'exchange')}."
    return ""


def promise(option: Option) -> list[str]:
    """What a play does if it works, in a few phrases."""
    phrases = [f"startup {option.startup}"]
    if option.on_hit is not None:
        phrases.append(f"{option.damage} damage")
        # No card knocks down of itself: it is the damage that does, and only if unanswered.
        down = "knockdown if you take none" * option.knocks_down
        ending = "knockout" if option.knocks_out else down
        phrases.append(ending or f"{option.on_hit:+} on hit")
    if option.on_block is not None:
        phrases.append(f"{option.on_block:+} on block")
    return phrases


def label(choice: Choice, state: DuelState) -> str:
    if choice.swap:
        return plain(f"Pass, and swap {state.lore.get(DuelCard, choice.swap).name}")
    if not choice.cards:
        return "Pass"
    option, move = preview(state, choice), action(choice.cards, state.lore).move
    unseen = Counter(state.corners[1 - state.seat].hand + state.corners[1 - state.seat].deck)
    beats, loses = (sum(unseen[id] for id in ids) for ids in (option.beats, option.loses_to))
    facts = ", ".join([move.kind, *promise(option), *move.properties()])
    return plain(f"{option.name}: {facts}. Beats {beats} of {option.answers}, loses to {loses}")


def conditions(corner: CornerView, view: DuelView) -> list[str]:
    """All that is at work on a fighter beside advantage, in a few words each."""
    active = corner.active and view.cards[corner.active[0]].name
    phrases = [
        (corner.string, f"{corner.string}-hit string"),
        (corner.tally, f"{view.knockdown - corner.tally} to a knockdown"),
        (corner.guard, f"block soaks {corner.guard}"),
        (corner.poison, f"poison {corner.poison}"),
        (corner.crowd, f"crowd +{corner.crowd}"),
        (corner.stack, f"stack {corner.stack}"),
        (active, f"{active} {len(corner.active)}"),
    ]
    return [phrase for present, phrase in phrases if present]


def describe(view: DuelView) -> list[str]:
    """The situation, in sentences that can be read aloud."""
    lines = []
    if not view.result:
        distance = "apart" if view.apart else "close"
        lines.append(f"Exchange {view.exchange + 1} of {view.exchanges}. They stand {distance}.")
    for seat, corner in enumerate(view.corners):
        facts = [f"{corner.health} health", _amounts(corner.pool, view.cards)]
        facts += [f"advantage {corner.advantage:+}"] if corner.advantage else []
        facts += conditions(corner, view)
        you = " (you)" * (seat == view.viewer)
        lines.append(f"{corner.name}{you}: {', '.join(filter(None, facts))}.")
    if view.result:
        names = [corner.name for corner in view.corners]
        knockout = any(corner.out for corner in view.corners)
        lines.append(verdict(names, view.result, knockout, view.conceded))
    elif view.hand:
        lines.append(f"Your hand: {listed((held.card for held in view.hand), view.cards)}.")
        stuck = (held for held in dict.fromkeys(view.hand) if held.refusal)
        lines += [f"{view.cards[held.card].name} {held.refusal}." for held in stuck]
    return [plain(line) for line in lines]

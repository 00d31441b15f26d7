"""The Tavern in words that read well aloud: events, moves, refusals and the whole table."""

from collections.abc import Sequence

from arco_tui.engine.game import Ended, Event, Move
from arco_tui.engine.text import counted, quoted
from arco_tui.games.ladder import finisher_size
from arco_tui.games.moves import Cancel, Done, Pass, Pick
from arco_tui.games.side import Conceded, concession_in_words
from arco_tui.games.tavern import events as ev
from arco_tui.games.tavern.cards import FACE_DOWN, RANK, SCHOOLS, SUIT_NAMES, in_order, spoken
from arco_tui.games.tavern.finishers import Finisher
from arco_tui.games.tavern.moves import Discard, Play
from arco_tui.games.tavern.state import TavernState
from arco_tui.games.tavern.view import HeldCard, Outcome, TavernView


def tell(state: TavernState, event: Event, seat: int) -> str:
    def does(who: int, verb: str) -> str:
        # With two people at the table, a shared log that said "you" would mean both.
        if who == seat and any(state.levels):
            return f"You {verb}"
        return f"{state.players[who].name} {third_person(verb)}"

    match event:
        case ev.DealBegan(number, first):
            return f"Deal {number} of {state.deals}. {does(first, 'go')} first."
        case ev.Drew(who, cards) if len(cards) > 1:
            return f"{does(who, 'draw')} {len(cards)} cards."
        case ev.Drew(who, (card,)) if card != FACE_DOWN:
            return f"{does(who, 'draw')} the {spoken(card)}."
        case ev.Played(who, card):
            return f"{does(who, 'play')} the {spoken(card)}."
        case ev.Discarded(who, cards, "move"):
            return f"{does(who, 'discard')} {len(cards)}: counter {len(cards)}."
        case ev.Discarded(who, cards, "clubs"):
            return f"{does(who, 'lose')} {counted(len(cards), 'card')} to clubs."
        case ev.Passed(who):
            return f"{does(who, 'pass')}."
        case ev.FinisherFired(who, suit, severity) if finisher_size(SCHOOLS[suit], severity):
            return f"{does(who, 'drop')} {severity}: a {SUIT_NAMES[suit]} finisher."
        case ev.FinisherFired(who, suit, severity):
            return f"{does(who, 'drop')} {severity}, too little for {SUIT_NAMES[suit]}."
        case ev.Hurt(who, amount, health):
            return f"{does(who, 'take')} {amount} damage, down to {health}."
        case ev.Healed(who, amount, health):
            return f"{does(who, 'heal')} {amount}, up to {health}."
        case Conceded(who, how):
            return concession_in_words(state.players[who].name, how)
        case Ended(result) if result in ("won", "lost"):
            return f"{does(int(result == 'lost'), 'win')} the game."
        case Ended("drawn"):
            return "The game is drawn."
    return ""


def third_person(verb: str) -> str:
    return verb + ("es" if verb.endswith(("s", "o")) else "s")


def is_you(view: TavernView, seat: int) -> bool:
    """Whether the log calls this seat "you": the viewer's, across the table from a regular."""
    return seat == view.viewer and bool(view.players[1 - seat].art)


def called(view: TavernView, seat: int) -> str:
    return "You" if is_you(view, seat) else view.players[seat].name


def effect(finisher: Finisher) -> str:
    """What a finisher comes to, in a few words."""
    size = finisher.size
    match finisher.suit:
        case "S":
            return f"{size} damage" + (", and the game" if finisher.lethal else "")
        case "H":
            return f"heal {size}" if size else "nothing to heal"
        case "D":
            return f"draw {size}" if size else "no draw"
        case "C":
            return f"they discard {size}" if size else "no discard"


def preview(outcome: Outcome) -> str:
    if fired := outcome.finisher:
        return f"counter to {outcome.counter}, {SUIT_NAMES[fired.suit]} finisher: {effect(fired)}"
    return f"counter to {outcome.counter}"


def out_of_reach(held: HeldCard) -> str:
    return f"the {spoken(held.card)} needs a counter of {held.needs} or more"


def label(view: TavernView, move: Move) -> str:
    picked = sum(held.picked for held in view.cards)
    owed = view.choice.owed if view.choice else 0
    match move:
        case Play(card):
            outcome = next(held.outcome for held in view.cards if held.card == card)
            return _with_preview(f"Play the {spoken(card)}", outcome)
        case Discard():
            return f"Discard {view.least_discard} or more cards, and set the counter to that number"
        case Pass():
            return _with_preview("Pass, and sit out the deal", view.passing)
        case Pick(place):
            return f"Pick the {spoken(view.hand[place - 1])}"
        case Done():
            outcome = None if owed else view.after_discarding(picked)
            return _with_preview(f"Discard the {counted(picked, 'picked card')}", outcome)
        case Cancel():
            return "Put the picked cards back" if owed else "Keep your cards"
    return str(move)


def refusal(view: TavernView, words: list[str]) -> str:
    match words:
        case ["play" | "discard" | "pass", *_] if view.choice:
            return "finish picking cards first"
        case ["pick" | "done" | "cancel", *_] if not view.choice:
            return "no cards are being picked; 'discard' starts that"
        case ["play", card] if card.upper() not in RANK:
            return f"{quoted(card)} is not a card; write them as AS, 10H or KD"
        case ["play", card]:
            held = next((held for held in view.cards if held.card == card.upper()), None)
            return out_of_reach(held) if held else f"you do not hold the {spoken(card.upper())}"
        case ["discard"]:
            return f"a discard needs {view.least_discard} cards, and you hold {len(view.hand)}"
        case ["discard", *_]:
            return "say 'discard', then 'pick N' for each card, then 'done'"
        case ["pick" | "done" | "cancel", *_]:
            return asked(view)
    return ""


def asked(view: TavernView) -> str:
    """What the choice in hand calls for."""
    if view.choice and view.choice.owed:
        return f"pick {counted(view.choice.owed, 'card')} to lose to the clubs finisher"
    return f"pick {view.least_discard} or more cards to discard"


def describe(view: TavernView) -> list[str]:
    lines = [f"The Tavern, deal {view.deal} of {view.deals}."]
    for seat in sorted((0, 1), key=lambda seat: seat == view.viewer):
        player = view.players[seat]
        facts = [f"health {view.health[seat]} of {view.full_health}"]
        if player.passed:
            facts.append("has passed")
        else:
            facts += [f"counter {view.counter[seat]}", f"{counted(player.hand, 'card')} in hand"]
            facts += [f"last suit {SUIT_NAMES[player.suit]}"] if player.suit else []
        aside = " (you)" * (seat == view.viewer and not is_you(view, seat))
        lines.append(f"{called(view, seat)}{aside}: {', '.join(facts)}.")
    if view.result:
        return lines
    if view.hand:
        lines.append(f"Your hand: {_listed(view.hand)}.")
    if not view.to_move:
        lines.append(f"{view.players[view.seat].name} is to move.")
    elif view.choice:
        lines.append(f"{asked(view).capitalize()}.")
        if picked := [held.card for held in view.cards if held.picked]:
            lines.append(f"Picked so far: {_listed(picked)}.")
    return lines


def _with_preview(action: str, outcome: Outcome | None) -> str:
    return f"{action} ({preview(outcome)})" if outcome else action


def _listed(cards: Sequence[str]) -> str:
    return ", ".join(map(spoken, in_order(cards)))

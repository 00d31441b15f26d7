"""An arena fight in as few words as will do: what a step did, and what is not as it was."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from arco_tui.engine.game import Ended, Event
from arco_tui.games.arena import events as ev
from arco_tui.games.arena.labels import die_phrase
from arco_tui.games.arena.narrate import MARKS
from arco_tui.games.arena.state import HERO, Fight
from arco_tui.games.arena.view import ArenaView, FighterView, IntentView, Status
from arco_tui.games.ruins import events as ruins
from arco_tui.lines.speech import sentence
from arco_tui.run.events import GoldChanged, ScoreRose

_SHOWN_BY_THE_STATE = (
    *(ev.TurnBegan, ev.Entered, ev.Rolled, ev.DiceChanged, ev.WoundUp, ev.CardTookEffect),
    *(ev.Marked, ev.Stacked, ev.Modified, ev.Postured, ev.Staggered, ev.IntentLost),
    *(ev.Hurt, ev.Healed),
    *(ev.HypeSet, ev.Scored, ev.Strayed, ev.ChainBroke, ScoreRose, GoldChanged, ruins.TurnBegan),
)

Facts = dict[str, str]
"""Each is kept under the words that say that it has ended, such as "no shield"."""


def worth_telling(events: Sequence[Event], lines: Sequence[str]) -> list[str]:
    """Of the sentences of a step's events, those that the state which follows leaves unsaid."""
    told = list(map(_shortened, events, lines))
    blows = [n for n, each in enumerate(events) if isinstance(each, ev.Hurt) and each.who == HERO]
    if blows and Ended("lost") in events:
        told[blows[-1]] = lines[blows[-1]]
    runs = ((line, len(list(same))) for line, same in groupby(filter(None, told)))
    return [line if times == 1 else f"{line[:-1]}, {times} times." for line, times in runs]


def _shortened(event: Event, line: str) -> str:
    match event:
        case ev.CardPlayed():
            return sentence(re.sub(r"^You play |( with \d+( and \d+)*)?\.$", "", line))
        case ev.Cued():
            return sentence(
                f"Cued: {line.rpartition(' cues ')[2].removesuffix(' into your hand.')}"
            )
        case ev.Moved(to="discards"):
            return ""
        case ev.FinisherFired():
            return "" if "too slight" in line else f"Finisher: {line.partition(': ')[2]}"
    return "" if isinstance(event, _SHOWN_BY_THE_STATE) else line


class FightTeller:
    """One for each fight."""

    def __init__(self) -> None:
        self._last: ArenaView | None = None
        self._damage = Counter[int]()
        self._called: dict[int, str] = {}

    def note(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, ev.Hurt):
                self._damage[event.who] += event.amount

    def changes(self, view: ArenaView, state: Fight) -> list[str]:
        last, self._last = self._last, view
        new_turn = not last or last.turn != view.turn
        lines = [f"Turn {view.turn}."] * new_turn
        if new_turn and view.turn == view.patience:
            lines.append("The crowd tires after this turn.")
        self._called = _short_names(view)
        before = {_identity(each): each for each in (last.hero, *last.enemies)} if last else {}
        for fighter in (view.hero, *view.enemies):
            if not fighter.gone:
                lines += self._fighter(fighter, before.get(_identity(fighter)), new_turn)
        self._damage.clear()
        lines += [f"Hype {view.hype}."] * (view.hype != (last.hype if last else 0))
        lines += _own(view, state, None if new_turn else last)
        if choice := view.choice:
            asked = last and last.choice and last.choice.prompt == choice.prompt
            winding = f"Discard {choice.least} or more" * (choice.purpose == "wind-up")
            lines += [sentence(winding or choice.prompt)] * (not (asked and choice.picked))
            lines += [f"Picked {len(choice.picked)}."] * bool(choice.picked)
        return lines

    def _fighter(self, now: FighterView, was: FighterView | None, new_turn: bool) -> Iterator[str]:
        """A new turn tells again all that the turn is planned by, but not what merely lasts."""
        facts = [f"{now.hp} HP" if was else f"{now.hp} of {now.max_hp} HP"]
        facts *= not was or new_turn or was.hp != now.hp
        facts += _differences(_stance(now), _stance(was) if was and not new_turn else {})
        facts += _differences(_statuses(now), _statuses(was) if was else {})
        if now.who != HERO and (not was or new_turn or _plans(was) != _plans(now)):
            facts.append(f"intends {_plans(now)}")
        if facts:
            damage = self._damage[now.who] if was else 0
            name = self._called[now.who] if was or now.who == HERO else now.title
            name += f" {'take' if now.who == HERO else 'takes'} {damage}" * bool(damage)
            yield f"{name}: {', '.join(facts)}."
        if not was and now.heckles:
            yield f"It heckles {now.heckles}."
        if now.combo and now.combo.lands and (new_turn or not (was and was.combo == now.combo)):
            yield f"It would land {now.combo.name}."


def _short_names(view: ArenaView) -> dict[int, str]:
    """The Old Lion is the Lion once he has been introduced, unless there is another."""
    heads = {each.who: re.split(" (?=[a-z])|,", each.name)[0].split()[-1] for each in view.enemies}
    counts = Counter(heads[each.who] for each in view.enemies)
    names = {e.who: heads[e.who] + f" {e.who}" * (counts[heads[e.who]] > 1) for e in view.enemies}
    return {HERO: "You", **names}


def _identity(fighter: FighterView) -> tuple[int, str]:
    return fighter.who, fighter.enemy


def _differences(now: Facts, before: Facts) -> list[str]:
    changed = [text for key, text in now.items() if before.get(key) != text]
    return changed + [key for key in before if key not in now and key.startswith(("no ", "not "))]


def _stance(fighter: FighterView) -> Facts:
    counts = {"high guard": fighter.guard_high, "low guard": fighter.guard_low}
    facts = {
        f"no {name}": f"{count} {name}" if count > 1 else name
        for name, count in counts.items()
        if count
    }
    facts |= {"no shield": f"shield {fighter.shield}"} if fighter.shield else {}
    return facts | ({f"not {fighter.posture}": fighter.posture} if fighter.posture else {})


def _statuses(fighter: FighterView) -> Facts:
    return {_ending(each): each.label for each in fighter.statuses}


def _ending(status: Status) -> str:
    """What merely runs out, such as a turn's bonus, has no words for that."""
    if status.id.startswith("status."):  # a mod's
        return f"no {status.label.removesuffix(f' {status.amount}')}"
    if status.id not in MARKS:
        return status.id
    word = MARKS[status.id][0].partition(" {n}")[0].partition(" ×")[0]
    return f"{'no' if '{n}' in MARKS[status.id][0] else 'not'} {word}"


def _plans(enemy: FighterView) -> str:
    return ", then ".join(map(_intent, enemy.intents)) or "nothing"


def _intent(intent: IntentView) -> str:
    parts = [
        f"{' plus '.join(map(str, part.hits))} {intent.height}" if part.hits else part.text
        for part in intent.parts
    ]
    return ", ".join(parts) or intent.name


def _own(view: ArenaView, state: Fight, last: ArenaView | None) -> Iterator[str]:
    """The dice, and the cards that the choices leave out. `last` is of the same turn."""
    dice = [die_phrase(state, each) for each in view.dice]
    if not last:
        yield f"Your dice: {', '.join(dice) or 'none'}."
        if held := [each.card.name for each in view.hand if not each.plays and not view.choice]:
            yield sentence(f"Unplayable: {', '.join(dict.fromkeys(held))}")
    elif view.dice != last.dice:
        yield f"Dice {', '.join(dice)}." if dice else "No dice."
    if view.counter != (last.counter if last else 1) and any(each.plays for each in view.hand):
        yield f"Rung {view.counter}."
    if view.plays_warning:
        yield sentence(view.plays_warning)

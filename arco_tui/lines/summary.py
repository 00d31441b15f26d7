"""A log's summary: as text to paste, or in sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import wrap

from arco_tui.content.schemas.kit import PLAIN_FACES
from arco_tui.engine.text import counted, listed
from arco_tui.journal.format import for_seat
from arco_tui.journal.games import RUN
from arco_tui.journal.replay import Replay
from arco_tui.journal.report import Report, Totals, report
from arco_tui.journal.seats import viewer
from arco_tui.lines.situation import situation
from arco_tui.lines.speech import sentence
from arco_tui.run.view import RunView

WIDTH = 78
_MARGIN = 10
_BARS = "▁▂▃▄▅▆▇█"
_MOST_SOURCES = 6
_GAP = "", ""

Row = tuple[str, str]
"""A heading and its text. One with neither parts the rest."""


def summary(replay: Replay, step: int) -> list[str]:
    if replay.header.game != RUN:
        return list(_side_game(replay, step))
    told = report(replay, step)
    view, hero = told.final, told.final.hero
    route = [(act, " > ".join(names)) for act, names in _acts(told)]
    if told.route:
        hp, sp = [leg.hp for leg in told.route], [leg.sp for leg in told.route]
        most = max(leg.max_hp for leg in told.route)
        route.append(("HP", f"{_chart(hp, most)}  {view.hp} of {view.max_hp}"))
        route.append(
            ("Score" if view.score_items[1:] else "SP", f"{_chart(sp, max(sp))}  {view.score}")
        )
    lines = (line for row in _run(told, route) for line in _entry(*row))
    return [f"Arco: {hero.name} the {hero.archetype} ({hero.id})", *lines]


def sentences(replay: Replay, step: int | None = None) -> list[str]:
    step = replay.last if step is None else step
    if replay.header.game != RUN:
        return [sentence(line.removeprefix("Arco: ")) for line in _side_game(replay, step)]
    told = report(replay, step)
    route = [(act, ", ".join(names)) for act, names in _acts(told)]
    if told.route:
        low = min(told.route, key=lambda leg: leg.hp or leg.max_hp)
        lowest = f"; the lowest after a room was {low.hp}, in act {low.act} on floor {low.floor}"
        route.append(
            ("HP", f"{told.final.hp} of {told.final.max_hp}{lowest * (0 < low.hp < low.max_hp)}")
        )
    rows = (f"{name}: {text}" for name, text in _run(told, route) if text)
    return [heading(replay), *map(sentence, rows)]


def heading(replay: Replay) -> str:
    """Whose game it is, and not how it ended."""
    if hero := getattr(replay.header.setup, "hero", None):
        return sentence(hero_in_words(hero.name, str(hero)))
    return sentence(
        ", ".join([f"The {replay.header.game.title()}", *replay.header.terms.in_words()])
    )


def hero_in_words(name: str, picks: str, *, callings: bool = True) -> str:
    """Such as "Mara the Deckhand, of sailor and cook"."""
    archetype, *worn = picks.replace("_", " ").split(":")
    return f"{name} the {archetype.title()}".strip() + f", of {listed(worn)}" * callings


def _side_game(replay: Replay, step: int) -> Iterator[str]:
    game, terms = replay.game_at(step), replay.header.terms
    kind = f"{replay.header.game.title()} {'match' if terms.players else 'exhibition'}"
    result = for_seat(game.result, terms.seat or 0) if game.result else "unfinished"
    yield f"Arco: {', '.join([kind, *terms.in_words(), result])}"
    yield f"Seed: {replay.header.setup.seed}"
    yield from situation(game, viewer(game) if terms.seat is None else terms.seat)


def _acts(told: Report) -> Iterator[tuple[str, list[str]]]:
    for act, legs in groupby(told.route, key=lambda leg: leg.act):
        yield f"Act {act}", [leg.name for leg in legs]


def _run(told: Report, route: Sequence[Row]) -> Iterator[Row]:
    view = told.final
    where = f"act {view.act}, floor {view.floor}"
    fate = {"won": "Won", "abandoned": f"Abandoned in {where}", None: f"Unfinished, in {where}"}
    yield "Result", fate.get(view.result, f"Lost in {where}, to {told.slain_by}")
    parts = ", ".join(f"{name.lower()} {points}" for name, points in view.score_items)
    yield "Score", f"{view.score}: {parts}" if view.score_items[1:] else f"{view.score} SP"
    yield "Seed", told.seed
    yield "Tier", ", ".join([str(view.tier), *["daily"] * bool(view.daily), *told.marks])
    if view.challenge:
        yield "Challenge", view.challenge.name
    if view.edicts:
        yield "Edicts", ", ".join(edict.name for edict in view.edicts)
    if route:
        yield from (_GAP, *route, _GAP)
        yield "Dealt", _totals(told.dealt)
        yield "Taken", _totals(told.taken)
        best = f"best {told.best_combo}, for {told.best_combo_sp} SP"
        yield "Combos", f"{told.combos}; {best}" if told.combos else "none"
    yield _GAP
    yield "Deck", f"{counted(len(view.deck), 'card')}: {_copies(card.name for card in view.deck)}"
    gear = [
        worn.gear.name + f" ({_copies(gem.name for gem in worn.gems)})" * bool(worn.gems)
        for worn in view.kit.worn
        if worn.gear
    ]
    yield "Gear", ", ".join(gear) or "none"
    yield from _build(view)


def _build(view: RunView) -> Iterator[Row]:
    """Only what the hero has made its own."""
    learned = [combo for combo in view.combos if not combo.classic]
    chosen = learned if len(learned) <= view.repertoire else []  # a hero of 1.0.0 knows them all
    lists = {
        "Boss Gems": [gem.name for gem in view.kit.boss_gems],
        "Knows": [
            combo.name + f" (level {combo.level})" * bool(combo.level)
            for combo in view.combos
            if combo.level or combo in chosen
        ],
        "Dice": [
            f"{die.name} ({' '.join(map(str, die.faces))})"
            for die in view.dice
            if die.kind or die.faces != PLAIN_FACES
        ],
    }
    return ((name, ", ".join(names)) for name, names in lists.items() if names)


def _entry(heading: str, text: str) -> list[str]:
    first, rest = heading.ljust(_MARGIN), " " * _MARGIN
    lines = wrap(text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
    return lines or [heading]


def _chart(values: Sequence[int], most: int) -> str:
    """One bar for each room."""
    top = len(_BARS) - 1
    return "".join(_BARS[max(0, min(top, round(top * value / max(1, most))))] for value in values)


def _totals(totals: Totals) -> str:
    named = [f"{source} {amount}" for source, amount in totals[:_MOST_SOURCES]]
    if rest := sum(amount for _, amount in totals[_MOST_SOURCES:]):
        named.append(f"others {rest}")
    return f"{sum(amount for _, amount in totals)}: {', '.join(named)}" if named else "none"


def _copies(names: Iterable[str]) -> str:
    counts = sorted(Counter(names).items())
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in counts)

"""A log's summary as text to paste."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import wrap

from arco_tui.content.schemas.kit import PLAIN_FACES
from arco_tui.engine.text import counted
from arco_tui.journal.format import for_seat
from arco_tui.journal.games import RUN
from arco_tui.journal.replay import Replay
from arco_tui.journal.report import Report, Totals, report
from arco_tui.journal.seats import viewer
from arco_tui.lines.situation import situation
from arco_tui.run.view import RunView

WIDTH = 78
_MARGIN = 10
_BARS = "▁▂▃▄▅▆▇█"
_MOST_SOURCES = 6


def summary(replay: Replay, step: int) -> list[str]:
    if replay.header.game == RUN:
        return list(_run(report(replay, step)))
    game, terms = replay.game_at(step), replay.header.terms
    kind = f"{replay.header.game.title()} {'match' if terms.players else 'exhibition'}"
    result = for_seat(game.result, terms.seat or 0) if game.result else "unfinished"
    return [
        f"Arco: {', '.join([kind, *terms.in_words(), result])}",
        f"Seed: {replay.header.setup.seed}",
        *situation(game, viewer(game) if terms.seat is None else terms.seat),
    ]


def _run(told: Report) -> Iterator[str]:
    view, hero = told.final, told.final.hero
    where = f"act {view.act}, floor {view.floor}"
    fate = {"won": "Won", "abandoned": f"Abandoned in {where}", None: f"Unfinished, in {where}"}
    yield f"Arco: {hero.name} the {hero.archetype} ({hero.id})"
    yield from _entry("Result", fate.get(view.result, f"Lost in {where}, to {told.slain_by}"))
    parts = ", ".join(f"{name.lower()} {points}" for name, points in view.score_items)
    yield from _entry(
        "Score", f"{view.score}: {parts}" if view.score_items[1:] else f"{view.score} SP"
    )
    yield from _entry("Seed", told.seed)
    yield from _entry(
        "Tier", ", ".join([str(view.tier), *["daily"] * bool(view.daily), *told.marks])
    )
    if view.challenge:
        yield from _entry("Challenge", view.challenge.name)
    if view.edicts:
        yield from _entry("Edicts", ", ".join(edict.name for edict in view.edicts))
    if told.route:
        yield ""
        for act, legs in groupby(told.route, key=lambda leg: leg.act):
            yield from _entry(f"Act {act}", " > ".join(leg.name for leg in legs))
        hp, sp = [leg.hp for leg in told.route], [leg.sp for leg in told.route]
        most = max(leg.max_hp for leg in told.route)
        yield from _entry("HP", f"{_chart(hp, most)}  {view.hp} of {view.max_hp}")
        yield from _entry(
            "Score" if view.score_items[1:] else "SP", f"{_chart(sp, max(sp))}  {view.score}"
        )
        yield ""
        yield from _entry("Dealt", _totals(told.dealt))
        yield from _entry("Taken", _totals(told.taken))
        best = f"best {told.best_combo}, for {told.best_combo_sp} SP"
        yield from _entry("Combos", f"{told.combos}; {best}" if told.combos else "none")
    yield ""
    deck = _copies(card.name for card in view.deck)
    yield from _entry("Deck", f"{counted(len(view.deck), 'card')}: {deck}")
    gear = [
        worn.gear.name + f" ({_copies(gem.name for gem in worn.gems)})" * bool(worn.gems)
        for worn in view.kit.worn
        if worn.gear
    ]
    yield from _entry("Gear", ", ".join(gear) or "none")
    yield from _build(view)


def _build(view: RunView) -> Iterator[str]:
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
    for heading, names in lists.items():
        yield from _entry(heading, ", ".join(names)) if names else ()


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

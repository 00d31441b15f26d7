"""How the hero stands: a line over every screen of the run, and a column beside large ones."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import asdict

from arco_tui.run.view import HeroView, RunView, WornView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.captions import act_label
from arco_tui.ui.legacy.voyage.goods import by_rank, name_of
from arco_tui.ui.legacy.widgets.avatar import Outfit, paint_outfit
from arco_tui.ui.legacy.widgets.paragraphs import paint_rule
from arco_tui.ui.legacy.words import Span, Words, joined, width_of


def paint_status(row: Canvas, view: RunView, run: Callable[[str], object]) -> None:
    """A click on a figure runs the action that opens it."""
    wide = row.width >= 110
    row = row.fill("on panel").inset(1)
    low = view.hp * 4 <= view.max_hp
    figures: list[tuple[Words, str]] = [
        ([("HP ", "hp"), (f"{view.hp}/{view.max_hp}", "bad bold" if low else "title")], "gear"),
        ([(str(view.gold), "gold bold"), (" gold", "gold")], ""),
        ([("wine ", "dim"), f"{len(view.wines)}/{view.flasks}"], "wine"),
        ([("deck ", "dim"), str(len(view.deck))], "deck"),
        ([(f"{view.score:,} SP", "hype")], ""),
    ]
    gap = 4 if wide else 2
    x = row.width - sum(width_of(words) + gap for words, _ in figures) + gap
    place = [
        [(act_label(view.act), "accent bold")],
        [(view.act_name, "accent")] if wide else "",
        f"floor {view.floor}" * bool(view.floor),
        "daily" if view.daily else f"tier {view.tier}" * bool(view.tier),
    ]
    row.part(0, 0, x - 1).text(0, 0, joined(place), "ink", cut=True)
    row.part(0, 0, x - 1).hot(partial(run, "map"))
    for words, action in figures:
        end = row.text(x, 0, words, "ink")
        if action:
            row.part(x, 0, end - x).hot(partial(run, action))
        x = end + gap


def paint_figure(canvas: Canvas, hero: HeroView, mood: str = "calm") -> None:
    _, hat, weapon = hero.id.split(":")
    paint_outfit(canvas, Outfit(hero.hat, hero.weapon, hat, weapon), mood)


def paint_hero(canvas: Canvas, view: RunView) -> None:
    """Nine rows: the avatar, with health and stats beside it."""
    figure, facts = canvas.part(0, 0, None, 9).columns(12, None, gap=1)
    paint_figure(figure, view.hero)
    facts.text(0, 0, view.hero.archetype, "accent", cut=True)
    facts.part(0, 1, None, 2).wrap("\n".join(view.hero.callings), "dim", cut=True)
    facts.bar(0, 3, facts.width, view.hp, view.max_hp, "hp")
    for y, (stat, value) in enumerate(asdict(view.hero.stats).items(), 4):
        facts.text(0, y, stat.title(), "dim")
        facts.text(0, y, str(value), "ink", align="right")


def paint_belongings(canvas: Canvas, view: RunView, run: Callable[[str], object]) -> None:
    inside = canvas.frame(view.hero.name).inset(1)
    paint_hero(inside, view)
    kit: list[Words] = []
    for worn in view.kit.worn:
        if worn.gear:
            kit.append([*name_of(worn.gear), (f" {sockets(worn)}", "magic")])
    cards: list[Words] = [name_of(card, count) for card, count in by_rank(view.deck)]
    wines: list[Words] = [name_of(wine) for wine in view.wines]
    combos: list[Words] = [[("★ ", "hype"), each.name] for each in view.combos if each.makeable]
    y = 10
    for title, action, lines in (
        ("Gear", "gear", kit),
        ("Wine", "wine", wines),
        ("Deck", "deck", cards),
        ("Combos", "deck", combos),
    ):
        room = inside.height - y - 1
        if lines and room > 0:
            if len(lines) > room:
                more: Span = (f"and {len(lines) - room + 1} more", "dim")
                lines[room - 1 :] = [[more]]
            paint_rule(inside.part(0, y), title)
            inside.part(0, y, None, len(lines) + 1).hot(partial(run, action))
            for down, line in enumerate(lines, y + 1):
                inside.text(0, down, line, "ink", cut=True)
            y += len(lines) + 1


def sockets(worn: WornView) -> str:
    return ("◆" * len(worn.gems)).ljust(worn.gear.sockets if worn.gear else 0, "○")

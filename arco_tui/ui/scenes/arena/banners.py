"""The great moments: finishers, combos, victory and death."""

from typing import NamedTuple

from arco_tui.games.arena.view import ArenaView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import mix
from arco_tui.ui.art.lettering import lettered
from arco_tui.ui.art.pixels import in_halves
from arco_tui.ui.art.words import Words, width_of
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.widgets.picture import Picture

FEATS = {
    100: "A vendor drops his tray, and nobody stoops for the figs.",
    200: "Three babies in the east stand are named after you.",
    400: "The scorekeeper has run out of wall.",
    800: "Fishermen on the next island ask you to keep it down.",
}
"""What is said when so much damage has been dealt in one turn."""


class Ribbon(NamedTuple):
    title: str
    detail: str
    role: str
    progress: float


class Banner(Picture[Ribbon]):
    """A ribbon that unrolls from the middle, throwing sparks."""

    def draw(self, canvas: Canvas, value: Ribbon) -> None:
        title, detail, role, progress = value
        title = " ".join(title.upper()) if 2 * len(title) + 8 < canvas.width else title.upper()
        full = min(canvas.width, max(width_of(title), width_of(detail)) + 16)
        ribbon = canvas.centred(max(4, round(full * min(1, 0.3 + progress * 6))), 4)
        for n in range(12):
            reach = full // 2 + round(progress * (4 + n * 7 % 17))
            x = canvas.width // 2 + reach * (1 if n % 2 else -1)
            canvas.put(x, n // 3, "*+·"[min(2, int(progress * 3))], f"{role} bold")
        glow = mix(role, "base", 0.45 + 0.35 * min(1, progress * 3))
        inside = ribbon.frame(style=f"{role} bold", line="double", paper=glow)
        inside.text(0, 0, title, "title", align="centre", cut=True)
        inside.text(0, 1, highlighted(detail), align="centre", cut=True)


class Outcome(NamedTuple):
    won: bool
    coins: int
    progress: float
    """Of the coins' fall."""


class OutcomeSign(Picture[Outcome]):
    """VICTORY or DEFEAT, in a shower of coins."""

    def draw(self, canvas: Canvas, value: Outcome) -> None:
        for n in range(min(60, value.coins)):
            fallen = value.progress * (2 + n % 3 / 2) - n * 37 % 100 / 100
            canvas.put(
                n * 47 % canvas.width, round(fallen * canvas.height) - 1, "●•"[n % 2], "gold"
            )
        word, role = ("VICTORY", "gold") if value.won else ("DEFEAT", "bad")
        rows = in_halves(lettered(word, bold=True))
        for y, row in enumerate(rows if canvas.solid else ["", " ".join(word)]):
            style = f"{mix(role, 'burn', 0.2 * y)} bold"
            canvas.text(0, canvas.height - 5 + y, row, style, align="centre")


def verdict_words(view: ArenaView, scored: bool) -> Words:
    if view.result != "won":
        return f"{view.hero.name} falls on turn {view.turn}, and the sand is raked smooth."
    if not (scored and (view.sp or view.purse)):
        return f"Won on turn {view.turn}."
    sp, purse = (f"{view.sp} SP", "hype bold"), (f"{view.purse} gold", "gold bold")
    return [f"Won on turn {view.turn}. The crowd gave ", sp, ", and throws ", purse, "."]

"""The great moments: finishers, combos, victory and death."""

from collections.abc import Sequence

from arco_tui.games.arena.view import ArenaView
from arco_tui.ui.legacy.arena.drama import Cue
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.words import Words, width_of

_LETTERS = {
    "A": ("▄▀▀▀▄", "█▄▄▄█", "█   █"),
    "C": ("▄▀▀▀▀", "█    ", "▀▄▄▄▄"),
    "D": ("█▀▀▀▄", "█   █", "█▄▄▄▀"),
    "E": ("█▀▀▀▀", "█▀▀▀ ", "█▄▄▄▄"),
    "F": ("█▀▀▀▀", "█▀▀▀ ", "█    "),
    "I": ("▀█▀", " █ ", "▄█▄"),
    "O": ("▄▀▀▀▄", "█   █", "▀▄▄▄▀"),
    "R": ("█▀▀▀▄", "█▄▄▄▀", "█  ▀▄"),
    "T": ("▀▀█▀▀", "  █  ", "  █  "),
    "V": ("█   █", "█   █", " ▀▄▀ "),
    "Y": ("█   █", " ▀▄▀ ", "  █  "),
}


def paint_banner(canvas: Canvas, cue: Cue) -> None:
    """A ribbon that unrolls from the middle, throwing sparks."""
    progress, title = cue.motion.progress, cue.text.upper()
    if 2 * len(title) + 8 < canvas.width:
        title = " ".join(title)
    full = min(canvas.width, max(width_of(title), width_of(cue.detail)) + 16)
    ribbon = canvas.centred(max(4, round(full * min(1, 0.3 + progress * 6))), 4)
    glow = mix(cue.role, "base", 0.45 + 0.35 * min(1, progress * 3))
    inside = ribbon.frame(style=f"{cue.role} bold", line="double", paper=glow)
    inside.text(0, 0, title, "title", align="centre", cut=True)
    inside.text(0, 1, cue.detail, align="centre", cut=True)
    middle, y = canvas.width // 2, ribbon.top - canvas.top
    for n in range(12):
        reach = full // 2 + round(progress * (4 + n * 7 % 17))
        x = middle + reach * (1 if n % 2 else -1)
        canvas.put(x, y - 1 + n // 2, "*+·"[min(2, int(progress * 3))], f"{cue.role} bold")


def paint_ending(canvas: Canvas, view: ArenaView, told: Sequence[str], coins: Cue | None) -> None:
    """`told` is the last step: how the fight ended stays to be read."""
    for n in range(min(60, 12 + view.purse) if coins else 0):
        fallen = (coins.motion.progress if coins else 0) * (2 + n % 3 / 2) - n * 37 % 100 / 100
        canvas.put(n * 47 % canvas.width, round(fallen * canvas.height) - 1, "●•"[n % 2], "gold")
    won = view.result == "won"
    word, role = ("VICTORY", "gold") if won else ("DEFEAT", "bad")
    rows = [" ".join(_LETTERS[letter][y] for letter in word) for y in range(3)]
    room = canvas.centred(min(76, canvas.width), 10)
    for y, row in enumerate(rows if canvas.solid else ["", " ".join(word)]):
        room.text(0, y, row, f"{mix(role, 'title', 0.4 - 0.2 * y)} bold", align="centre")
    verdict: Words = [
        f"Won on turn {view.turn}. The crowd gave ",
        (f"{view.sp} SP", "hype bold"),
        ", and throws ",
        (f"{view.purse} gold", "gold bold"),
        ".",
    ]
    if not (view.sp or view.purse):
        verdict = f"Won on turn {view.turn}."
    if not won:
        verdict = f"{view.hero.name} falls on turn {view.turn}, and the sand is raked smooth."
    y = room.wrap(verdict, y=4, align="centre") + 1
    for line in told[:-1][-3:]:
        y = room.wrap(line, "dim", y=y, align="centre", cut=True)

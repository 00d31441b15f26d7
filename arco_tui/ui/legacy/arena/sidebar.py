"""What a large window has room for: the combo book and the log."""

from collections.abc import Sequence

from arco_tui.content.stunts import signed
from arco_tui.games.arena.view import ArenaView, ComboView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import highlighted
from arco_tui.ui.legacy.widgets.log import paint_log
from arco_tui.ui.legacy.widgets.piece import Piece
from arco_tui.ui.legacy.words import Span, Words, joined, unstyled, wrapped


def recipe_words(combo: ComboView, view: ArenaView) -> list[Span]:
    """Its stunts, with those that the chain already holds ticked off."""
    needs = [len(each.needs) for each in view.prospects if each.combo == combo.name]
    done = len(combo.recipe) - min(needs) if needs else 0
    stunts = [
        [(f"✓{stunt}", "good") if n < done else (stunt, "hype" if done and n == done else "dim")]
        for n, stunt in enumerate(map(signed, combo.recipe))
    ]
    return joined(stunts, [(" › ", "faint")])


def in_book_order(view: ArenaView) -> list[ComboView]:
    """Those under way, then those that the deck can make, then the rest."""
    begun = {each.combo for each in view.prospects}
    return sorted(view.combos, key=lambda combo: (not combo.makeable, combo.name not in begun))


def paint_book(canvas: Canvas, view: ArenaView) -> None:
    y = 0
    for combo in in_book_order(view):
        recipe = wrapped(recipe_words(combo, view), canvas.width - 1)
        if y + 1 + len(recipe) > canvas.height:
            break
        name, sp = canvas.part(0, y, None, 1).columns(None, 7)
        name.text(0, 0, combo.name, "ink bold" if combo.makeable else "faint", cut=True)
        sp.text(0, 0, f"{combo.sp} SP", "hype", align="right", cut=True)
        for y, line in enumerate(recipe, y + 1):  # noqa: B020
            canvas.text(1, y, line)
        if not combo.makeable:
            canvas.part(0, y - len(recipe), None, len(recipe) + 1).tint("faint")
        y += 1


class Book(Piece[ArenaView]):
    def draw(self, canvas: Canvas, value: ArenaView) -> None:
        paint_book(canvas, value)


class Log(Piece[tuple[Sequence[str], int]]):
    def draw(self, canvas: Canvas, value: tuple[Sequence[str], int]) -> None:
        paint_told(canvas, *value)


def log_words(sentence: str) -> Words:
    if sentence.startswith("Turn "):
        return [(f"── {sentence.rstrip('.')} ──", "accent")]
    return [(sentence, "hype bold")] if sentence.startswith("Combo") else highlighted(sentence)


def paint_told(canvas: Canvas, log: Sequence[str], fresh: int) -> None:
    paint_log(canvas, log, fresh, log_words, lambda sentence: unstyled(log_words(sentence)))

"""The fight's pieces of text. Each words itself to fit the room that the stylesheet gives it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple, TypeVar

from arco_tui.games.arena.view import ArenaView, Prospect
from arco_tui.ui.art.canvas import Align, Canvas
from arco_tui.ui.art.words import Span, Words, joined, shortened, unstyled, width_of, wrapped
from arco_tui.ui.scenes.arena import phrases
from arco_tui.ui.text.glossary import roar_times
from arco_tui.ui.widgets.picture import Picture

V = TypeVar("V")


class Caption(Picture[V]):
    """Unlike a `Static`'s text, an equal `value` costs nothing, and a new one no layout."""

    ALIGN: ClassVar[Align] = "left"

    def lines(self, value: V, width: int, height: int) -> Sequence[Words]:
        raise NotImplementedError

    def draw(self, canvas: Canvas, value: V) -> None:
        for y, line in enumerate(self.lines(value, canvas.width, canvas.height)):
            canvas.text(0, y, line, align=self.ALIGN, cut=True)


class Line(Caption[Words]):
    """As wide as its words."""

    def lines(self, value: Words, width: int, height: int) -> Sequence[Words]:
        return [value]

    def watch_value(self, value: Words | None) -> None:
        self.styles.width = width_of(value or "") + self.styles.gutter.width


class Paragraphs(Caption[Sequence[Words]]):
    ALIGN = "centre"

    def lines(self, value: Sequence[Words], width: int, height: int) -> Sequence[Words]:
        return [line for each in value for line in wrapped(each, width)]


class Chain(Caption[ArenaView]):
    """The stunts so far, and as many ways on from there as fit."""

    def lines(self, view: ArenaView, width: int, height: int) -> Sequence[Words]:
        links = [*view.stem, *view.chain][-4:]
        line, lead = _chain_words(links), "   " if links else "; try "
        ways = [each for each in view.prospects if each.makeable] if links else view.openings
        for n, way in enumerate(ways):
            longer = [*line, (lead, "faint"), *phrases.prospect_words(way)]
            if width_of(longer) <= width:
                line, lead = longer, "   "
            elif not n:
                return [next((x for x in _abridged(links, way) if width_of(x) <= width), line)]
        if links and not any(way.in_hand for way in ways):
            for way in [each for each in view.openings if each.in_hand][:1]:
                afresh = (phrases.prospect_words(way), [(way.combo, "ink")])
                tries = [[*line, ("   or try ", "faint"), *words] for words in afresh]
                line = next((each for each in tries if width_of(each) <= width), line)
        return [line]


def _chain_words(links: Sequence[str], hidden: int = 0) -> list[Span]:
    if not links:
        return [("Chain   ", "dim"), ("empty", "faint")]
    shown = [*[("… › ", "faint")] * bool(hidden), *phrases.stunt_words(links[hidden:])]
    return [("Chain   ", "dim"), *shown, *phrases.THEN, ("?", "hype bold")]


def _abridged(links: Sequence[str], way: Prospect) -> Iterator[list[Span]]:
    """Ever shorter: the oldest links go, then the farthest steps, then the combo's name."""
    starts = [[*_chain_words(links, hidden), ("   ", "")] for hidden in range(len(links))]
    for steps in range(len(way.needs), 0, -1):
        more = len(way.needs) - steps
        needs = [*phrases.stunt_words(way.needs[:steps]), (f" › {more} more" * bool(more), "dim")]
        lands = [(" lands ", "dim"), (way.combo, "ink"), (" !" * bool(way.costs), "warn")]
        for start in starts or [[("Chain   ", "dim"), ("try ", "faint")]]:
            yield [*start, *needs, *lands]
    if links:
        yield [*_chain_words(links, len(links) - 1), (" ", ""), *needs[:1]]


class ComboList(Caption[ArenaView]):
    def lines(self, view: ArenaView, width: int, height: int) -> Sequence[Words]:
        lines: list[Words] = []
        for combo in phrases.in_book_order(view):
            roar = f"roar {roar_times(combo)}"
            name = shortened([(combo.name + "+" * combo.level, "ink bold")], width - len(roar) - 1)
            entry = [[*name, (roar.rjust(width - width_of(name)), "hype")]]
            recipe = wrapped(phrases.recipe_words(combo, view), width - 1)
            entry += [[(" ", ""), *line] for line in recipe]
            if len(lines) + len(entry) > height:
                break
            lines += [each if combo.makeable else [(unstyled(each), "faint")] for each in entry]
        return lines


class Told(NamedTuple):
    sentences: Sequence[str] = ()
    fresh: int = 0
    """How many of the last are new, and so bright."""

    def lines(self, width: int, height: int) -> list[Words]:
        """The end of it."""
        lines: list[Words] = []
        for n in range(max(0, len(self.sentences) - height), len(self.sentences)):
            words = phrases.log_words(self.sentences[n])
            old = n < len(self.sentences) - self.fresh
            lines += wrapped([(unstyled(words), "dim")] if old else words, width)
        return lines[max(0, len(lines) - height) :]


class Answer(NamedTuple):
    heading: Words = ""
    body: Words = ""
    detail: str = ""
    """Shown if there is room for all of it."""
    told: Told = Told()
    """Shown in whatever room is left above the rest."""
    dispensable: bool = False
    """Whether the heading may give way to the body."""


class AnswerPanel(Caption[Answer]):
    """The panel beside the dice. It always answers "what now?"."""

    def lines(self, answer: Answer, width: int, height: int) -> Sequence[Words]:
        heading = answer.heading
        lines: list[Words] = [*wrapped(answer.body, width)] if answer.body else []
        if answer.dispensable and isinstance(heading, str) and width_of(heading) > width:
            heading = heading.rpartition(" at ")[0] or heading  # the body names the target
        if heading and not (answer.dispensable and len(lines) >= height):
            lines.insert(0, [(heading, "title")] if isinstance(heading, str) else heading)
        if len(lines) > height > 0:
            return [*lines[: height - 1], joined([lines[height - 1], "…"], "")]
        detail = wrapped([(answer.detail, "dim")], width) if answer.detail else ()
        if len(lines) + len(detail) <= height:
            lines += detail
        return [*answer.told.lines(width, height - len(lines)), *lines]

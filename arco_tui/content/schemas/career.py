"""What a career earns: laurels, and the styles that they open. See docs/laurels.md."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from msgspec import Meta

from arco_tui.content.conditions import EVENTS, NUMBER, check
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Art, Definition, Name, refers
from arco_tui.content.schemas.sprites import Painted, Rows, Size
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted, unknown

Condition = Annotated[str, Meta(max_length=300)]
Mode = Literal["ranked", "challenge", "encore"]


class Laurel(Definition, frozen=True, kw_only=True):
    """Something to achieve in a run, which its `text` states."""

    kit: Annotated[str, refers("starting_kit")] = ""
    title: Name = ""
    style: Annotated[str, refers("style")] = ""
    """With the kit and the title, what earning it opens."""
    when: Condition = ""
    """An event, and tests of its fields."""
    only: Condition = ""
    """Tests of the run as it stands after that move."""
    unless: Annotated[tuple[Condition, ...], Meta(max_length=9)] = ()
    """Events that spoil the try, until its span ends."""
    within: Literal["run", "act", "fight", "turn"] = "run"
    times: Annotated[int, Meta(ge=1, le=999_999_999)] = 1
    total: Condition = ""
    """A field of the event that must add up to `times`, in place of a count of the events."""
    different: Condition = ""
    """A field of the event that must take `times` different values."""
    mode: Mode = "ranked"
    runs: Annotated[int, Meta(ge=1, le=9999)] = 1
    apart: Literal["run", "archetype", "cell", "challenge"] = "run"
    """What must differ between its `runs`."""
    needs: Annotated[tuple[Annotated[str, refers("laurel")], ...], Meta(max_length=99)] = ()
    """In place of `when`: the laurels that together earn this one."""
    effort: Annotated[int, Meta(ge=1, le=5)] = 3
    """From 1, for a first run, to 5. The nearest goal goes by it."""
    group: Name = "Others"

    def faults(self, lore: Lore) -> Iterator[str]:
        if not self.text:
            yield "text: is missing; say what earns it"
        if bool(self.when) == bool(self.needs):
            yield "must have either `when` or `needs`"
        if self.id in self.needs:
            yield "needs: cannot name the laurel itself"
        if self.total and self.different:
            yield "cannot have both `total` and `different`"
        conditions = [("when", self.when), ("only", self.only)]
        for at, text in (*conditions, *(("unless", each) for each in self.unless)):
            try:
                if text or at == "unless":
                    check(text, lore, of_gauges=at == "only")
            except ArcoError as error:
                yield f"{at}: {error}"
        if (fields := EVENTS.get(self.when.partition(" ")[0])) is not None:
            numbers = [name for name, kind in fields.items() if kind == NUMBER]
            if self.total and self.total not in numbers:
                yield f"total: {unknown('number field', self.total, numbers)}"
            if self.different and self.different not in fields:
                yield f"different: {unknown('field', self.different, fields)}"


LINE_GLYPHS = "╭╮╰╯┌┐└┘╔╗╚╝├┤┬┴┼╠╣─═│║╎┊╱╲≈·•◦○◇●◉◆✦✧✶()[]{}<>/\\|+-=~:.'*"
"""Each has a stand-in in ASCII. Heavy and dashed lines mean picked and spent, so are not here."""
BLOCK_GLYPHS = "▐▌▀▄▗▖▝▘▟▙▜▛▚▞█▓▒░▁▂▔▏▕"
_FACE = Size(7, 8)


class Style(Painted, frozen=True, kw_only=True):
    """A look for the player's dice or cards. It changes no rule."""

    of: Literal["dice", "cards"]
    border: Art = ()
    """A small box, whose corners stay and whose sides repeat."""
    solid_border: Art = ()
    """A card's border where blocks can show, if that differs."""
    ink: str = ""
    """Of a die's pips or a card's border, as `#rrggbb`."""
    paper: str = ""
    """Washed thinly over a card, as `#rrggbb`."""
    pip: str = "●"
    face: Rows = ()
    """A die's pixels, seven by seven over a row for its lower edge."""

    def _pictures(self) -> Mapping[str, tuple[Rows, Size]]:
        return {"face": (self.face, _FACE)} if self.face else {}

    def faults(self, lore: Lore) -> Iterator[str]:
        yield from super().faults(lore)
        yield from _border_faults("border", self.border, LINE_GLYPHS)
        yield from _border_faults("solid_border", self.solid_border, LINE_GLYPHS + BLOCK_GLYPHS)
        for field, colour in ("ink", self.ink), ("paper", self.paper):
            if colour and not re.fullmatch("#[0-9a-f]{6}", colour):
                yield f"{field}: {quoted(colour)} is not a colour such as #c08a4c"
        if len(self.pip) != 1 or self.pip not in LINE_GLYPHS:
            yield f"pip: must be one of {LINE_GLYPHS}"
        if self.face:
            if [len(row.replace(".", "")) for row in self.face] != [_FACE.width] * _FACE.height:
                yield f"face: must be {_FACE} pixels, none of them clear"
            if not self.ink:
                yield "ink: a die with a face needs a colour for its pips"
        for field in ("solid_border", "paper") if self.of == "dice" else ("face",):
            if getattr(self, field):
                yield f"{field}: a style of {self.of} has none"


def _border_faults(field: str, rows: Art, allowed: str) -> Iterator[str]:
    if rows and (len(rows) < 3 or len(rows[0]) < 3 or len({*map(len, rows)}) > 1):
        yield f"{field}: must be a box of at least 3×3, with rows of one length"
    if stray := sorted({*"".join(rows)} - {*allowed, " "}):
        yield f"{field}: cannot have {quoted(stray[0])}; it can have {allowed}"

"""The Duel's door: choosing the fighters and the hand rule of an exhibition."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from arco_tui.content.schemas.duel import DuelCard, DuelFighter, duel_rules
from arco_tui.engine.errors import ArcoError
from arco_tui.games.duel import saved
from arco_tui.games.duel.fighter import Fighter, new_fighter
from arco_tui.games.duel.rulebook import rulebook
from arco_tui.games.duel.rules import Duel
from arco_tui.games.rulebook import Rulebook
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.duel.builder import Builder
from arco_tui.ui.legacy.duel.portrait import paint_portrait, stat_lines
from arco_tui.ui.legacy.duel.reading import guide
from arco_tui.ui.legacy.side.dials import Wheel, dial
from arco_tui.ui.legacy.side.door import Door
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.popup import Ask
from arco_tui.ui.legacy.words import Words, joined

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class Entrant(NamedTuple):
    name: str
    fighter: Fighter | None
    about: str
    fault: str = ""
    file: Path | None = None


_SEATS = ("Your fighter", "Their fighter")
_ANYONE = Entrant("Anyone", None, "One of the ready-made fighters, as the seed falls.")


class DuelDoor(Door):
    scope = "duel"
    game = Duel
    invitation = "Fight!"

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        held = duel_rules(ui.catalog).hand
        self.draw_seven = Wheel("Hand", [(f"Hold {held}", False), ("Draw 7, play out", True)])
        self.picked = [0, -1]
        """Each seat's place among the entrants."""
        self._muster()
        if faults := [entrant.fault for entrant in self.entrants if entrant.fault]:
            more = f" ({len(faults) - 1} more like it.)" if faults[1:] else ""
            ui.say(f"{faults[0]}. The file is kept.{more}", "warn")

    def _muster(self, first: Path | None = None) -> None:
        """Read the saved fighters afresh, and give seat 0 the one in this file."""
        ready = self.ui.catalog.all(DuelFighter).values()
        self.entrants = [
            *(Entrant(each.name, Fighter.of(each), each.text) for each in ready),
            *(
                Entrant(each.name, each.fighter, "One of your own.", each.fault, each.file)
                for each in saved.saved_fighters(self.ui.catalog)
            ),
            _ANYONE,
        ]
        files = [entrant.file for entrant in self.entrants]
        if first and first in files:
            self.picked[0] = files.index(first)
        self.refresh()

    def _entrant(self, seat: int) -> Entrant:
        return self.entrants[min(self.picked[seat], len(self.entrants) - 1)]

    def rows(self) -> Sequence[Choice]:
        own = self._entrant(0)
        unsaved = "" if own.file else "Only a fighter of your own can be deleted."
        unread = "" if own.fighter else own.fault or "Choose a fighter first."
        return [
            dial(_SEATS[0], own.name[:20], partial(self._turn_fighter, 0)),
            dial(_SEATS[1], self._entrant(1).name[:20], partial(self._turn_fighter, 1)),
            self.draw_seven.row(self.refresh),
            Choice("Build a new fighter", self._build),
            Choice(f"{'Edit' if own.file else 'Copy'} {own.name}", self._edit, refusal=unread),
            Choice(f"Delete {own.name}", self._ask_delete, refusal=unsaved),
        ]

    def _turn_fighter(self, seat: int, step: int) -> None:
        now = self.entrants.index(self._entrant(seat))
        place = (now + step) % len(self.entrants)
        self.picked[seat] = -1 if self.entrants[place] is _ANYONE else place
        self.refresh()

    def _build(self) -> None:
        self.ui.open(Builder(self.ui, new_fighter(self.ui.catalog), None, self._muster))

    def _edit(self) -> None:
        own = self._entrant(0)
        assert own.fighter
        fighter = own.fighter if own.file else replace(own.fighter, name=f"My {own.name}")
        self.ui.open(Builder(self.ui, fighter, own.file, self._muster))

    def _ask_delete(self) -> None:
        def delete() -> None:
            assert own.file
            saved.delete(own.file)
            self._muster()

        own = self._entrant(0)
        answers = [Choice("Keep it"), Choice(f"Delete {own.name}", delete)]
        self.ui.open(Ask(self.ui, "Delete?", "This cannot be undone.", answers))

    def chosen(self) -> dict[str, Any]:
        own, other = self._entrant(0), self._entrant(1)
        if fault := own.fault or other.fault:
            raise ArcoError(f"{fault}.")
        return {"fighters": (own.fighter, other.fighter), "draw_seven": self.draw_seven.value}

    def rulebook(self) -> Rulebook:
        return rulebook(self.ui.catalog)

    def guide(self) -> Sequence[Words]:
        return guide(self.ui.keymap)

    def paint_body(self, canvas: Canvas) -> None:
        posters, lower = canvas.rows(None, 12)
        for seat, poster in enumerate(posters.columns(None, None)):
            self._paint_poster(poster, seat)
        posters.text(0, posters.height // 2, " VS ", "base bold on accent", align="centre")
        form, about = lower.columns(42, None)
        self.paint_form(form)
        if about.width > 80:
            for seat, panel in enumerate(about.columns(None, None)):
                self._paint_about(panel, self._entrant(seat))
        else:
            theirs = self.form.items[self.form.index].label == _SEATS[1]
            self._paint_about(about, self._entrant(int(theirs)))

    def _paint_poster(self, canvas: Canvas, seat: int) -> None:
        entrant, side = self._entrant(seat), -1 if seat else 1
        fighter = entrant.fighter
        words, picture = canvas.fill("on sky").columns(*(21, None)[::side])[::side]
        paint_portrait(picture, fighter.avatar if fighter else None, side)
        words.part(0, words.height - 1).fill("on sand")
        words = words.inset(1).centred(words.width, 7)
        words.text(0, 0, entrant.name, "bad bold" if entrant.fault else "title", cut=True)
        for y, line in enumerate(stat_lines(fighter.stats) if fighter else [], 2):
            words.text(0, y, line, cut=True)
        canvas.hot(partial(self._turn_fighter, seat, 1))

    def _paint_about(self, canvas: Canvas, entrant: Entrant) -> None:
        inside, catalog = canvas.frame(entrant.name).inset(1), self.ui.catalog
        if entrant.fault:
            inside.wrap(f"{entrant.fault}. The file is kept.", "bad", cut=True)
            return
        y = inside.wrap(entrant.about, cut=True) + 1
        if entrant.fighter:
            for warning in entrant.fighter.warnings(catalog)[:1]:
                y = inside.wrap(f"{warning}.", "warn", y=y - 1, cut=True) + 1
            cards = [(catalog.get(DuelCard, id), n) for id, n in entrant.fighter.deck.items()]
            deck = [
                [(f"{n} {c.name}".replace(" ", "\xa0"), "magic" if c.special else "dim")]
                for c, n in cards
            ]
            inside.wrap(joined(deck, ((", ", "dim"),)), y=y, cut=True)

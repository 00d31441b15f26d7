"""Setting up an exhibition: who plays, with which fighters, and by which hand rule."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from arco_tui.content.schemas.duel import DuelCard, DuelFighter, duel_rules
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain
from arco_tui.games.duel import saved
from arco_tui.games.duel.fighter import Fighter
from arco_tui.games.duel.rules import Duel, DuelSetup
from arco_tui.games.side import PERSON
from arco_tui.journal.session import Session
from arco_tui.journal.starting import chosen_seed
from arco_tui.ui.canvas import Canvas
from arco_tui.ui.duel.builder import Builder, new_fighter
from arco_tui.ui.duel.dials import Dials, dial
from arco_tui.ui.duel.portrait import paint_portrait, stat_lines
from arco_tui.ui.duel.reading import rules_page
from arco_tui.ui.page import Hint, Page
from arco_tui.ui.widgets.choices import Choice
from arco_tui.ui.widgets.field import Field
from arco_tui.ui.widgets.popup import Ask, Prompt
from arco_tui.ui.words import joined

if TYPE_CHECKING:
    from arco_tui.ui.shell import Shell

RIVALS = {1: "Computer, easy", 2: "Computer, fair", 3: "Computer, hard", PERSON: "A friend, here"}


class Entrant(NamedTuple):
    name: str
    fighter: Fighter | None
    about: str
    fault: str = ""
    file: Path | None = None


_ANYONE = Entrant("Anyone", None, "One of the ready-made fighters, as the seed falls.")


class DuelLobby(Page):
    scope = "duel"

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.rival, self.draw_seven, self.seed = 2, False, ""
        self.picked = [0, -1]
        """Each seat's place among the entrants."""
        self.focus = self.dials = Dials()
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
        self._list()

    def _entrant(self, seat: int) -> Entrant:
        return self.entrants[min(self.picked[seat], len(self.entrants) - 1)]

    def _list(self) -> None:
        own, held = self._entrant(0), duel_rules(self.ui.catalog).hand
        unsaved = "" if own.file else "Only a fighter of your own can be deleted."
        unread = "" if own.fighter else own.fault or "Choose a fighter first."
        self.dials.set(
            [
                Choice("Fight!", self._start),
                dial("Your fighter", own.name[:20], partial(self._turn_fighter, 0)),
                dial("Their fighter", self._entrant(1).name[:20], partial(self._turn_fighter, 1)),
                dial("Against", RIVALS[self.rival], self._turn_rival),
                dial(
                    "Hand",
                    "Draw 7, play out" if self.draw_seven else f"Hold {held}",
                    self._turn_hand,
                ),
                Choice("Seed", self._ask_seed, self.seed or "random"),
                Choice("Build a new fighter", self._build),
                Choice(f"{'Edit' if own.file else 'Copy'} {own.name}", self._edit, refusal=unread),
                Choice(f"Delete {own.name}", self._ask_delete, refusal=unsaved),
                Choice("Rules", self.do_duel_rules),
            ]
        )

    def _turn_fighter(self, seat: int, step: int) -> None:
        now = self.entrants.index(self._entrant(seat))
        place = (now + step) % len(self.entrants)
        self.picked[seat] = -1 if self.entrants[place] is _ANYONE else place
        self._list()

    def _turn_rival(self, step: int) -> None:
        self.rival = (self.rival + step) % len(RIVALS)
        self._list()

    def _turn_hand(self, step: int) -> None:
        self.draw_seven = not self.draw_seven
        self._list()

    def _ask_seed(self) -> None:
        def keep(seed: str) -> None:
            self.seed = plain(seed.strip())
            self._list()

        text = "Any text. The same seed deals the same cards."
        self.ui.open(Prompt(self.ui, "Seed", text, Field(self.seed, placeholder="random"), keep))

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

    def _start(self) -> None:
        own, other = self._entrant(0), self._entrant(1)
        if fault := own.fault or other.fault:
            raise ArcoError(f"{fault}.")
        setup = DuelSetup(
            seed=chosen_seed(self.seed or None),
            levels=(PERSON, self.rival),
            fighters=(own.fighter, other.fighter),
            draw_seven=self.draw_seven,
        )
        self.ui.swap(self, "play", Session.create(self.ui.catalog, Duel, setup))

    def do_duel_rules(self) -> None:
        self.ui.open(rules_page(self.ui, self.ui.catalog))

    def hints(self) -> Sequence[Hint]:
        return [
            (("up", "down"), "choose"),
            (("left", "right"), "change"),
            ("confirm", "confirm"),
            ("back", "back"),
        ]

    def paint(self, canvas: Canvas) -> None:
        heading, posters, lower = canvas.rows(1, None, 12)
        heading.fill("on panel").inset(1).text(0, 0, "The Duel", "accent bold")
        for seat, poster in enumerate(posters.columns(None, None)):
            self._paint_poster(poster, seat)
        posters.text(0, posters.height // 2, " VS ", "base bold on accent", align="centre")
        form, about = lower.columns(42, None)
        self.dials.paint(form.frame("Exhibition"))
        if about.width > 80:
            for seat, panel in enumerate(about.columns(None, None)):
                self._paint_about(panel, self._entrant(seat))
        else:
            self._paint_about(about, self._entrant(int(self.dials.index == 2)))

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

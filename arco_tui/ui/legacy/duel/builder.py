"""Building a fighter: a name, an avatar, ten points and sixty cards."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from msgspec.structs import asdict, replace

from arco_tui.content.schemas.base import STATS, Stats
from arco_tui.content.schemas.duel import AVATARS, DuelCard, Kind, duel_rules
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain
from arco_tui.games.duel import saved
from arco_tui.games.duel.fighter import LONGEST_NAME, Fighter, sound_deck
from arco_tui.games.duel.rulebook import rulebook
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.duel.cards import KIND_STYLES, Face, explained, paint_face
from arco_tui.ui.legacy.duel.figure import COSTUMES
from arco_tui.ui.legacy.duel.portrait import paint_portrait
from arco_tui.ui.legacy.duel.reading import guide
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.side.dials import Dials, dial
from arco_tui.ui.legacy.side.reading import RulebookPage, rule_topics
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.field import Field
from arco_tui.ui.legacy.widgets.popup import Ask, Popup, Prompt
from arco_tui.ui.legacy.words import Span, Words

if TYPE_CHECKING:
    from arco_tui.ui.legacy.shell import Shell


class Builder(Page):
    scope = "duel"

    def __init__(
        self, ui: "Shell", fighter: Fighter, file: Path | None, then: Callable[[Path], object]
    ) -> None:
        """`then` is told the file each time that it is saved."""
        super().__init__(ui)
        self.fighter = self._kept = fighter
        self._earlier: list[Fighter] = []
        self.file, self.then = file, then
        self.rules = duel_rules(ui.catalog)
        self.cards = sorted(
            ui.catalog.all(DuelCard).values(),
            key=lambda c: (
                c.kind == "resource",
                c.special,
                get_args(Kind).index(c.kind),
                c.startup,
            ),
        )
        self.focus = self.form = Dials()
        self.deck = Dials()
        self._list()

    # Changing the fighter

    def _change(self, **fields: Any) -> None:
        self._earlier.append(self.fighter)
        self.fighter = replace(self.fighter, **fields)
        self._list()

    def do_undo(self) -> None:
        if self._earlier:
            self.fighter = self._earlier.pop()
            self._list()

    def _list(self) -> None:
        fighter = self.fighter
        self.form.set(
            [
                Choice("Name", self._ask_name, [(fighter.name, "title")]),
                dial("Avatar", COSTUMES[fighter.avatar].title, self._turn_avatar),
                *(
                    dial(stat.title(), f"{points}", partial(self._turn_stat, stat))
                    for stat, points in asdict(fighter.stats).items()
                ),
                Choice("Suggest a deck", self._suggest),
                Choice("Empty the deck", partial(self._change, deck={})),
                Choice("Save", self.do_save_fighter),
            ]
        )
        self.deck.set([self._row(card) for card in self.cards])

    def _row(self, card: DuelCard) -> Choice:
        count, unmet = self.fighter.deck.get(card.id, 0), card.unmet(self.fighter.stats)
        numbers = "" if card.kind == "resource" else f"{card.frames:8}{card.damage or '':>2}"
        label: list[Span] = [
            ("× " if unmet else "* " if card.special else "  ", "bad" if unmet else "magic"),
            (f"{card.name:15}", "faint" if unmet else "title" if count else "ink"),
            (f"{card.kind:9}", "faint" if unmet else KIND_STYLES[card.kind]),
            (numbers, "faint" if unmet else "dim"),
        ]
        shown = [(f"{count:2}", "bad bold" if unmet and count else "title" if count else "faint")]
        return dial(label, shown, partial(self._turn_card, card))

    def _ask_name(self) -> None:
        def keep(name: str) -> None:
            if not name.strip():
                raise ArcoError("A fighter needs a name.")
            self._change(name=plain(" ".join(name.split())))

        field = Field(self.fighter.name, LONGEST_NAME)
        self.ui.open(Prompt(self.ui, "Name", "What does the crowd shout?", field, keep))

    def _turn_avatar(self, step: int) -> None:
        self._change(avatar=AVATARS[(AVATARS.index(self.fighter.avatar) + step) % len(AVATARS)])

    def _turn_stat(self, stat: str, step: int) -> None:
        self.focus = self.form
        stats = asdict(self.fighter.stats)
        if step > 0 and sum(stats.values()) >= self.rules.points:
            raise ArcoError(f"All {self.rules.points} points are spent. Lower another stat first.")
        self._change(stats=Stats(**stats | {stat: max(0, stats[stat] + step)}))

    def _turn_card(self, card: DuelCard, step: int) -> None:
        self.focus = self.deck
        most = self.rules.most_copies(card)
        count = self.fighter.deck.get(card.id, 0) + step
        if step > 0 and count > most:
            raise ArcoError(f"A deck holds at most {most} of {card.name}.")
        deck = self.fighter.deck | {card.id: count}
        self._change(deck={id: copies for id, copies in deck.items() if copies > 0})

    def _suggest(self) -> None:
        self._change(deck=sound_deck(self.fighter.stats, self.ui.catalog))

    def do_save_fighter(self) -> None:
        self.file = saved.save(self.fighter, self.file)
        self._kept = self.fighter
        self.then(self.file)
        if faults := self.fighter.faults(self.ui.catalog):
            self.ui.say(f"Saved, but it cannot fight yet: {'; '.join(faults)}.", "warn")
        else:
            self.ui.say(f"{self.fighter.name} is saved, and ready to fight.", "good")

    def do_back(self) -> None:
        def save_and_leave() -> None:
            self.do_save_fighter()
            self.close()

        if self.fighter == self._kept:
            self.close()
            return
        answers = [
            Choice("Save and leave", save_and_leave),
            Choice("Leave without saving", self.close),
            Choice("Keep building"),
        ]
        self.ui.open(Ask(self.ui, "Leave?", f"{self.fighter.name} has changed.", answers))

    def do_next(self) -> None:
        self.focus = self.deck if self.focus is self.form else self.form

    do_previous = do_next

    def do_inspect(self) -> None:
        card = self.cards[self.deck.index]
        self.ui.open(Popup(self.ui, card.name, explained(card)))

    def do_rules(self) -> None:
        book = rulebook(self.ui.catalog)
        self.ui.open(RulebookPage(self.ui, book.title, rule_topics(book, guide(self.ui.keymap))))

    def hints(self) -> Sequence[Hint]:
        return [
            (("up", "down"), "choose"),
            (("left", "right"), "change"),
            ("next", "deck" if self.focus is self.form else "fighter"),
            ("save_fighter", "save"),
            ("undo", "undo"),
            ("back", "back"),
            ("inspect", "inspect"),
        ]

    # Painting

    def paint(self, canvas: Canvas) -> None:
        wide, card = canvas.width >= 120 and canvas.height >= 30, self.cards[self.deck.index]
        left, middle, right = canvas.columns(*((36, 52, None) if wide else (30, None, 0)))
        picture, form, verdict = left.rows(16 if wide else 7, 12, None)
        paint_portrait(picture.inset(1), self.fighter.avatar)
        spent = sum(asdict(self.fighter.stats).values())
        self._paint_list(form, self.form, "Fighter", [_quota("points", spent, self.rules.points)])
        self._paint_verdict(verdict.inset(1))

        deck, text = middle.rows(None, 0 if wide else 5)
        held = Counter[bool]()
        for each in self.cards:
            held[each.kind == "resource"] += self.fighter.deck.get(each.id, 0)
        quotas = [
            _quota("moves", held[False], self.rules.moves),
            (", ", "dim"),
            _quota("resources", held[True], self.rules.resources),
        ]
        self._paint_list(deck, self.deck, "Deck: * special, × needs unmet", quotas)
        if wide:
            self._paint_card(right, card)
        elif stat := self._stat:
            text.frame(stat.title()).inset(1).wrap(self._unlocks(stat), cut=True)
        else:
            text.frame(card.name).inset(1).wrap(card.text, cut=True)

    @property
    def _stat(self) -> str:
        """The stat whose row has the focus, if one has."""
        row = self.form.current if self.focus is self.form else None
        return next((stat for stat in STATS if row and row.label == stat.title()), "")

    def _unlocks(self, stat: str) -> str:
        stats = self.fighter.stats
        raised = replace(stats, **{stat: getattr(stats, stat) + 1})
        names = [card.name for card in self.cards if card.unmet(stats) and not card.unmet(raised)]
        return f"One more point unlocks {', '.join(names) or 'no card by itself'}."

    def _paint_list(self, canvas: Canvas, dials: Dials, title: str, foot: Words) -> None:
        focused = self.focus is dials
        style = "focus" if focused else "frame"
        inside = canvas.frame(title, style, line="heavy" if focused else "round", foot=foot)
        if dials is self.deck:
            heads, inside = inside.rows(1, None)
            heads.text(4, 0, f"{'card':15}{'kind':9}{'frames':7}dmg", "dim")
            heads.inset(2).text(0, 0, "copies", "dim", align="right")
        dials.paint(inside, focused)

    def _paint_verdict(self, canvas: Canvas) -> None:
        catalog = self.ui.catalog
        notes = [(f"{f[0].upper()}{f[1:]}.", "bad") for f in self.fighter.faults(catalog)]
        notes += [(f"{warning}.", "warn") for warning in self.fighter.warnings(catalog)]
        notes = notes or [("Ready to fight.", "good")]
        if self._stat and canvas.height > 8:
            notes.append((self._unlocks(self._stat), "dim"))
        y = 0
        for note, style in notes:
            y = canvas.wrap(note, style, y=y, cut=True)

    def _paint_card(self, canvas: Canvas, card: DuelCard) -> None:
        face, text, deck = canvas.rows(10, None, max(12, canvas.height - 22))
        self._paint_deck(deck.frame("In the deck").inset(1))
        unmet = ", ".join(card.unmet(self.fighter.stats))
        if card.kind != "resource":
            refusal = unmet and f"needs {unmet}"
            paint_face(
                face.centred(28, 10), Face(card, card.price(self.ui.catalog), refusal=refusal)
            )
        inside, y = text.frame(card.name).inset(1), 0
        for paragraph in explained(card):
            y = inside.wrap(paragraph, y=y, cut=True) + 1

    def _paint_deck(self, canvas: Canvas) -> None:
        held = [card for card in self.cards if card.id in self.fighter.deck]
        for place, card in enumerate(held):
            across, y = divmod(place, canvas.height)
            row = canvas.part(across * 24, y, 23, 1)
            line = [
                (f"{self.fighter.deck[card.id]:2} ", "title"),
                (card.name, KIND_STYLES[card.kind]),
            ]
            row.text(0, 0, line, cut=True)
            row.hot(partial(self.deck.move_to, self.cards.index(card)))


def _quota(what: str, count: int, wanted: int) -> Span:
    return f"{what} {count}/{wanted}", "good" if count == wanted else "bad bold"

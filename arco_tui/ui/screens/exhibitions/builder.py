"""Building a Duel fighter: a name, an avatar, ten points and sixty cards."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import asdict, replace
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical
from textual.widgets import Input, OptionList, Select

from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.duel import AVATARS, DuelCard, Kind, duel_rules
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import plain
from arco_tui.games.duel import saved
from arco_tui.games.duel.fighter import LONGEST_NAME, Fighter, sound_deck
from arco_tui.games.duel.rulebook import rulebook
from arco_tui.games.rulebook import Rulebook
from arco_tui.ui.art.duel.card import KIND_STYLES, DuelFace
from arco_tui.ui.art.duel.figure import COSTUMES, Figure
from arco_tui.ui.art.words import Span, Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.scenes.duel.reading import explained, guide
from arco_tui.ui.scenes.duel.widgets import DuelCardWidget, Portrait
from arco_tui.ui.screens.exhibitions.deck_table import DeckTable
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.dialogs import Question, TextDialog
from arco_tui.ui.widgets.forms import Field, Form, Picker, PushButton, Row, Stepper
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.lists import Choice, ChoiceList
from arco_tui.ui.widgets.rulebook import WithRulebook
from arco_tui.ui.widgets.text_block import TextBlock


class BuilderScreen(WithRulebook, ArcoScreen[None]):
    DEFAULT_CSS = """
    BuilderScreen {
        .part { border: round $frame; }
        .part:focus-within { border: heavy $focus; }
        TextBlock { padding: 0 1; }
        #fighter { width: 30; }
        Portrait { height: 7; margin: 0 1; }
        Form { height: 12; }
        Form PushButton { width: 100%; }
        #faults, #deck, DeckTable, #held, ChoiceList { height: 1fr; }
        #brief { height: 5; }
        #details { display: none; }
        DuelCardWidget { width: 28; height: 10; }
        #explained { height: 1fr; max-height: 14; }
    }
    BuilderScreen.-tall Portrait { height: 16; }
    BuilderScreen.-wide.-tall {
        #fighter { width: 36; }
        #middle { width: 50; }
        #brief { display: none; }
        #details { display: block; }
    }
    """
    AUTO_FOCUS = "Field"
    BINDINGS = [
        bind("next", "other_part"),
        bind("previous", "other_part"),
        *map(bind, ("save_fighter", "undo", "inspect", "rules")),
    ]

    def __init__(self, fighter: Fighter, file: Path | None, then: Callable[[Path], object]) -> None:
        """`then` is told the file each time that it is saved."""
        super().__init__()
        self.fighter = self._saved = fighter
        self._earlier: list[Fighter] = []
        self._file, self._then = file, then
        self._rules = duel_rules(self.app.catalog)
        self.cards = sorted(self.app.catalog.all(DuelCard).values(), key=_place_in_table)
        self._field = Field(fighter.name, LONGEST_NAME)
        self._avatar = Picker([(COSTUMES[each].title, each) for each in AVATARS], fighter.avatar)
        self._steppers = [Stepper(id=stat) for stat in STATS]
        self._table, self._held = DeckTable(self.cards, fighter), ChoiceList()
        self._held.can_focus = False
        self._faults = TextBlock(id="faults")
        self._brief = TextBlock(id="brief", classes="part")
        self._explained = TextBlock(id="explained", classes="part")
        self._form_focus = self.focused
        self._typing = False
        """Whether the last change was to the name: all of that typing is undone at once."""

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="fighter"):
                yield Portrait()
                with Form(classes="part") as form:
                    form.border_title = "Fighter"
                    yield Row("Name", self._field)
                    yield Row("Avatar", self._avatar)
                    yield from map(Row, map(str.title, STATS), self._steppers)
                    yield PushButton("Suggest a deck", action="screen.suggest")
                    yield PushButton("Empty the deck", action="screen.empty")
                    yield PushButton("Save", action="screen.save_fighter")
                yield self._faults
            with Vertical(id="middle"):
                with Vertical(self._table, id="deck", classes="part") as deck:
                    deck.border_title = "Deck: * special, × needs unmet"
                yield self._brief
            with Vertical(id="details"):
                yield Center(DuelCardWidget())
                yield self._explained
                with Vertical(self._held, id="held", classes="part") as held:
                    held.border_title = "In the deck"
        yield KeyLine()

    def on_mount(self) -> None:
        self._show_fighter()

    def hints(self) -> Sequence[Hint]:
        return [
            (("up", "down"), "choose"),
            (("left", "right"), "change"),
            ("next", "fighter" if self.focused is self._table else "deck"),
            ("save_fighter", "save"),
            ("undo", "undo"),
            ("back", "back"),
            ("inspect", "inspect"),
        ]

    # Changing the fighter

    def _change(self, **fields: Any) -> None:
        if (fighter := replace(self.fighter, **fields)) != self.fighter:
            if not (self._typing and "name" in fields):
                self._earlier.append(self.fighter)
            self.fighter, self._typing = fighter, "name" in fields
            self._show_fighter()

    def action_undo(self) -> None:
        if self._earlier:
            self.fighter, self._typing = self._earlier.pop(), False
            with self.prevent(Input.Changed):
                self._field.value = self.fighter.name
            self._show_fighter()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value != self.fighter.name:
            self._change(name=plain(" ".join(event.value.split())))

    def on_input_submitted(self) -> None:
        self.focus_next()

    def on_select_changed(self, event: Select.Changed) -> None:
        self._change(avatar=event.value)

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        stat, points = str(event.stepper.id), asdict(self.fighter.stats)
        if event.by > 0 and sum(points.values()) >= self._rules.points:
            raise ArcoError(f"All {self._rules.points} points are spent. Lower another stat first.")
        self._change(stats=replace(self.fighter.stats, **{stat: max(0, points[stat] + event.by)}))

    def on_deck_table_stepped(self, event: DeckTable.Stepped) -> None:
        card, most = event.card, self._rules.most_copies(event.card)
        count = self.fighter.deck.get(card.id, 0) + event.by
        if event.by > 0 and count > most:
            raise ArcoError(f"A deck holds at most {most} of {card.name}.")
        deck = self.fighter.deck | {card.id: count}
        self._change(deck={id: copies for id, copies in deck.items() if copies > 0})

    def action_suggest(self) -> None:
        self._change(deck=sound_deck(self.fighter.stats, self.app.catalog))

    def action_empty(self) -> None:
        self._change(deck={})

    def action_save_fighter(self) -> None:
        if not self.fighter.name.strip():
            raise ArcoError("A fighter needs a name.")
        self._file, self._saved = saved.save(self.fighter, self._file), self.fighter
        self._then(self._file)
        if faults := self.fighter.faults(self.app.catalog):
            self.app.say(f"Saved, but it cannot fight yet: {'; '.join(faults)}.", "warning")
        else:
            self.app.say(f"{self.fighter.name} is saved, and ready to fight.")

    def action_back(self) -> None:
        def save_and_leave() -> None:
            self.action_save_fighter()
            self.app.close_screen()

        if self.fighter == self._saved:
            self.app.close_screen()
            return
        answers = [
            Choice("Save and leave", save_and_leave),
            Choice("Leave without saving", self.app.close_screen),
            Choice("Keep building"),
        ]
        who = self.fighter.name or "The fighter"
        self.app.push_screen(Question("Leave?", f"{who} has changed.", answers))

    # Looking about

    def action_other_part(self) -> None:
        if self.focused is self._table:
            self.set_focus(self._form_focus or self._field)
        else:
            self._form_focus = self.focused
            self.set_focus(self._table)

    def action_inspect(self) -> None:
        self.app.push_screen(TextDialog(self._card.name, explained(self._card)))

    def game_name(self) -> str:
        return "duel"

    def rulebook(self) -> Rulebook:
        return rulebook(self.app.catalog)

    def guide(self) -> Sequence[Words]:
        return guide(self.app.keymap)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._table.move_cursor(row=self.cards.index(self._held.choices[event.option_index].value))

    def on_data_table_row_highlighted(self) -> None:
        self._explain()

    def on_descendant_focus(self) -> None:
        self._explain()

    # Showing

    @property
    def _card(self) -> DuelCard:
        return self.cards[self._table.cursor_row]

    def _show_fighter(self) -> None:
        fighter, rules, catalog = self.fighter, self._rules, self.app.catalog
        self.query_one(Portrait).value = Figure(fighter.avatar)
        self._avatar.show(fighter.avatar)
        points = asdict(fighter.stats).values()
        for stepper, n in zip(self._steppers, points, strict=True):
            stepper.show([(f"{n} ", "title"), ("■" * min(n, 8), "accent")])
        self.query_one(Form).border_subtitle = content(
            [_quota("points", sum(points), rules.points)]
        )

        self._table.show_fighter(fighter)
        held = [(card, fighter.deck[card.id]) for card in self.cards if card.id in fighter.deck]
        self._held.set_choices(
            Choice([(f"{n:2} ", "title"), (card.name, KIND_STYLES[card.kind])], value=card)
            for card, n in held
        )
        moves = sum(n for card, n in held if card.kind != "resource")
        resources = _quota("resources", sum(n for _, n in held) - moves, rules.resources)
        quotas = [_quota("moves", moves, rules.moves), (", ", "dim"), resources]
        self.query_one("#deck").border_subtitle = content(quotas)

        notes = [[(f"{f[0].upper()}{f[1:]}.", "bad")] for f in fighter.faults(catalog)]
        notes += [[(f"{warning}.", "warn")] for warning in fighter.warnings(catalog)]
        self._faults.show(notes or [[("Ready to fight.", "good")]])
        self._explain()

    def _explain(self) -> None:
        """The stat that has the focus, or else the card at the table's cursor."""
        card, face = self._card, self.query_one(DuelCardWidget)
        unmet = ", ".join(card.unmet(self.fighter.stats))
        face.value = DuelFace(card, card.price(self.app.catalog), unmet and f"needs {unmet}")
        held = [choice.value for choice in self._held.choices]
        self._held.highlighted = held.index(card) if card in held else None
        if isinstance(self.focused, Stepper) and (stat := self.focused.id):
            for panel in (self._brief, self._explained):
                panel.show([self._unlocks(stat)], stat.title())
        else:
            self._brief.show([card.text], card.name)
            self._explained.show(explained(card), card.name)

    def _unlocks(self, stat: str) -> str:
        stats = self.fighter.stats
        raised = replace(stats, **{stat: getattr(stats, stat) + 1})
        names = [card.name for card in self.cards if card.unmet(stats) and not card.unmet(raised)]
        return f"One more point unlocks {', '.join(names) or 'no card by itself'}."


def _place_in_table(card: DuelCard) -> tuple[bool, bool, int, int]:
    return card.kind == "resource", card.special, get_args(Kind).index(card.kind), card.startup


def _quota(what: str, count: int, wanted: int) -> Span:
    return f"{what} {count}/{wanted}", "good" if count == wanted else "bad bold"

"""The form that makes a hero."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalGroup
from textual.widgets import Select

from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.fighters import LONGEST_NAME, Archetype
from arco_tui.content.schemas.kit import Gear
from arco_tui.content.stats import stat_lines
from arco_tui.journal import history, venue
from arco_tui.journal.starting import start_run
from arco_tui.run.seeds import LONGEST_SEED
from arco_tui.ui.art.avatar import CALLING_ROLES
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.screens.new_run.builder import HeroBuilder
from arco_tui.ui.screens.new_run.sheet import HeroSheet
from arco_tui.ui.text import goods
from arco_tui.ui.text.content import content
from arco_tui.ui.text.glossary import explain, highlighted
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.dialogs import Topic, TopicBrowser
from arco_tui.ui.widgets.forms import Field, Form, Picker, PushButton, Row, Stepper
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.text_block import TextBlock

_WORN = ("hat", "weapon")


class NewRunScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    NewRunScreen {
        #welcome { height: 1; padding: 0 1; background: $panel; }
        Form { width: 35; border: round $accent; border-title-color: $title; }
        Row > .label { width: 11; }
        #about { height: 1fr; padding: 0 1; color: $dim; }
        PushButton { width: 100%; }
    }
    NewRunScreen.-wide.-tall {
        Form { width: 40; padding: 0 1; }
        VerticalGroup, #about { padding: 1 0; }
        PushButton { height: 3; }
    }
    """
    BINDINGS = [bind("confirm"), bind("suggest"), bind("inspect"), bind("deck", "inspect")]

    def __init__(self) -> None:
        super().__init__()
        self.builder = HeroBuilder(self.app.catalog, history.summaries())
        self._pickers = {
            part: Picker(
                self._options(part), getattr(self.builder.hero, part), id=part, confirm_opens=False
            )
            for part in ("archetype", *_WORN)
        }
        self._steppers = {name: Stepper(id=name) for name in (*STATS, "tier")}
        self._hero_name = Field(limit=LONGEST_NAME, id="name")
        self._seed = Field(limit=LONGEST_SEED, placeholder="random", id="seed")
        self._stats = VerticalGroup(classes="headed")
        self._greeting = TextBlock(id="welcome")
        self._advice = TextBlock(id="about", classes="headed")
        self._sheet = HeroSheet()

    def compose(self) -> ComposeResult:
        self._show_sheet()  # once mounted, each change would cost a layout
        yield self._greeting
        with Horizontal():
            with Form() as form:
                form.border_title = "New run"
                with VerticalGroup():
                    yield from (Row(part.title(), each) for part, each in self._pickers.items())
                with self._stats:
                    yield from (Row(stat.title(), self._steppers[stat]) for stat in STATS)
                with VerticalGroup(classes="headed"):
                    yield Row("Name", self._hero_name)
                    yield Row("Seed", self._seed)
                    yield Row("Tier", self._steppers["tier"])
                yield self._advice
                button = PushButton("Set sail ▶")
                button.can_focus = False  # the confirm key presses it from any row
                yield button
            yield self._sheet
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        if any(picker.expanded for picker in self._pickers.values()):
            return [(("up", "down"), "choose"), ("confirm", "take"), ("back", "close")]
        return [
            ("confirm", "done" if isinstance(self.focused, Field) else "set sail"),
            (("up", "down"), "row"),
            (("left", "right"), "change"),
            ("suggest", "suggest"),
            ("inspect", "cards"),
            ("back", "back"),
        ]

    def on_resize(self) -> None:
        self.call_later(self._show_sheet)  # by then the screen is named -wide or -narrow

    def on_descendant_focus(self) -> None:
        self._explain()

    def on_select_changed(self, event: Select.Changed) -> None:
        part = str(event.select.id)
        if event.value != getattr(self.builder.hero, part):
            self.builder.pick(part, str(event.value))
            self._show_hero()

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        if event.stepper.id == "tier":
            self.builder.step_tier(event.by)
        else:
            self.builder.step_stat(str(event.stepper.id), event.by)
        self._show_numbers()

    def on_input_changed(self) -> None:
        self._show_name()

    def on_input_submitted(self) -> None:
        self.set_focus(self._steppers["tier"])

    def on_hero_sheet_picked(self, event: HeroSheet.Picked) -> None:
        self.action_inspect(event.card.id)

    def on_button_pressed(self) -> None:
        self.action_confirm()

    def action_confirm(self) -> None:
        hero, seed = self.builder.named(self._hero_name.value), self._seed.value.strip() or None
        self.post_message(Play(*start_run(self.app.catalog, seed, hero, self.builder.tier)))

    def action_suggest(self) -> None:
        self.builder.suggest()
        self._show_hero()

    def action_inspect(self, start: str = "") -> None:
        catalog, archetype = self.app.catalog, self.builder.archetype
        topics = [
            Topic(card.id, goods.name_of(card), explain(card, catalog), f"×{n}" * (n > 1))
            for card, n in self._sheet.deck
        ]
        topics += [
            Topic(each.id, each.name, explain(each, catalog))
            for each in (archetype, *(catalog.get(Gear, id) for id in archetype.gear))
        ]
        self.app.push_screen(TopicBrowser("What you start with", topics, start))

    def _options(self, part: str) -> list[tuple[Words, str]]:
        if part == "archetype":
            return [(each.name, each.id) for each in self.app.catalog.all(Archetype).values()]
        return [
            ([(each.name, f"{CALLING_ROLES.get(each.id, 'accent')} bold")], each.id)
            for each in self.builder.callings_for(part)
        ]

    def _show_hero(self) -> None:
        for part, picker in self._pickers.items():
            picker.show(getattr(self.builder.hero, part), self._options(part))
        self._show_sheet()

    def _show_sheet(self) -> None:
        self._sheet.show(self.builder, self._roomy)
        self._show_name()
        self._show_numbers()

    def _show_name(self) -> None:
        archetype = self.builder.archetype
        self._hero_name.placeholder = archetype.hero_name
        name = self._hero_name.value.strip() or archetype.hero_name
        self._sheet.border_title = content(f"{name} the {archetype.name}")

    def _show_numbers(self) -> None:
        builder, unspent = self.builder, self.builder.unspent
        for stat, points in builder.stats.items():
            pips = [("●" * points, "accent"), ("·" * (10 - points), "faint")]
            self._steppers[stat].show([(f"{points:>2} ", "title"), *pips])
        tier = [(f"{builder.tier:>2}", "title"), (f" of {len(builder.tiers)}", "dim")]
        self._steppers["tier"].show(tier)
        self._stats.border_title = f" Stats: {unspent} to spend " if unspent else " Stats "
        self._explain()

    def _explain(self) -> None:
        """Say what the focused row is for."""
        holders = self.focused.ancestors_with_self if self.focused else ()
        row = next((each.id for each in holders if each.id), "archetype")
        self._greeting.show([self._welcome(row)])
        self._advice.show([self._about(row)])
        self._sheet.show_note(*self._note(row), self._roomy)

    @property
    def _roomy(self) -> bool:
        return self.has_class("-wide", "-tall")

    def _note(self, row: str) -> tuple[str, Sequence[Words]]:
        """What the sheet shows in place of the deck. Given room, a stat has the others with it."""
        if row == "tier" and (tiers := self.builder.hardships):
            return "Hardships", [f"{each.number}. {each.text}" for each in tiers]
        if row not in STATS:
            return "", ()
        text: list[Words] = []
        for stat in STATS if self._roomy else [row]:
            name = (stat.title(), "focus underline" if stat == row else "accent")
            text += [[name], *stat_lines(self.app.catalog, stat), ""]
        return "What stats do", text

    def _welcome(self, row: str) -> Words:
        key = (self.app.keymap.label("confirm"), "key")
        if row in _WORN:
            return "Hat and weapon stand for your two callings. Each brings cards."
        if self.builder.first_run:
            return ["Your first run? This hero is ready: ", key, " sets sail."]
        return ["Three picks make a hero, or ", key, " takes this one."]

    def _about(self, row: str) -> Words:
        builder = self.builder
        if row in _WORN:
            calling = builder.calling(row)
            favours = f"Its cards favour a {calling.face}, and {calling.owns}."
            return highlighted(calling.text or favours)
        if row in STATS:
            return "Stats count in events, the Duel and the Ruins. The arena asks for none."
        if row == "name":
            return "Type a name for the crowd to shout."
        if row == "seed" and not venue.current.ranks_typed_seeds:
            return "Leave this empty for a ranked run. Here, one from a typed seed is practice."
        if row == "seed":
            return "Type any text. The same seed gives the same maps, enemies and events."
        if row == "tier" and (tiers := builder.hardships):
            return [(tiers[0].text, "warn"), " And those of the tiers below." * (len(tiers) > 1)]
        if row == "tier":
            return "No hardships. A win opens the next tier, which adds one."
        return builder.archetype.flavour or "It gives your schools, a passive and some cards."

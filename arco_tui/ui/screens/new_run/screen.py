"""The form that makes a hero."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalGroup
from textual.widgets import Select

from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.edicts import Edict
from arco_tui.content.schemas.fighters import LONGEST_NAME, Archetype
from arco_tui.content.schemas.kit import Gear
from arco_tui.journal import history
from arco_tui.journal.career.book import Career
from arco_tui.journal.hero_builder import HeroBuilder
from arco_tui.journal.starting import start_run
from arco_tui.run.hero import Hero
from arco_tui.run.seeds import LONGEST_SEED
from arco_tui.ui.art.avatar import CALLING_ROLES
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint, bind
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.screens.new_run import guidance
from arco_tui.ui.screens.new_run.edicts import EdictsDialog
from arco_tui.ui.screens.new_run.sheet import BuilderSheet
from arco_tui.ui.text.content import content
from arco_tui.ui.widgets.base import ArcoScreen
from arco_tui.ui.widgets.forms import Field, Form, Picker, PushButton, Row, Stepper
from arco_tui.ui.widgets.hero_sheet import HeroSheet
from arco_tui.ui.widgets.key_line import KeyLine
from arco_tui.ui.widgets.text_block import TextBlock


class NewRunScreen(ArcoScreen[None]):
    DEFAULT_CSS = """
    NewRunScreen {
        #welcome { height: 1; padding: 0 1; background: $panel; }
        #goal { height: auto; max-height: 2; padding: 0 1; background: $panel; }
        Form { width: 35; border: round $accent; }
        Row > .label { width: 11; }
        #about { height: 1fr; padding: 0 1; color: $dim; }
        #sail { width: 100%; }
        #edicts {
            width: 1fr; padding: 0 1; text-align: left; content-align: left middle;
            text-wrap: nowrap; text-overflow: ellipsis;
        }
    }
    NewRunScreen.-wide.-tall {
        Form { width: 40; padding: 0 1; }
        VerticalGroup, #about { padding: 1 0; }
        #sail { height: 3; }
    }
    """
    BINDINGS = [bind("confirm"), bind("suggest"), bind("inspect"), bind("deck", "inspect")]

    def __init__(self, hero: Hero | None = None, tier: int = 0, goal: str = "") -> None:
        """A tier that is not open yet gives way to the highest that is."""
        super().__init__()
        self._goal = TextBlock(id="goal")
        self._goal.display = self._has_goal = bool(goal)
        self._goal.show([[("Your goal: ", "accent bold"), goal]])
        self.builder = HeroBuilder(self.app.catalog, history.summaries(), Career.load(), hero, tier)
        self._pickers = {
            part: Picker(
                self._options(part), getattr(self.builder.hero, part), id=part, confirm_opens=False
            )
            for part in ("archetype", *guidance.WORN, "kit")
        }
        self._rows = {part: Row(part.title(), each) for part, each in self._pickers.items()}
        self._steppers = {name: Stepper(id=name) for name in (*STATS, "tier")}
        own_name = hero and hero.name != self.builder.archetype.hero_name
        self._hero_name = Field(hero.name if hero and own_name else "", LONGEST_NAME, id="name")
        self._seed = Field(limit=LONGEST_SEED, placeholder="random", id="seed")
        self._stats = VerticalGroup(classes="headed")
        self._greeting = TextBlock(id="welcome")
        self._advice = TextBlock(id="about", classes="headed")
        self._edicts = PushButton("", id="edicts", action="screen.choose_edicts")
        self._sail, self._sheet = PushButton("", id="sail"), BuilderSheet(self.builder)
        self._sail.can_focus = False  # the confirm key presses it from any row

    def compose(self) -> ComposeResult:
        self._show_sheet()  # once mounted, each change would cost a layout
        yield from (self._goal, self._greeting)
        with Horizontal():
            with Form() as form:
                form.border_title = "New run"
                with VerticalGroup():
                    yield from self._rows.values()
                with self._stats:
                    yield from (Row(stat.title(), self._steppers[stat]) for stat in STATS)
                with VerticalGroup(classes="headed"):
                    yield Row("Name", self._hero_name)
                    yield Row("Seed", self._seed)
                    if self.app.catalog.all(Edict):
                        yield Row("Edicts", self._edicts)
                    yield Row("Tier", self._steppers["tier"])
                yield self._advice
                yield self._sail
            yield self._sheet
        yield KeyLine()

    def hints(self) -> Sequence[Hint]:
        if any(picker.expanded for picker in self._pickers.values()):
            return [(("up", "down"), "choose"), ("confirm", "take"), ("back", "close")]
        if self.focused is self._edicts:
            return [("confirm", "choose edicts"), (("up", "down"), "row"), ("back", "back")]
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
        builder, seed = self.builder, self._seed.value.strip() or None
        session, notice = start_run(
            self.app.catalog,
            seed,
            builder.named(self._hero_name.value),
            builder.tier,
            edicts=[each.id for each in builder.edicts],
            first_voyage=builder.first_run and not seed,
        )
        self.post_message(Play(session, notice))

    def action_suggest(self) -> None:
        self.builder.suggest()
        self._show_hero()

    def action_inspect(self, start: str = "") -> None:
        builder, archetype = self.builder, self.builder.archetype
        gear = [self.app.catalog.get(Gear, id) for id in archetype.gear]
        kit = [builder.kit] if builder.kit else []
        self._sheet.inspect([archetype, *kit, *builder.dice, *gear, *builder.edicts], start)

    def action_choose_edicts(self) -> None:
        self.app.push_screen(EdictsDialog(self.builder), self._edicts_chosen)

    def _edicts_chosen(self, _: None) -> None:
        """The focus moves on, so that the confirm key sails."""
        self.set_focus(self._steppers["tier"])
        self._show_sheet()

    def _options(self, part: str) -> list[tuple[Words, str]]:
        builder = self.builder
        if part == "archetype":
            return [(each.name, each.id) for each in self.app.catalog.all(Archetype).values()]
        if part == "kit":
            return [
                ("Standard", ""),
                *(
                    ([(kit.name, "warn" if builder.laurel_for(id) else "")], id)
                    for id, kit in builder.kits.items()
                ),
            ]
        return [
            ([(each.name, f"{CALLING_ROLES.get(each.id, 'accent')} bold")], each.id)
            for each in builder.callings_for(part)
        ]

    def _show_hero(self) -> None:
        for part, picker in self._pickers.items():
            picker.show(getattr(self.builder.hero, part), self._options(part))
        self._show_sheet()

    def _show_sheet(self) -> None:
        builder = self.builder
        self._rows["kit"].display = bool(builder.kits)
        self._edicts.label = content(guidance.edicts_chosen(builder))
        self._sail.label = content(guidance.sailing(builder))
        self._sheet.show_hero(self._roomy)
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
        self._greeting.show([guidance.welcome(self.builder, row, self.app.keymap.label("confirm"))])
        # A small window has room for only one of the two, and a kit is explained nowhere else.
        self._goal.display = self._has_goal and (self._roomy or row != "kit")
        self._greeting.display = self._roomy or not self._goal.display
        self._advice.show([guidance.about(self.builder, row, self._roomy)])
        self._sheet.show_row(row, self._roomy)

    @property
    def _roomy(self) -> bool:
        return self.has_class("-wide", "-tall")

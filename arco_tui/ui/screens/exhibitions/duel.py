"""Choosing the fighters and the hand rule of a Duel."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup
from textual.widgets import Static

from arco_tui.content.schemas.duel import duel_rules
from arco_tui.engine.errors import ArcoError
from arco_tui.games.duel import saved
from arco_tui.games.duel.fighter import new_fighter
from arco_tui.games.duel.rulebook import rulebook
from arco_tui.games.duel.rules import Duel
from arco_tui.games.rulebook import Rulebook
from arco_tui.games.side import SEATS
from arco_tui.ui.art.words import Words, wrapped
from arco_tui.ui.scenes.duel.reading import guide
from arco_tui.ui.scenes.duel.widgets import Portrait
from arco_tui.ui.screens.exhibitions.base import SetupScreen
from arco_tui.ui.screens.exhibitions.builder import BuilderScreen
from arco_tui.ui.screens.exhibitions.entrants import Entrant, entrants
from arco_tui.ui.text.content import content, paragraphs
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.forms import Picker, PushButton, Row
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.text_block import TextBlock


class Poster(HorizontalGroup):
    """A fighter, facing the other seat, with its name and stats at its back."""

    DEFAULT_CSS = """
    Poster { width: 1fr; height: 100%; }
    Poster Portrait { width: 1fr; height: 100%; }
    Poster Static {
        width: 21; height: 1fr; margin-bottom: 1; padding-left: 1; background: $sky;
        content-align-vertical: middle; text-wrap: nowrap; text-overflow: ellipsis;
    }
    """

    def __init__(self, seat: int) -> None:
        self._seat, self._stats, self._portrait = seat, Static(), Portrait()
        super().__init__(*(self._stats, self._portrait)[:: -1 if seat else 1])

    def show(self, entrant: Entrant) -> None:
        fighter = entrant.fighter
        self._portrait.value = entrant.figure._replace(facing=-1 if self._seat else 1)
        stats = [
            [(f"{name.title():10}", "dim"), (f"{points} ", "title"), ("■" * points, "accent")]
            for name, points in (asdict(fighter.stats) if fighter else {}).items()
        ]
        name = [(entrant.name, "bad bold" if entrant.fault else "title")]
        self._stats.update(paragraphs(name, "", *stats), layout=False)


class DuelSetupScreen(SetupScreen):
    DEFAULT_CSS = """
    DuelSetupScreen {
        #posters { height: 1fr; background: $sand; }
        #versus {
            width: 4; height: 1fr; margin-bottom: 1;
            background: $sky; content-align-vertical: middle;
        }
        #lower { height: 13; }
        Form { width: 40; }
        Form Row > .label { width: 15; }
        .about { width: 1fr; height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    DuelSetupScreen.-narrow #theirs { display: none; }
    """
    GAME = Duel
    INVITATION = "Fight!"

    def __init__(self) -> None:
        super().__init__()
        self._entrants = entrants(self.app.catalog)
        self._seats = [Picker(self._options(), start) for start in (None, "")]
        held = duel_rules(self.app.catalog).hand
        self._draw_seven = Picker([(f"Hold {held}", False), ("Draw 7, play out", True)])
        self._posters = [Poster(seat) for seat in SEATS]
        self._edit = PushButton("Edit", action="screen.edit")
        self._delete = PushButton("Delete", action="screen.delete")

    def compose_body(self) -> ComposeResult:
        versus = Static(content(" VS ", "base bold on accent"), id="versus")
        yield Horizontal(self._posters[0], versus, self._posters[1], id="posters")
        with Horizontal(id="lower"):
            yield from self.compose_form()
            yield TextBlock(id="yours", classes="about")
            yield TextBlock(id="theirs", classes="about")

    def compose_rows(self) -> ComposeResult:
        yield Row("Your fighter", self._seats[0])
        yield Row("Their fighter", self._seats[1])
        yield Row("Hand", self._draw_seven)
        yield PushButton("Build a new fighter", action="screen.build")
        yield self._edit
        yield self._delete

    def on_mount(self) -> None:
        self._show()
        if faults := [entrant.fault for entrant in self._entrants.values() if entrant.fault]:
            more = f" ({len(faults) - 1} more like it.)" if faults[1:] else ""
            self.app.say(f"{faults[0]}. The file is kept.{more}", "warning")

    def chosen(self) -> dict[str, Any]:
        own, other = map(self._entrant, SEATS)
        if fault := own.fault or other.fault:
            raise ArcoError(f"{fault}.")
        return {"fighters": (own.fighter, other.fighter), "draw_seven": self._draw_seven.value}

    def rulebook(self) -> Rulebook:
        return rulebook(self.app.catalog)

    def guide(self) -> Sequence[Words]:
        return guide(self.app.keymap)

    # The fighters to choose from

    def _options(self) -> list[tuple[Words, object]]:
        return [(entrant.name, key) for key, entrant in self._entrants.items()]

    def _entrant(self, seat: int) -> Entrant:
        return self._entrants[self._seats[seat].value]

    def _reload(self, yours: Path | None = None) -> None:
        """Read the saved fighters afresh, and give seat 0 the one in this file."""
        self._entrants = entrants(self.app.catalog)
        wanted = yours or self._seats[0].value, self._seats[1].value
        defaults = next(iter(self._entrants)), ""
        for picker, key, default in zip(self._seats, wanted, defaults, strict=True):
            picker.show(key if key in self._entrants else default, self._options())
        self._show()

    def action_build(self) -> None:
        self.app.push_screen(BuilderScreen(new_fighter(self.app.catalog), None, self._reload))

    def action_edit(self) -> None:
        own = self._entrant(0)
        if not own.fighter:
            raise ArcoError(own.fault or "Choose a fighter first.")
        fighter = own.fighter if own.file else replace(own.fighter, name=f"My {own.name}")
        self.app.push_screen(BuilderScreen(fighter, own.file, self._reload))

    def action_delete(self) -> None:
        own = self._entrant(0)
        if not (file := own.file):
            raise ArcoError("Only a fighter of your own can be deleted.")

        def delete() -> None:
            saved.delete(file)
            self._reload()

        answers = [Choice("Keep it"), Choice(f"Delete {own.name}", delete)]
        self.app.push_screen(Question("Delete?", "This cannot be undone.", answers))

    # Showing them

    def on_click(self, event: events.Click) -> None:
        for poster, picker in zip(self._posters, self._seats, strict=True):
            if event.widget and poster in event.widget.ancestors_with_self:
                picker.action_step(1)

    def on_select_changed(self) -> None:
        self._show()

    def _show(self) -> None:
        own = self._entrant(0)
        self._edit.label = content(
            f"{'Edit' if own.file else 'Copy'} {own.name}", "" if own.fighter else "faint"
        )
        self._delete.label = content(f"Delete {own.name}", "" if own.file else "faint")
        for seat, poster in enumerate(self._posters):
            poster.show(self._entrant(seat))
        self._describe()

    @on(events.DescendantFocus)
    @on(TextBlock.Resized)
    def _describe(self) -> None:
        """A narrow window has one panel, which follows the focus."""
        first, second = self.query(".about").results(TextBlock)
        borrowed = not second.display and self._seats[1].has_focus_within
        for panel, seat in ((first, int(borrowed)), (second, 1)):
            entrant, width = self._entrant(seat), panel.size.width
            text = entrant.described(self.app.catalog)
            panel.show([line for words in text for line in wrapped(words, width)], entrant.name)

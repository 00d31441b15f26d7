"""The Ruins on screen: it turns keys and clicks into moves."""

from collections.abc import Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.widgets import OptionList

from arco_tui.bots.coach import Advice
from arco_tui.engine.errors import ArcoError
from arco_tui.games.ruins.narrate import prospect
from arco_tui.games.ruins.view import FighterView, RuinsView
from arco_tui.ui.art.ruins.board import Board
from arco_tui.ui.art.ruins.camera import Focus
from arco_tui.ui.art.ruins.fighters import Figure, figure_of, hero_figure
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import PICKS, Hint, bind, bind_picks
from arco_tui.ui.scenes.ruins import captions, sums
from arco_tui.ui.scenes.ruins.aiming import WALKING, Aiming, Intent
from arco_tui.ui.scenes.ruins.beats import Beat, beats_of
from arco_tui.ui.scenes.ruins.board import BoardWidget
from arco_tui.ui.scenes.ruins.controls import ActionBar, RuinsControls, RuinsLog
from arco_tui.ui.scenes.ruins.overlays import terrain_of, with_intent, with_sight
from arco_tui.ui.scenes.ruins.panels import Roster
from arco_tui.ui.scenes.ruins.sidebar import RuinsSidebar
from arco_tui.ui.scenes.side import READING, Playback, SideScene
from arco_tui.ui.widgets.dialogs import Question, TextDialog
from arco_tui.ui.widgets.lists import Choice
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.text_block import TextBlock

_SHIFTS = {
    "left": (-1, 0),
    "right": (1, 0),
    "up": (0, -1),
    "down": (0, 1),
    "first": (-8, 0),
    "last": (8, 0),
    "page_up": (0, -8),
    "page_down": (0, 8),
}
_ORDERS = ("confirm", "pass", "fighter", "wine", "abilities", "sight")


class SumsDialog(TextDialog):
    DEFAULT_CSS = "SumsDialog .box { width: 76; }"


class RuinsScene(SideScene[RuinsView]):
    DEFAULT_CSS = """
    RuinsScene {
        #heading { height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; }
        #place { width: 1fr; color: $accent; text-style: bold; text-overflow: ellipsis; }
        #status { width: auto; padding-left: 1; }
        Grid { grid-size: 2; grid-columns: 1fr 25; grid-rows: 1fr 6; }
        BoardWidget, RuinsSidebar { height: 100%; }
        #lower { column-span: 2; }
    }
    .-wide.-tall RuinsScene {
        Grid { grid-columns: 1fr 42; grid-rows: 1fr 11; }
        RuinsSidebar { row-span: 2; }
        #lower { column-span: 1; }
    }
    """
    BINDINGS = [
        *bind_picks(),
        *(bind(name, f"shift{step}") for name, step in _SHIFTS.items()),
        bind("next", "cycle(1)"),
        bind("previous", "cycle(-1)"),
        *map(bind, (*_ORDERS, "zoom", "inspect", "rolls")),
    ]
    SECRET = False
    NEED_A_TURN = ("shift", "pick", *_ORDERS)

    aiming: Aiming

    def __init__(self, playable: bool) -> None:
        super().__init__(playable)
        self._playback = Playback[Beat](longest=4)
        self._figures: dict[int, Figure] = {}
        self._focus = Focus()
        self._whole = False
        self._scouting = False
        """Whether the light comes from the cursor rather than the fighter."""
        self._place, self._status = TextBlock(id="place"), TextBlock(id="status")
        self._board, self._sidebar = BoardWidget(), RuinsSidebar()
        self._controls, self._record = RuinsControls(), RuinsLog()

    def compose(self) -> ComposeResult:
        yield Horizontal(self._place, self._status, id="heading")
        yield Grid(self._board, self._sidebar, Vertical(self._controls, self._record, id="lower"))

    @property
    def actor(self) -> FighterView:
        return self.view.fighter(self.aiming.actor or 1)

    def changed(self, before: RuinsView | None) -> None:
        view = self.view
        if before and before.ruin == view.ruin and len(before.fighters) == len(view.fighters):
            self.aiming.take(view)
            self._playback.start(self.timeline, list(beats_of(before, self.snapshot.events)))
            if any(
                f.side == view.seat and f.hp < before.fighter(f.number).hp for f in view.fighters
            ):
                self.app.mash_guard.arm()
        else:
            self.aiming, self._scouting = Aiming(view), False
            self._playback.start(self.timeline, ())
            self._figures = {f.number: each for f in view.fighters if (each := self._figure_of(f))}
        self._focus = Focus(self.actor.at, (self.aiming.cursor, self.actor.at))

    def _figure_of(self, fighter: FighterView) -> Figure | None:
        if self.view.mode != "visit" or fighter.side:
            return figure_of(self.app.catalog, fighter.name, fighter.glyph)
        callings = self.snapshot.run.hero.id.split(":")[1:] if self.snapshot.in_run else []
        return hero_figure(self.app.catalog, *callings)

    # Drawing

    def redraw(self) -> None:
        view, aiming, beat = self.view, self.aiming, self._playback.beat
        intent = aiming.intent() if self.live and not beat else None
        self._place.show([view.ruin.name])
        seating = self.snapshot.seating
        self._status.show([captions.status(view, seating, self.playable)])
        self._board.show(board := self._picture(beat, intent).seen_from(seating.you or 0))
        self._sidebar.show(board, aiming, intent)
        self._controls.show_result(view, not beat, self.snapshot)
        if self.live:
            self._controls.show_choices(aiming, intent, self._scouting, seating)
        else:
            self._controls.show_legend(seating)
        self._record.show_log(*self.told_by(beat.shown if beat else None))
        if not beat:
            self._record.show_roll(view)

    def _picture(self, beat: Beat | None, intent: Intent | None) -> Board:
        view, actor = self.view, 0 if self.view.result else self.aiming.actor
        terrain = terrain_of(view, self.actor.at)
        board = Board(terrain, self._focus, self._whole, view.fighters, self._figures, actor)
        if beat:
            board = beat.shown_on(board, self._playback.progress)
            eye = board.fighters[self.actor.number - 1].at
            return board._replace(terrain=terrain_of(view, eye))
        board = with_intent(board, self.aiming, intent) if intent else board
        return with_sight(board, self.aiming.cursor) if self._scouting else board

    def guide(self) -> Sequence[Words]:
        return captions.guide(self.app.keymap, self.app.look.solid, self.snapshot.seating)

    def hints(self) -> Sequence[Hint]:
        if self.live:
            return super().hints()
        looking: list[Hint] = [("next", "fighter"), ("inspect", "inspect")] * self.waiting
        return [*looking, *READING, self._zoom_hint, ("rolls", "rolls")]

    def move_hints(self) -> Sequence[Hint]:
        return [
            ("next", "target"),
            (PICKS[: 1 + len(self.aiming.abilities)], "act"),
            ("back" if self.aiming.tool is not None else (), "put away"),
            ("pass", "wait"),
            ("fighter" if len(self.view.choices) > 1 else (), "fighter"),
            self._zoom_hint,
            ("inspect", "inspect"),
            *READING,
            ("sight", "sight off" if self._scouting else "sight"),
            ("rolls", "rolls"),
            ("abilities", "all actions"),
            ("undo", "undo"),
            ("tip", "tip"),
        ]

    @property
    def _zoom_hint(self) -> Hint:
        return "zoom", "close up" if self._whole else "whole map"

    # Pointing

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.app.look.solid if action == "zoom" else super().check_action(action, parameters)

    def _follow_cursor(self) -> None:
        self._focus = Focus(self.actor.at, (self.actor.at, self.aiming.cursor))
        self.redraw()

    def action_shift(self, across: int, down: int) -> None:
        x, y = self.aiming.cursor
        self.aiming.point((x + across, y + down))
        self._focus = Focus(keep=(self.aiming.cursor,))
        self.redraw()

    def action_cycle(self, step: int) -> None:
        if self.live:
            self.aiming.cycle(step)
        else:
            self.aiming.look_round(step)
        self._follow_cursor()

    def action_pick(self, tool: int) -> None:
        if self.aiming.choices and tool <= len(self.aiming.abilities):
            if tool == self.aiming.tool != WALKING:
                self.aiming.cycle(1)
            else:
                self.aiming.pick(tool)
            self._follow_cursor()

    def action_fighter(self) -> None:
        ready = [each.fighter for each in self.view.choices]
        self.aiming.choose(ready[(ready.index(self.aiming.actor) + 1) % len(ready)])
        self._follow_cursor()

    def action_wine(self) -> None:
        kinds = [each.kind for each in self.aiming.abilities]
        if "drink" not in kinds:
            raise ArcoError(f"{self.actor.name} has no wine.")
        self.action_pick(kinds.index("drink") + 1)

    def action_abilities(self) -> None:
        rows = [Choice("Move", partial(self.action_pick, WALKING))]
        for tool, each in enumerate(self.aiming.abilities, 1):
            note = each.aims[0].refusal or prospect(each.aims[0])
            rows.append(Choice(each.name, partial(self.action_pick, tool), note))
        self.app.push_screen(Question(self.actor.name, "", rows))

    def action_sight(self) -> None:
        self._scouting = not self._scouting
        self.redraw()

    def action_zoom(self) -> None:
        self._whole = not self._whole
        self._follow_cursor()

    def cancel(self) -> bool:
        selected = self.aiming.tool is not None or self._scouting
        self.aiming.tool, self._scouting = None, False
        return selected

    @on(Picture.Pointed, "BoardWidget")
    def _point_at_square(self, event: Picture.Pointed) -> None:
        if event.tag != self.aiming.cursor:
            self.aiming.point(event.tag)
            self.redraw()

    @on(Picture.Clicked, "BoardWidget")
    def _click_square(self, event: Picture.Clicked) -> None:
        if event.tag != self.aiming.cursor:
            self.aiming.point(event.tag)
        if (pointed := self.aiming.pointed) and self.aiming.may_hand_to(pointed):
            self.aiming.choose(pointed.number)
        else:
            self.action_confirm()
        self.redraw()

    @on(Picture.Clicked, "FighterCardPanel")
    def _click_card(self, event: Picture.Clicked) -> None:
        self._choose(event.tag)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(self.query_one(Roster).choices[event.option_index].value)

    def _choose(self, number: int) -> None:
        if self.aiming.may_hand_to(fighter := self.view.fighter(number)):
            self.aiming.choose(fighter.number)
        else:
            self.aiming.point_at(fighter)
        self._follow_cursor()

    @on(Picture.Pointed, "FighterCardPanel")
    def _point_at_card(self, event: Picture.Pointed) -> None:
        """So that a right click there inspects its fighter."""
        if event.tag:
            self.aiming.point_at(self.view.fighter(event.tag))
            self.redraw()

    def on_action_bar_picked(self, event: ActionBar.Picked) -> None:
        self.action_pick(event.tool)

    # Moving

    @on(events.Click, "#preview")
    def action_confirm(self) -> None:
        if not (self.live and (choices := self.aiming.choices)):
            return
        intent = self.aiming.intent()
        if not intent.move:
            raise ArcoError(f"{intent.words}.")
        if intent.move == choices.leave.move and choices.searches and not self.view.opened:
            answers = [Choice("Stay"), Choice("Leave", partial(self.send, intent.move))]
            self.app.push_screen(Question("Leave?", "You have opened no cache.", answers))
        else:
            self.send(intent.move)

    def action_pass(self) -> None:
        if self.aiming.choices:
            self.send(self.aiming.choices.wait)

    def advise(self, advice: Advice) -> None:
        answers = [Choice("Do that", partial(self.send, *advice.moves)), Choice("No, thanks")]
        self.app.push_screen(Question("The coach", f"{advice.labels[0]}.", answers))

    # Reading

    def action_inspect(self) -> None:
        fighter = self.aiming.pointed or self.actor
        self.app.push_screen(SumsDialog(fighter.name, sums.sheet(self.view, fighter)))

    @on(events.Click, "#roll")
    def action_rolls(self) -> None:
        self.app.push_screen(SumsDialog("The rolls, newest first", sums.all_rolls(self.view)))

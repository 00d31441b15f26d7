"""A camp: rest, or upgrade a card."""

from collections.abc import Sequence
from functools import cached_property, partial

from arco_tui.run.view import CampView, RunView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.page import Hint
from arco_tui.ui.legacy.theme import mix
from arco_tui.ui.legacy.voyage.picker import CardPicker
from arco_tui.ui.legacy.voyage.scenery import paint_shore, paint_standing
from arco_tui.ui.legacy.voyage.stage import OVERLAYS, StopStage, picker_hints
from arco_tui.ui.legacy.voyage.status import paint_figure
from arco_tui.ui.legacy.voyage.tableau import Deed, Tableau
from arco_tui.ui.legacy.widgets.choices import Choice
from arco_tui.ui.legacy.widgets.popup import Ask
from arco_tui.ui.legacy.words import Words

_STORY = (
    "You haul the ship up the sand and light a fire. "
    "There is time for one thing before the tide turns."
)
_FLAMES = (
    ("     .     ", "    (      ", "   ) )\\    ", "  ( /( )   ", "  )\\(_)/(  "),
    ("   '       ", "      )    ", "    /( (   ", "   ( )\\ )  ", "  (\\(_)/)  "),
    ("       .   ", "     (     ", "   (\\ )    ", "   ) )( (  ", "  (/(_)\\)  "),
)
_LOGS = "o=>-<=>-<=o"
_TENT = (
    "        |▶       ",
    "       /\\\\       ",
    "      /  \\\\\\     ",
    "     /    \\\\\\\\   ",
    "    /  /\\  \\\\\\\\  ",
    "   /  /  \\  \\\\\\\\ ",
    "_./__/    \\__\\\\\\\\",
)


class CampStage(StopStage[CampView]):
    @cached_property
    def tableau(self) -> Tableau:
        return Tableau(keymap=self.ui.keymap)

    def changed(self, before: RunView | None) -> None:
        super().changed(before)
        view, heals = self.view, self.stop.heals
        healed: Words = [
            "Heal ",
            (str(heals), "good bold"),
            f": from {view.hp} to {view.hp + heals} of {view.max_hp} HP.",
        ]
        nothing = "no card can be upgraded" * (not self.stop.upgradable)
        leave = partial(self.ask_to_leave, "You have neither rested nor trained.", "Sail on")
        deeds = [
            Deed("Rest", healed if heals else "You are unhurt, so it heals nothing.", self._rest),
            Deed("Train", "Upgrade a card, for the rest of the run.", self._train, nothing),
            Deed("Sail on", "", leave),
        ]
        self.tableau.tell(_STORY, deeds)
        self.focus = self.tableau
        if before is None and not heals and not nothing:
            self.tableau.move_to(1)

    def point_at(self, verb: str, index: int) -> None:
        if verb == "upgrade":
            self._train().point_at(index)
        elif verb in ("rest", "leave"):
            self.tableau.index = self.tableau.taken = 0 if verb == "rest" else 2

    def paint_room(self, canvas: Canvas) -> None:
        picture = self.tableau.paint_around(canvas, "Camp", (32, 9))
        shore = paint_shore(picture, 9, night=True)
        wide = shore.width >= 70
        row = shore.centred(62 if wide else 28, shore.height)
        tent, hero, fire = row.columns(28 * wide, 14, None)
        paint_standing(tent, _TENT, "land")
        paint_figure(hero, self.view.hero, "glad")
        flames = _FLAMES[self.ui.clock.beat(2) % len(_FLAMES)]
        for up, line in enumerate([_LOGS, *reversed(flames)]):
            style = mix("gold", "hp", up / len(flames)) if up else "stone"
            paint_standing(fire.part(0, 0, None, fire.height - up), [line], f"{style} bold")

    def hints(self) -> Sequence[Hint]:
        if self.picker:
            return picker_hints("upgrade")
        return [(("up", "down"), "option"), ("confirm", "choose"), *OVERLAYS]

    def _rest(self) -> None:
        if self.stop.heals or not self.stop.upgradable or not self.live:
            self.send("rest")
        else:
            answers = [Choice("Stay"), Choice("Rest anyway", partial(self.send, "rest"))]
            self.ui.open(Ask(self.ui, "Rest?", "It would heal nothing.", answers))

    def _train(self) -> CardPicker:
        self.ui.guard()
        return self.open_picker("Upgrade a card", "upgrade", self.stop.upgradable)

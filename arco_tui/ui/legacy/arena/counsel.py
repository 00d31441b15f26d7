"""Words of advice in a fight: a lesson's, a first-time hint, or the coach's line."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from arco_tui.games.arena.view import ArenaView
from arco_tui.ui.legacy.canvas import Canvas
from arco_tui.ui.legacy.glossary import highlighted
from arco_tui.ui.legacy.hints import HINTS, first_new, keyed
from arco_tui.ui.legacy.page import Hint, Page
from arco_tui.ui.legacy.seen import note_seen
from arco_tui.ui.legacy.widgets.popup import Popup
from arco_tui.ui.legacy.words import Words

if TYPE_CHECKING:
    from arco_tui.bots.coach import Tip
    from arco_tui.ui.legacy.arena.stage import ArenaStage


class Counsel:
    def __init__(self, stage: "ArenaStage") -> None:
        self.stage = stage
        self.words: tuple[Words, Words] = ("", "")
        """A heading and a text, shown while nothing is selected."""
        self._asked: ArenaView | None = None
        self._hint = ""

    def changed(self) -> None:
        stage, ui = self.stage, self.stage.ui
        if self._hint:  # it has been on show for a whole move
            note_seen(f"hint-{self._hint}")
        self.words, self._hint = ("", ""), ""
        if stage.player and stage.live and stage.sight.in_run and not stage.view.choice:
            self._hint = first_new(ui, _in_sight(stage.view, stage.player.can_undo))
        if self._hint:
            self.words = (
                [("Hint", "accent bold")],
                keyed(HINTS[self._hint], ui.keymap),
            )

    def ask(self) -> None:
        """The coach thinks on another thread, so the fight can go on meanwhile."""
        from arco_tui.bots.coach import tip

        stage = self.stage
        if stage.player and self._asked is not stage.view:
            stage.player.consult()
            self._asked, top = stage.view, stage.ui.top
            stage.ui.say("The coach is thinking…", "magic")
            stage.ui.work(partial(tip, stage.arena.clone()), partial(self._answer, stage.view, top))

    def _answer(self, view: ArenaView, top: Page, tip: "Tip") -> None:
        self._asked = None
        stage = self.stage
        if view is stage.view and stage.live and stage.ui.pages[-1:] == [top]:
            stage.ui.say("")
            stage.ui.open(TipPage(stage, tip))
            stage.ui.guard()


class TipPage(Popup):
    def __init__(self, stage: "ArenaStage", tip: "Tip") -> None:
        steps: list[Words] = [[(f"{n}. ", "key"), step] for n, step in enumerate(tip.steps, 1)]
        super().__init__(stage.ui, "Coach", [*steps, "", highlighted(tip.why)])
        self.stage, self.tip = stage, tip

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas.part(0, 0, None, canvas.height // 2 + 1))  # clear of the hand

    def hints(self) -> Sequence[Hint]:
        return [("confirm", "set up the first step"), ("back", "close")]

    def do_confirm(self) -> None:
        self.close()
        self.stage.set_up(self.tip.moves)
        self.ui.guard()


def _in_sight(view: ArenaView, can_undo: bool) -> Iterator[str]:
    enemies = [enemy for enemy in view.enemies if not enemy.gone]
    playable = [held for held in view.hand if held.plays]
    present: dict[str, object] = {
        "fight": True,
        "patience": view.turn == view.patience,
        **{die.mark: True for die in view.dice},
        "combo": any(held.combo for held in playable),
        "guard": any(enemy.guard_high or enemy.guard_low for enemy in enemies),
        "intent": any(intent.hits for enemy in enemies for intent in enemy.intents),
        "targets": len(enemies) > 1,
        "rung": any(held.card.rank > view.highest_rank for held in view.hand),
        "drop": any(held.drop for held in playable),
        "two-slots": any(len(held.card.slots) == 2 for held in playable),
        "poison": any(status.id == "poison" for status in view.hero.statuses),
        "posture": any(fighter.posture for fighter in (view.hero, *enemies)),
        "reroll": view.rerolls,
        "wine": view.wines,
        "undo": can_undo,
    }
    return (topic for topic, there in present.items() if there)

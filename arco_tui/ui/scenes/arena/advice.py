"""Advice in a fight: what a first-time hint could be about, and the coach's line."""

from collections.abc import Iterator, Sequence

from arco_tui.bots.coach import Tip
from arco_tui.games.arena.view import ArenaView
from arco_tui.ui.art.words import Words
from arco_tui.ui.keys import Hint
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.widgets.dialogs import TextDialog


class TipDialog(TextDialog):
    """At the top, clear of the hand. It answers True to have its first step set up."""

    DEFAULT_CSS = "TipDialog .box { dock: top; width: 100%; max-height: 50%; }"

    def __init__(self, tip: Tip) -> None:
        steps: list[Words] = [[(f"{n}. ", "key"), step] for n, step in enumerate(tip.steps, 1)]
        super().__init__("Coach", [highlighted(tip.why), "", *steps])

    def hints(self) -> Sequence[Hint]:
        return [("confirm", "set up the first step"), ("back", "close")]


def hint_topics(view: ArenaView, can_undo: bool) -> Iterator[str]:
    """What is on show, the most pressing first."""
    enemies = [enemy for enemy in view.enemies if not enemy.gone]
    playable = [held for held in view.hand if held.plays]
    outlooks = [outlook for held in playable for outlook in held.outlooks]
    present: dict[str, object] = {
        "fight": True,
        "patience": view.turn == view.patience,
        **{die.mark: True for die in view.dice},
        "combo": any(each.crowd == "lands" for each in outlooks),
        "enemy-combo": any(enemy.combo for enemy in enemies),
        "heckle": any(enemy.heckles for enemy in enemies),
        "gift": any(gift.reached for gift in view.gifts),
        "cue": any(each.cue for each in outlooks),
        "held": view.held_rungs,
        "guard": any(enemy.guard_high or enemy.guard_low for enemy in enemies),
        "intent": any(intent.hits for enemy in enemies for intent in enemy.intents),
        "targets": len(enemies) > 1,
        "rung": any(held.card.rank > view.highest_rank for held in view.hand),
        "drop": any(each.finisher for each in outlooks),
        "two-slots": any(len(held.card.slots) == 2 for held in playable),
        "poison": any(status.id == "poison" for status in view.hero.statuses),
        "posture": any(fighter.posture for fighter in (view.hero, *enemies)),
        "reroll": view.rerolls,
        "wine": view.wines,
        "undo": can_undo,
    }
    return (topic for topic, there in present.items() if there)

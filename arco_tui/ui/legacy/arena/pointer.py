"""What the mouse does in a fight: pointing, clicking, and dragging dice and cards."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arco_tui.ui.legacy.arena.stage import ArenaStage


class Pointer:
    def __init__(self, stage: "ArenaStage") -> None:
        self.stage = stage
        self.topic = ""
        """What is under the mouse, for the inspect key."""

    def point(self, topic: str) -> None:
        """A dragged die or card previews what dropping it here would do."""
        stage, selection = self.stage, self.stage.selection
        self.topic = topic
        kind, _, number = topic.partition(" ")
        match stage.ui.mouse.carrying, kind:
            case ("die", int(die)), "card" if not stage.picking:
                place = int(number)
                if len(stage.view.hand[place - 1].card.slots) == 1 and selection.fits(place, die):
                    selection.lay(place, die)
            case ("card", int(card)), "fighter":
                if card != selection.card:
                    selection.take_card(card)
                if int(number) in selection.targets:
                    selection.target = int(number)

    def touch_card(self, place: int) -> None:
        stage = self.stage
        if stage.picking:
            stage.picking.toggle(place)
        elif place == stage.selection.card:
            stage.do_confirm()
        else:
            stage.selection.take_card(place)

    def touch_die(self, place: int) -> None:
        if not self.stage.picking:
            self.stage.selection.take_die(place)

    def touch_fighter(self, who: int) -> None:
        stage, selection = self.stage, self.stage.selection
        if stage.picking or not selection.move or who not in selection.targets:
            stage.inspect(f"fighter {who}")
        elif who == selection.target:
            stage.do_confirm()
        else:
            selection.target = who

    def drop_on_card(self, place: int, carried: object) -> None:
        """A die that fills the card plays it, unless there is a target still to choose."""
        stage = self.stage
        match carried:
            case ("die", int(die)) if not stage.picking:
                stage.selection.lay(place, die)
                if len(stage.selection.targets) < 2:
                    stage.do_confirm()

    def drop_on_fighter(self, who: int, carried: object) -> None:
        selection = self.stage.selection
        aimed = who == selection.target or not selection.targets
        if who and aimed and carried == ("card", selection.card):
            self.stage.do_confirm()

"""The run as a game. While it hosts another, that one's moves are its moves."""

from collections.abc import Sequence

from arco_tui.content.catalog import Catalog
from arco_tui.engine.game import Event, Move
from arco_tui.engine.luck import Luck
from arco_tui.games.side import SideState
from arco_tui.run import chart_changes, choices, course, hosting, narrate, rewards, viewing
from arco_tui.run.checks import CHECKS
from arco_tui.run.events import RunEvent
from arco_tui.run.helm import ABANDONED, Helm
from arco_tui.run.scope import unmet
from arco_tui.run.state import RunSetup
from arco_tui.run.stops import SCENES, Camp, Picking, Question, Shop
from arco_tui.run.view import RunView

__all__ = ["Run", "RunSetup"]


class Run(Helm):
    name = "run"
    checks = CHECKS

    @property
    def scene(self) -> str:
        run = self.state
        if run.result:
            return "over"
        if run.hosting:
            return run.guest
        return SCENES[type(run.stop)] if run.stop else "map"

    @property
    def asking(self) -> bool:
        return (
            game.asking
            if (game := self.hosted)
            else isinstance(self.state.stop, Picking | Question)
        )

    def deal(self, setup: RunSetup) -> None:
        course.set_sail(self, setup)
        course.work(self)

    def adopt(self, catalog: Catalog) -> list[Event]:
        super().adopt(catalog)
        if not self.legal_moves():  # the new content leaves nothing to pick
            self.resume()
            course.work(self)
        return self.events

    def legal_moves(self) -> Sequence[Move]:
        if game := self.hosted:
            return game.legal_moves()
        return [] if self.state.result else choices.legal_moves(self)

    def read(self, text: str) -> Move:
        return game.read(text) if (game := self.hosted) else super().read(text)

    def resolve(self, move: Move) -> None:
        if game := self.hosted:
            game.push(move)
            self.overhear(game)
            if not game.state.result:
                return
            hosting.settle_if_over(self, game)
        else:
            choices.resolve(self, move)
        course.work(self)

    def can_take_back(self, events: Sequence[Event]) -> bool:
        if any(event.reveals for event in events):
            return False
        return game.can_take_back(events) if (game := self.hosted) else self.asking

    def view(self, seat: int = 0) -> RunView:
        return viewing.run_view(self, seat)

    def tell(self, event: Event, seat: int = 0) -> str:
        return self.tell_all([event], seat)[0]

    def tell_all(self, events: Sequence[Event], seat: int = 0) -> list[str]:
        guest, theirs = self.guest, [event for event in events if not _is_own(event)]
        told = iter(guest.tell_all(theirs, seat) if guest else ())
        return [narrate.tell(self.state, e) if _is_own(e) else next(told, "") for e in events]

    def label(self, move: Move) -> str:
        return game.label(move) if (game := self.hosted) else narrate.label(self.state, move)

    def refusal(self, words: list[str]) -> str:
        shop = self.state.stop
        if isinstance(shop, Shop):
            wares = {("buy", str(place)): ware for place, ware in enumerate(shop.wares, 1)}
            if ware := wares.get((words[0], " ".join(words[1:]))):
                return rewards.why_not_buy(self.state, ware)
            if words[0] == "remove":
                return rewards.why_not_remove(self.state, shop)
        if isinstance(camp := self.state.stop, Camp):
            for place, service in enumerate(choices.services(self.state, camp), 1):
                if words == ["choose", str(place)]:
                    return unmet(self.state, service.only)
        return ""

    def redeal(self, seat: int, luck: Luck) -> None:
        run = self.state
        if guest := self.guest:
            run.guest_state = imagined = guest.imagine(seat, luck).state
            if isinstance(imagined, SideState):
                imagined.levels = guest.state.levels  # a run's opponents stay the computer's
        run.floors = chart_changes.with_veils_redealt(run, luck)


def _is_own(event: Event) -> bool:
    return isinstance(event, RunEvent) or event == ABANDONED

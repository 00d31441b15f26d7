"""A log by ear: stepping through it by move, turn, fight or room, or following it live."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Literal

from arco_tui.content.catalog import Catalog
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Ended, Event
from arco_tui.games.arena import events as arena
from arco_tui.games.arena.view import ArenaView
from arco_tui.games.table import AnyTable
from arco_tui.journal.games import RUN
from arco_tui.journal.replay import Replay
from arco_tui.journal.seats import people, viewer
from arco_tui.journal.session import Session
from arco_tui.lines import questions, summary, voyage
from arco_tui.lines.brief_fight import FightTeller, worth_telling
from arco_tui.lines.console import Console, command
from arco_tui.lines.situation import in_play, situation
from arco_tui.lines.speech import sentence
from arco_tui.run.events import RunEvent
from arco_tui.run.view import RunView

Stride = Literal["move", "turn", "fight", "room"]

POLL_SECONDS = 0.5
_LANDMARKS = (RunEvent, Ended, arena.Left)
"""All that is told of a stretch that is skipped over."""
_NUMBERED = ("next turn", "next fight", "next room", "next move", "back", "take over")
_HELP = (
    "Type move, turn, fight or room to go on by that much. Enter goes on by the same again.",
    "Type back to go back by the same, or back room, say. Also start, end, or step and a number.",
    "Type look for the whole situation, or ask as in a game: hand, deck, map, or any name.",
    "Type summary, review for the coach's, or take over to play on from here in a copy.",
)


class Recital:
    """Tells the steps of a log, and answers questions about where it has got to."""

    def __init__(self, replay: Replay, console: Console, catalog: Catalog) -> None:
        self.replay, self.console, self.catalog, self.say = replay, console, catalog, console.say
        self.step, self.game = 0, self._game_at(0)
        self._fight, self._known = FightTeller(), list[str]()

    @property
    def seat(self) -> int:
        own = self.replay.header.terms.seat
        return viewer(self.game) if own is None else own

    @property
    def open_handed(self) -> bool:
        """Once two people's game is over, it has no secrets."""
        return bool(self.replay.result) and len(people(self.game)) > 1

    def jump(self, step: int) -> None:
        self.step, self.game = step, self._game_at(step)
        self._fight, self._known = FightTeller(), []
        if self.replay.header.game == RUN:
            moment = self.replay.moment_at(step)
            self.say(f"Step {step}, in act {moment.act}, on floor {moment.floor}.")
        self._tell_changes()

    def play_to(self, step: int, *, skipping: bool = False) -> None:
        path = self.replay.path
        for each in path[bisect_right(path, self.step) : bisect_right(path, step)]:
            self.step, self.game = each, self._game_at(each)
            self._tell_news(self.replay.steps[each].events, skipping)
            if (
                not skipping
                and self.game.scene == "arena"
                and each != step
                and not self.game.asking
            ):
                self._tell_changes()
        if skipping:
            self._fight, self._known = FightTeller(), []
        self._tell_changes()

    def answer(self, text: str) -> bool:
        if command(text) in ("look", "l"):
            seats = (self.seat, 1 - self.seat) if self.open_handed else (self.seat,)
            lines = situation(self.game, seats[0])
            lines += [
                line.replace("Your hand", "The other hand")
                for seat in seats[1:]
                for line in situation(self.game, seat)
                if line.startswith("Your hand")
            ]
        else:
            lines = questions.answer(self.game, self.seat, text)
        self.say(*lines)
        return bool(lines)

    def _tell_news(self, events: Sequence[Event], skipping: bool) -> None:
        seen = events if self.open_handed else [each.seen_by(self.seat) for each in events]
        told = self.game.tell_all(seen, self.seat)
        if skipping:
            told = [line for e, line in zip(seen, told, strict=True) if isinstance(e, _LANDMARKS)]
        elif not self.console.preferences.verbose:
            told = worth_telling(seen, told)
        self._fight.note(seen)
        self.say(*filter(None, told))

    def _tell_changes(self) -> None:
        playing, verbose = in_play(self.game), self.console.preferences.verbose
        view = playing.view(self.seat)
        if isinstance(view, ArenaView) and not verbose:
            self.say(*self._fight.changes(view, playing.state))
            return
        self._fight = FightTeller()
        now, before = situation(self.game, self.seat), self._known
        if isinstance(view, RunView) and (view.result or not verbose):
            now = [*now[:1] * (not view.result), voyage.standing(view)]
        self.say(*(line for line in now if line not in before))
        self._known = now

    def _game_at(self, step: int) -> AnyTable:
        game = self.replay.game_at(step)
        game.catalog = self.catalog  # for the keywords, which no log holds
        return game


class Stepper:
    def __init__(self, replay: Replay, console: Console, catalog: Catalog) -> None:
        if refusal := replay.why_withheld:
            raise ArcoError(refusal)
        self.replay, self.console, self.say = replay, console, console.say
        self.recital = Recital(replay, console, catalog)
        self.stride: Stride = "turn"

    def hold(self) -> Session:
        """Until the player takes over, which gives the copy to play, or leaves."""
        replay = self.replay
        self.console.forget_list()
        self.say(
            summary.heading(replay),
            *[f"It is sound up to step {replay.last}."] * bool(replay.damage),
        )
        self.say(*(f"{n}. {sentence(each)}" for n, each in enumerate(_NUMBERED, 1)))
        self.say("Enter goes on. Type help for more.")
        self.recital.jump(0)
        while True:
            try:
                if session := self._obey(self.console.hear()):
                    return session
            except ArcoError as error:
                self.console.refuse(error)

    def _obey(self, text: str) -> Session | None:
        words, recital, replay = command(text), self.recital, self.replay
        words = {str(n): each for n, each in enumerate(_NUMBERED, 1)}.get(words, words)
        match words.split():
            case [] | ["next" | "n"]:
                self._go_on()
            case [by] | ["next", by] if self._stride_by(by):
                self._go_on()
            case ["back" | "previous", *by] if not by or self._stride_by(" ".join(by)):
                recital.jump(self._before(recital.step))
            case ["start" | "first"]:
                recital.jump(0)
            case ["end" | "last"]:
                recital.jump(replay.path[-1])
            case ["step", number] if number.isdecimal() and int(number) <= replay.last:
                recital.jump(replay.path[bisect_right(replay.path, int(number)) - 1])
            case ["step", *_]:
                self.say(
                    f"This is step {recital.step}. Type step and a number up to {replay.last}."
                )
            case ["summary"]:
                self.say(*summary.sentences(replay, recital.step))
            case ["review"]:
                tell_review(replay, self.console, recital.catalog)
            case ["take", "over"] | ["takeover"]:
                taken = replay.take_over(recital.step, recital.catalog)
                self.say("You take over, in a copy that is not ranked.")
                return taken
            case ["help" | "h" | "?"]:
                self.say(*_HELP, f"Type {'menu or ' * self.console.has_menu}quit to leave.")
            case _ if not recital.answer(text):
                self.say("Type move, turn, fight, room, back, or help.")
        return None

    def _stride_by(self, word: str) -> bool:
        strides: tuple[Stride, ...] = ("move", "turn", "fight", "room")
        self.stride = next((each for each in strides if each == word), self.stride)
        return word in strides

    def _go_on(self) -> None:
        here, replay = self.recital.step, self.replay
        if here < replay.path[-1]:
            if self.stride == "fight":
                step = next((each for each in self._fights() if each > here), replay.path[-1])
            else:
                step = replay.after(here, self.stride)
            self.recital.play_to(step, skipping=self.stride in ("fight", "room"))
        if self.recital.step == replay.path[-1]:
            self.say("That is the end of the log.")

    def _before(self, here: int) -> int:
        if self.stride == "fight":
            return max((each for each in self._fights() if each < here), default=0)
        return self.replay.before(here, self.stride)

    def _fights(self) -> list[int]:
        """The steps at which they begin."""
        pairs = zip(self.replay.moments, self.replay.moments[1:], strict=False)
        return [now.step for was, now in pairs if now.scene == "arena" != was.scene]


def tell_review(replay: Replay, console: Console, catalog: Catalog) -> None:
    from arco_tui.lines import review  # the coach is slow to load

    if not replay.why_no_review:
        console.say_now("The coach is going through the run.")
    console.say(*review.in_sentences(*review.reviewed(replay, catalog)))


def follow(replay: Replay, console: Console, catalog: Catalog, welcome: Callable[[], bool]) -> None:
    """Tell a game as somebody else plays it, until it ends or the watcher goes back."""
    recital = Recital(replay, console, catalog)
    recital.jump(replay.path[-1])
    while not (replay.result or replay.damage):
        console.company.tell()
        line = console.listen(seconds=POLL_SECONDS)
        if not welcome():
            raise ArcoError("this game can no longer be watched")
        if replay.follow() and recital.step not in replay.path:
            console.say("That is taken back.")
            recital.jump(replay.path[-1])
        elif recital.step != replay.path[-1]:
            recital.play_to(replay.path[-1])
        if line is not None and command(line) in ("back", "leave"):
            return
        if line is not None and not (console.company.obey(command(line)) or recital.answer(line)):
            console.say("You are watching. Type look, say, who or back.")

"""The row over a match: the players, their clocks, the score, and whom the game waits for."""

from collections.abc import Sequence
from math import ceil
from time import monotonic
from typing import Any, NamedTuple, Self, cast

from arco_tui.games.side import SEATS, SideGame
from arco_tui.matches.seating import Seating, seating_of
from arco_tui.matches.update import Update
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.words import Span, Words, joined, shortened, width_of
from arco_tui.ui.screens.match.room import Room
from arco_tui.ui.widgets.picture import Picture
from arco_tui.ui.widgets.stands import Audience

LOW_CLOCK = 30
LEAST_NAME = 8


class Side(NamedTuple):
    name: str
    yours: bool
    to_move: bool
    rating: int | None = None
    seconds: int | None = None

    def words(self, width: int, right: bool) -> list[Span]:
        """The clock stands next to the middle. A long name pushes out the rating."""
        clock: list[Span] = []
        if self.seconds is not None:
            role = "bad" if self.seconds <= LOW_CLOCK else "title" if self.to_move else "dim"
            clock = [("{}:{:02}".format(*divmod(self.seconds, 60)), role + " bold" * self.to_move)]
        room = width - 2 - (width_of(clock) + 2) * bool(clock)
        name = shortened([(self.name, "accent bold" if self.yours else "title")], room)
        if self.rating is not None and width_of(name) + len(f" {self.rating}") <= room:
            name = (*name, (f" {self.rating}", "dim"))
        marker = ("▸ " if self.to_move else "  ", "focus")
        if right:
            return joined([clock, [marker, *name]], " ")
        return joined([[marker, *name], clock], "  ")


class Standing(NamedTuple):
    sides: Sequence[Side]
    series: Sequence[str]
    """Ways to give the score, the fullest first."""
    news: Sequence[Span]
    audience: Audience

    @classmethod
    def of(cls, update: Update, room: Room | None, audience: Audience) -> Self:
        seating, now = seating_of(update.game, update.terms, update.seat), monotonic()
        movers, sides = cast(SideGame[Any], update.game).movers, []
        for seat, name in enumerate(seating.names):
            side = Side(name, seat == seating.you, seat in movers)
            if room and (player := room.player(name)):
                seconds = ceil(player.clock.left(now)) if player.clock else None
                side = side._replace(rating=player.rating, seconds=seconds)
            sides.append(side)
        score = "{}–{}".format(*update.wins)
        series = [f"Game {update.number} of 3 · {score}", score] * (update.terms.best_of > 1)
        news = (
            _ending(update, seating, room)
            or _absence(seating, room)
            or joined([_turn(update, seating), _countdown(update, room)])
        )
        return cls(sides, series, news, audience)

    def middle(self, roomy: int, most: int) -> Words:
        """Past `roomy` the names are cut. What is said goes first, and who watches goes last."""
        if self.audience.said:
            both = joined([self.news, self.audience.words(most)])
            return both if width_of(both) <= most else self.audience.words(most)
        wordings = [joined([[(each, "ink")], self.news]) for each in self.series] or [[*self.news]]
        for each in wordings:
            watching = self.audience.words(roomy - width_of(each) - 3)
            if width_of(words := joined([each, watching])) <= roomy:
                return words
        fitting = (each for room in (roomy, most) for each in wordings if width_of(each) <= room)
        return next(fitting, self.news)


class MatchBar(Picture[Standing]):
    DEFAULT_CSS = "MatchBar { display: none; height: 1; padding: 0 1; background: $raised; }"

    def draw(self, canvas: Canvas, standing: Standing) -> None:
        sides = standing.sides
        clock = 7 * (sides[0].seconds is not None)
        whole = max(width_of(side.words(canvas.width, False)) for side in sides)
        roomy, tight = (canvas.width - 2 * each - 2 for each in (whole, 2 + LEAST_NAME + clock))
        words = standing.middle(roomy, max(roomy, tight))
        width = min(width_of(words), max(roomy, canvas.width - 2 * (6 + clock)))
        left, middle, right = canvas.columns(None, width, None, gap=1)
        middle.text(0, 0, words, cut=True)
        left.text(0, 0, sides[0].words(left.width, False), cut=True)
        right.text(0, 0, sides[1].words(right.width, True), align="right", cut=True)


def winner_in_words(update: Update, seating: Seating) -> Span:
    """Of a match that is over."""
    if update.outcome not in ("won", "lost"):
        return f"The match is {update.outcome}", "warn bold"
    if (winner := int(update.outcome == "lost")) == seating.you:
        return "You win the match", "gold bold"
    return f"{seating.names[winner]} wins the match", "title"


def _ending(update: Update, seating: Seating, room: Room | None) -> list[Span]:
    if update.outcome:
        others = (name for seat, name in enumerate(seating.names) if seat != seating.you)
        for name in others:
            if room and (player := room.player(name)) and player.ready:
                return [(f"{name} asks for a rematch", "focus")]
        return [winner_in_words(update, seating)]
    if not update.game.result:
        return []
    if room and (seconds := room.clocks_start_in(update.number + 1)):
        return [(f"Game {update.number + 1} starts in {ceil(seconds)} s", "warn bold")]
    return [("The next game is dealt", "ink")]


def _countdown(update: Update, room: Room | None) -> list[Span]:
    seconds = room.clocks_start_in(update.number) if room else None
    return [(f"clocks in {ceil(seconds)} s", "dim")] if seconds else []


def _absence(seating: Seating, room: Room | None) -> list[Span]:
    if not room:
        return []
    away = [name for name in seating.names if (player := room.player(name)) and player.away]
    if not away:
        return []
    parts: list[Words] = [[(f"{away[0]} is away" if len(away) == 1 else "Both are away", "warn")]]
    if room.paused and any((each := room.player(name)) and each.clock for name in away):
        parts.append([("clocks paused", "dim")])
    if room.claim_in:
        parts.append([(f"claim in {ceil(room.claim_in)} s", "dim")])
    elif room.claim_in is not None:
        parts.append([(room.app.keymap.label("back"), "key"), (" to claim", "title")])
    return joined(parts)


def _turn(update: Update, seating: Seating) -> list[Span]:
    movers = cast(SideGame[Any], update.game).movers
    if movers == SEATS and seating.you is None:
        return [("Both are choosing", "dim")]
    yours = [(" Your move ", "base bold on accent")] * (seating.you in movers)
    ahead = 1 - movers[0]
    if update.game.name == "duel" and len(movers) == 1 and seating.online and ahead != seating.you:
        return joined([yours, [(f"{seating.names[ahead]} has committed", "ink")]], " ")
    return yours or [(f"{seating.names[movers[0]]} to move", "dim")]

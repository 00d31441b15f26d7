"""The runs in a folder. Only each log's first and last lines are read."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from arco_tui.engine.game import Result
from arco_tui.journal import venue
from arco_tui.journal.errors import BadLine, LogError
from arco_tui.journal.folders import logs_in, runs_folder
from arco_tui.journal.format import (
    BOT,
    LATE,
    MODDED,
    RACE,
    RECOVERED,
    TAKEN_OVER,
    Header,
    Tally,
    Terms,
    for_seat,
    marks_of,
    stated_sum,
    unseal,
)
from arco_tui.journal.games import RUN
from arco_tui.journal.limits import LONGEST_LINE
from arco_tui.journal.reader import (
    GZIP,
    NO_STEPS,
    check_file,
    decode,
    opened,
    read_header,
    unpack,
)

_GLIMPSE = 8192


class Summary(Struct, frozen=True, kw_only=True):
    file: Path
    game: str = ""
    seed: str = ""
    hero: str = ""
    """Such as "duelist:warrior:fire"; empty in an exhibition."""
    name: str = ""
    tier: int = 0
    daily: str = ""
    """The date of a daily run."""
    result: Result | None = None
    score: int = 0
    act: int = 0
    floor: int = 0
    step: int = 0
    marks: tuple[str, ...] = ()
    ranked: bool = False
    """Whether it counts for records: a run played fairly and in time; of a daily, the first."""
    started: datetime
    played: datetime
    origin: str = ""
    problem: str = ""
    """Why the file cannot be opened, as far as its ends show."""
    season: int = 1
    seed_hidden: bool = False
    """Whether the seed is a server's secret still, and so is left empty here."""
    kit: str = ""
    edicts: tuple[str, ...] = ()
    challenge: str = ""
    terms: Terms = Terms()
    hp: tuple[int, int] | None = None
    """In a race."""
    forfeited: bool = False
    withheld: bool = False
    """Whether it is of a race that goes on, and so cannot be replayed yet."""
    begun_by_bot: bool = False
    """Not so of a player's game that was handed to a bot later, though that has the mark too."""

    @property
    def opens_tiers(self) -> bool:
        return self.ranked or (LATE in self.marks and venue.current.is_fair(self.marks))

    @property
    def is_try(self) -> bool:
        """Whether it is the player's own go at a daily: not a bot's, nor a copy taken over."""
        return bool(self.daily) and TAKEN_OVER not in self.marks and not self.begun_by_bot

    @property
    def unfinished(self) -> bool:
        """Whether it can be continued, which no copy of a server's match can."""
        return bool(self.game) and self.result is None and not self.terms.players

    @property
    def own_result(self) -> Result | None:
        """For the player whose log it is, where `result` speaks for seat 0."""
        return self.result and for_seat(self.result, self.terms.seat or 0)


class _Hero(Struct):
    archetype: str
    hat: str
    weapon: str
    name: str = ""
    kit: str = ""


class _Setup(Struct):
    """As much of any game's setup as a list shows, so that no game need be imported."""

    seed: str
    hero: _Hero | None = None
    tier: int = 0
    daily: str = ""
    edicts: tuple[str, ...] = ()
    challenge: str = ""


class _LastStep(Struct):
    step: int
    tally: Tally = Tally()
    at: datetime | None = None
    move: str = ""


_HEADER, _LAST_STEP = Decoder(Header[_Setup]), Decoder(_LastStep)


def summaries(folder: Path | None = None) -> list[Summary]:
    """Every log in the folder, the last played first. A bad file is listed with its `problem`."""
    found = sorted(map(summary, logs_in(folder or runs_folder())), key=lambda each: each.started)
    recovered = {each.origin for each in found if RECOVERED in each.marks}
    tried: dict[tuple[str, str], datetime] = {}
    for place, each in enumerate(found):
        if each.file.name in recovered:
            found[place] = replace(each, ranked=False, problem="is damaged, and was recovered")
        if each.is_try and tried.setdefault((each.daily, each.seed), each.started) != each.started:
            found[place] = replace(found[place], ranked=False)
    return sorted(found, key=lambda each: (each.played, each.started), reverse=True)


def summary(file: Path) -> Summary:
    """One log by itself, so a daily is taken for the first try."""
    found = with_secrets(file)
    may_yet_rank = found.game == RUN and not found.result and venue.current.is_fair(found.marks)
    if venue.current.hides_seed(found.seed, found.daily, may_yet_rank):
        withheld = RACE in found.marks and bool(venue.current.why_withheld(found.seed))
        return replace(found, seed="", seed_hidden=True, withheld=withheld)
    return found


def with_secrets(file: Path) -> Summary:
    """A summary that has its seed, whatever the venue would hide."""
    never = datetime.fromtimestamp(0, UTC)
    found = Summary(file=file, started=never, played=never)
    try:
        status = check_file(file)
        played = datetime.fromtimestamp(max(0, status.st_mtime), UTC)
        found = replace(found, started=played, played=played)
        head, tail = _ends(file, status.st_size)
        header = read_header(file, head, _HEADER)[0]
        found = _with_header(found, header)
        last = _last_step(file, tail)
    except LogError as error:
        return replace(found, problem=error.cause)
    except BadLine as error:
        return replace(found, problem=f"is damaged at its last line: {error}")
    now, marks = last.tally, tuple(dict.fromkeys((*found.marks, *last.tally.marks)))
    ranked = found.game == RUN and LATE not in marks and venue.current.is_fair(marks)
    found = replace(found, step=last.step, marks=marks, ranked=ranked, hp=now.hp)
    found = replace(found, played=last.at or found.played, forfeited=last.move == "forfeit")
    return replace(found, result=now.result, score=now.score, act=now.act, floor=now.floor)


def mods_would_unrank(file: Path) -> bool:
    """Whether going on with mods would cost this run its place in the records."""
    run = summary(file)
    return MODDED in venue.current.unranked and run.ranked and run.unfinished and not run.daily


def latest_unfinished(game: str | None = RUN, *, as_bot: bool = False) -> Summary | None:
    """What Continue opens: a run, or with `game=None` an exhibition too.

    The player is never handed a bot's game, unless by taking it over, nor a bot the player's.
    """
    recovered = set()
    for each in _latest_first():
        if RECOVERED in each.marks:
            recovered.add(each.origin)
        players_own = BOT not in each.marks or TAKEN_OVER in each.marks
        wanted = game in (None, each.game) and (BOT in each.marks if as_bot else players_own)
        if wanted and each.unfinished and each.file.name not in recovered:
            return each
    return None


def latest() -> Summary | None:
    return next((each for each in _latest_first() if each.game), None)


def _latest_first() -> Iterator[Summary]:
    def changed(file: Path) -> tuple[int, str]:
        try:
            return file.stat().st_mtime_ns, file.name
        except OSError:
            return 0, file.name

    return map(summary, sorted(logs_in(runs_folder()), key=changed, reverse=True))


def _with_header(found: Summary, header: Header[_Setup]) -> Summary:
    setup = header.setup
    if hero := setup.hero:
        found = replace(found, hero=f"{hero.archetype}:{hero.hat}:{hero.weapon}", name=hero.name)
        found = replace(found, kit=hero.kit)
    found = replace(found, edicts=setup.edicts, challenge=setup.challenge)
    found = replace(found, seed=setup.seed, tier=setup.tier, daily=setup.daily)
    found = replace(found, game=header.game, started=header.started, origin=header.origin)
    found = replace(found, begun_by_bot=BOT in header.marks)
    return replace(found, marks=marks_of(header), season=header.season, terms=header.terms)


def _ends(file: Path, size: int) -> tuple[bytes, bytes]:
    """Enough of the file's start to hold the header, and of its end to hold a whole step."""
    with opened(file) as stream:
        head = stream.read(reach := _GLIMPSE)
        if head.startswith(GZIP):
            data = unpack(file, head + stream.read())
            return data, data[-3 * LONGEST_LINE :]
        if b"\n" not in head:
            head += stream.read(LONGEST_LINE - reach)
        while True:
            stream.seek(max(0, size - reach))
            tail = stream.read(reach)
            if len(_last_lines(tail)) > 3 or reach >= min(size, 3 * LONGEST_LINE):
                return head, tail
            reach *= 8


def _last_lines(tail: bytes) -> list[bytes]:
    """A torn line, a whole one, the one that its checksum starts from, and a part of another."""
    lines: list[bytes] = []
    while len(lines) < 4 and (tail := tail.rstrip()):
        tail, _, line = tail.rpartition(b"\n")
        lines.insert(0, line)
    return lines


def _last_step(file: Path, tail: bytes) -> _LastStep:
    lines = _last_lines(tail)
    if len(lines) < 2:
        raise LogError(file, NO_STEPS)
    try:
        unseal(lines[-1], stated_sum(lines[-2]))
    except BadLine:
        if tail.endswith(b"\n"):
            raise
        if len(lines) < 3:
            raise LogError(file, NO_STEPS) from None
        lines.pop()  # torn
        unseal(lines[-1], stated_sum(lines[-2]))
    return decode(_LAST_STEP, lines[-1])

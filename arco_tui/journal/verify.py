"""Checking a log: that it is whole, and that today's rules would have written it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast, get_args

from msgspec import Struct

from arco_tui.content.catalog import Catalog
from arco_tui.content.stored import definition_faults
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import Ended, Event
from arco_tui.engine.text import quoted
from arco_tui.games.side import Concession, SideGame, conceding
from arco_tui.games.table import AnyTable, Defined
from arco_tui.journal.errors import BadLine, LogError
from arco_tui.journal.format import ABANDON, Header, Step, rules_version
from arco_tui.journal.position import Position
from arco_tui.journal.reader import Log
from arco_tui.journal.tally import tally


class Verdict(Struct, frozen=True):
    steps: int
    replayed: int
    """How many were made under today's rules, and so were played again."""


def verify(file: Path, catalogs: Sequence[Catalog]) -> Verdict:
    """Raises `LogError` at the first thing wrong. Today's rules are any of these catalogs'."""
    log = Log(file)
    verdict = _judge(log, catalogs)
    if log.torn:
        last = len(log.steps) - 1
        raise LogError(file, f"ends in a torn line; play can go on from step {last}")
    return verdict


@contextmanager
def suspecting(file: Path, catalog: Catalog) -> Iterator[None]:
    """Around play from a log. If that breaks, and the log does not hold, this says where.

    Verifying takes too long to do first. If the log holds, the fault is the game's, and is raised.
    """
    try:
        yield
    except (LogError, OSError):
        raise
    except Exception:
        _judge(Log(file), [catalog])
        raise


def _judge(log: Log, catalogs: Sequence[Catalog]) -> Verdict:
    Position.at_end(log)
    if log.damage:
        raise log.damage
    today = {rules_version(catalog.fingerprint): catalog for catalog in catalogs}
    position, replayed = Position(log.header), 0
    for step in log.steps:
        try:
            if catalog := today.get(step.rules or position.rules):
                game = position.game.clone()
                game.catalog = catalog
                _play_again(game, step, log.header)
                replayed += 1
            position.fold(step)
            _check_definitions(step, position.game)
            if step.tally != tally(position.game, position.marks):
                raise BadLine("its tally is not what its events come to")
        except Exception as error:  # a forged state can break the rules in any way at all
            why = error if isinstance(error, BadLine | ArcoError) else "no game has it"
            cause = f"does not hold at step {step.step}: {why} (line {log.line_of(step.step)})"
            raise LogError(log.file, cause) from None
    return Verdict(len(log.steps), replayed)


def _check_definitions(step: Step[Event], game: AnyTable) -> None:
    for event in step.events:
        for each in event.definitions if isinstance(event, Defined) else ():
            for fault in definition_faults(each, game.state.lore):
                raise BadLine(f"in the {each.table()} {quoted(each.id)}, {fault}")


def _play_again(game: AnyTable, step: Step[Event], header: Header[Any]) -> None:
    events: Sequence[Event] = ()
    undoable, what = False, f"the move {quoted(step.move)}"
    if not step.step:
        events, what = game.open(header.setup), "the setup"
    elif step.rules:
        events, what = game.adopt(game.catalog), "the change of rules"
    elif step.move == ABANDON:
        events = [Ended("abandoned")]
    elif isinstance(game, SideGame) and step.move in get_args(Concession):
        events = conceding(int(Ended("won") in step.events), cast(Concession, step.move))
    elif step.back is None and not step.mark:
        events = game.play(step.move)
        undoable = not game.result and game.can_take_back(events)
    if tuple(events) != step.events:
        raise BadLine(f"{what} gives other events")
    if undoable != step.undoable:
        raise BadLine(f"{what} {'can' if undoable else 'cannot'} be undone")

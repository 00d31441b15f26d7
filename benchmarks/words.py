"""How many words the plain mode prints for each arena turn, over whole runs by a bot.

python benchmarks/words.py [--runs N] [--bot NAME] [--verbose] [--transcripts DIR]

Every word that a run prints counts, from its greeting to its last line, and the number of a choice
is a word too. Each run is heard twice: with every move given in one line, and by numbers alone,
which opens each list and question on the way to the move.
"""

import argparse
import os
import re
from collections.abc import Iterator
from io import BytesIO, StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from arco_tui.bots.players import BOTS
from arco_tui.content.loader import builtin
from arco_tui.engine.luck import Luck
from arco_tui.games.arena.events import TurnBegan
from arco_tui.journal.session import Session
from arco_tui.lines import plain_mode
from arco_tui.lines.chooser import Chooser
from arco_tui.lines.console import Console
from arco_tui.lines.conversation import Conversation
from arco_tui.lines.listening import Input
from arco_tui.matches.client import LocalClient
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import random_hero

WAYS = ("in one line", "by numbers")


class Typist(Input):
    def __init__(self, sink: StringIO) -> None:
        super().__init__(BytesIO())
        self.sink, self.lines = sink, iter(list[str]())

    def read(self, waiting: bool = False, seconds: float | None = None) -> str:
        line = next(self.lines)
        self.sink.write(f"> {line}\n")
        return line


def played(setup: RunSetup, bot: str) -> tuple[list[str], int, str]:
    """A whole run's moves, its arena turns and its result."""
    run, player, moves, turns = Run.start(builtin(), setup), BOTS[bot](setup.seed), [], 0
    while not run.result:
        moves.append(str(player.choose(run)))
        turns += sum(type(event) is TurnBegan for event in run.play(moves[-1]))
    return moves, turns, run.result


def by_numbers(moves: list[str], chooser: Chooser) -> Iterator[str]:
    """The last number gives way to the move's text, as it might take the other of two like dice."""
    for move in moves:
        wanted = next(each.likeness for each in chooser.all if each.move == move)
        while number := next(
            (
                n
                for n, entry in chooser.offered.items()
                if wanted in (e.likeness for e in entry.group)
            ),
            0,
        ):
            yield str(number)
        chooser.counting = True
        yield move


def transcript(setup: RunSetup, moves: list[str], way: str, verbose: bool) -> str:
    with TemporaryDirectory() as home:  # so that every run hears its laurels, as a first one does
        os.environ["ARCO_HOME"] = home
        session, sink = Session.create(builtin(), Run, setup, sync=False), StringIO()
        console = Console(typist := Typist(sink), sink)
        console.preferences.verbose = verbose
        with LocalClient(session) as client:
            talk = Conversation(client, console)
            typist.lines = by_numbers(moves, talk.chooser) if way == "by numbers" else iter(moves)
            talk.hold()
        plain_mode.say_what_next(session, plain_mode.look_ahead(session, console), console)
    return sink.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=6)
    parser.add_argument("--bot", choices=BOTS, default="greedy")
    parser.add_argument("--verbose", action="store_true")
    parser.add_argument("--transcripts", type=Path)
    asked = parser.parse_args()
    totals, all_turns = dict.fromkeys(WAYS, 0), 0
    for seed in (f"words {number}" for number in range(asked.runs)):
        setup = RunSetup(seed=seed, hero=random_hero(builtin(), Luck(seed, "hero")))
        moves, turns, result = played(setup, asked.bot)
        words = {}
        for way in WAYS:
            heard = transcript(setup, moves, way, asked.verbose)
            words[way] = len(re.sub(r"(?m)^> .*", "", heard).split())
            totals[way] += words[way]
            if asked.transcripts:
                (asked.transcripts / f"{seed} {way}.txt").write_text(heard)
        all_turns += turns
        print(f"{seed}, {result} in {turns} turns: {rates(words, turns)}")
    print(f"In all: {rates(totals, all_turns)}")


def rates(words: dict[str, int], turns: int) -> str:
    return ", ".join(f"{count / turns:.0f} {way}" for way, count in words.items())


if __name__ == "__main__":
    main()

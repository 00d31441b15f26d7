"""Facts about the names that logs, mods and accounts hold."""

from typing import Any

from arco_tui.content.kinds import KINDS
from arco_tui.content.language import words
from arco_tui.engine.game import Move
from arco_tui.games.arena import agenda
from arco_tui.games.table import Defined
from arco_tui.hosting.accounts import Profile
from arco_tui.journal import format
from arco_tui.journal.games import GAMES, RUN, event_types, game_type
from arco_tui.run import course
from tests.promises.shapes import shape

EFFECT_WORDS = ("VERBS", "ATTRIBUTES", "COUNTERS", "TESTS", "AIMS", "SPANS", "LIMITS", "TRIGGERS")
EFFECT_WORDS += ("STATUS_COUNTERS", "STATUS_TESTS")


def stored_names():
    kinds = [("header", format.Header[Any]), ("step", format.Step[Any]), ("profile", Profile)]
    kinds += [(f"setup {name}", game_type(name).setup_type) for name in GAMES]
    kinds += [("event", kind) for kind in event_types(RUN) if kind is not Defined]
    kinds += [("definition", kind) for kind in KINDS.values()]
    game_type("arena")  # every game's moves are imported by now
    kinds += [(f"move {_game_of(kind)}", kind) for kind in _moves(Move)]
    for path, kind in kinds:
        yield from shape(path, kind, stored=True)
    # The definitions are listed above, under a shorter path.
    yield from (fact for fact in shape("event", Defined, stored=True) if "[]<" not in fact[0])
    yield from ((f"stage arena '{name}'", "stored") for name in agenda.COURSE | agenda.STAGES)
    yield from ((f"stage run '{name}'", "stored") for name in course.STAGES)
    for name, value in vars(format).items():
        if name.isupper() and name[0] != "_" and isinstance(value, str):
            yield f"log word {name}", f"is '{value}'"  # the marks, and the session's own moves
    for table in EFFECT_WORDS:
        yield from ((f"effect {table.lower()} '{w}'", "stored") for w in getattr(words, table))


def content_ids(catalog):
    return [(f"{each.table()} {each.id}", "built in") for each in catalog]


def _moves(kind):
    for child in kind.__subclasses__():
        if child.__module__.startswith("arco_tui."):
            yield from _moves(child) if child.__subclasses__() else [child]


def _game_of(move):
    return next((part for part in move.__module__.split(".") if part in (*GAMES, "arena")), "any")

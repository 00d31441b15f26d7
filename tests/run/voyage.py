"""A run set down in the midst of an effect, with numbers that do not follow the game's tuning."""

from functools import cache

from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.kit import RareDie
from arco_tui.content.schemas.voyage import Scoring, Service, tuning
from arco_tui.run import course
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import parse_hero
from arco_tui.run.state import Task
from tests.scene import NUMBERS

LEARNED = tuple(id for id, combo in builtin().all(Combo).items() if not combo.classic)

_NUMBERS = NUMBERS | {"flasks": 3, "rest": 30, "packs": 3, "classic_chance": 50}
_NUMBERS |= {"repertoire": 6, "levels": 1, "score": Scoring(2000, 10000, 10, 200)}
_OWN = [
    Service(id="drill", name="Drill", at="camp", only="can_rehearse", effect="rehearse"),
    Service(id="anvil", name="Anvil", at="camp", effect="repeat 2:reforge"),
    Service(id="coach", name="Coach", at="shop", price=50, only="can_rehearse", effect="rehearse"),
    Service(id="smith", name="Smith", at="shop", price=20, effect="reforge"),
    RareDie(id="heavy", name="Heavy Die", faces=(6, 5, 4, 4, 3, 2), immune=("freeze",)),
]


@cache
def pinned():
    kept = [each for each in builtin() if not isinstance(each, Service)]
    own = [each.finished(builtin()) for each in _OWN]
    return Catalog([*kept, *own, replace(tuning(builtin()), **_NUMBERS)], builtin().named)


def changed(*definitions, **numbers):
    catalog = pinned()
    return Catalog([*catalog, *definitions, replace(tuning(catalog), **numbers)], catalog.named)


def start(effect="", seed="rooms", hero="duelist:warrior:fire", catalog=None, tier=0, **state):
    catalog = catalog or pinned()
    run = Run.start(catalog, RunSetup(seed=seed, hero=parse_hero(catalog, hero), tier=tier))
    for name, value in state.items():
        setattr(run.state, name, value)
    return carry_out(run, effect)


def carry_out(run, effect):
    run.then(Task("effect", "Test", effect))
    course.work(run)
    return run


def choose(run, words):
    """Make the first move whose label has these words."""
    return run.play(next(move for move in run.legal_moves() if words in run.label(move)))


def moves(run):
    return [str(move) for move in run.legal_moves()]


def win_fight(run):
    while run.scene == "arena":
        fight = run.hosted.state
        fight.hero.hp = fight.hero.entry_hp
        for foe in fight.fighters[1:]:
            foe.marks = {"poison": 9999}
        run.play("done" if "done" in moves(run) else "pass")


def move_on(run):
    while run.scene not in ("map", "over"):
        win_fight(run)
        if not run.result and run.scene != "map":
            listed = [move for move in moves(run) if not move.startswith("drink")]
            run.play(listed[-1])

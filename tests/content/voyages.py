"""A run in which one effect is carried out on the spot."""

from arco_tui.content.loader import builtin
from arco_tui.run import course
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import Hero
from arco_tui.run.state import Task


def voyage(effect="", *, callings=("warrior", "fire"), tier=0, seed="voyage"):
    run = Run.start(builtin(), RunSetup(seed=seed, hero=Hero("duelist", *callings), tier=tier))
    return befall(run, effect)


def befall(run, effect):
    run.then(Task("effect", "Test", effect))
    course.work(run)
    return run


def prices(run):
    """Of all that a shop sells."""
    return [ware.price for ware in befall(run, "shop").state.stop.wares]


def rested(run):
    """The HP that a camp gives back to a hero who has 1."""
    befall(run, "lose_hp|999, camp").play("rest")
    return run.state.hp - 1

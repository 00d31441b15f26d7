from msgspec.structs import replace

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.voyage import Event, Option
from arco_tui.engine.luck import Luck
from arco_tui.run import chart_changes
from arco_tui.run.chart import acts, chart_act
from arco_tui.run.events import Decreed
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import suggested
from tests.run.voyage import changed

SIDE_ROOMS = {"tavern", "duel", "ruins"}
SEEDS = [f"seed {number}" for number in range(40)]


def sail(seed, first_voyage, catalog=None):
    setup = RunSetup(seed=seed, hero=suggested(builtin()), first_voyage=first_voyage)
    return Run.start(catalog or builtin(), setup)


def kinds(run):
    return {spot.kind for floor in run.state.floors for spot in floor}


def test_act_one_has_no_side_game_even_behind_an_imagined_veil():
    for seed in SEEDS:
        run = sail(seed, True)
        assert kinds(run).isdisjoint(SIDE_ROOMS)
        assert kinds(run.imagine(0, Luck(seed))).isdisjoint(SIDE_ROOMS)


def test_later_acts_are_the_seeds_own():
    for act in acts(builtin())[1:]:
        charted = chart_changes.chart_for(builtin(), sail("salt", True).state, act)
        assert charted == chart_act(builtin(), "salt", act)


def test_an_ordinary_run_has_the_seeds_own_chart_and_no_decree():
    runs = [sail(seed, False) for seed in SEEDS]
    for seed, run in zip(SEEDS, runs, strict=True):
        assert run.state.floors == chart_act(builtin(), seed, acts(builtin())[0])
        assert not any(isinstance(event, Decreed) for event in run.events)
    assert set().union(*map(kinds, runs)) >= SIDE_ROOMS


def test_no_event_leads_to_one_however_many_scenes_away():
    options = (Option("Again", "event|alley"), Option("Follow", "chance 50:event|duel_door"))
    alley = Event(id="alley", options=options)
    street = replace(alley, id="street", acts=(1,), options=(Option("On", "event|alley"),))
    catalog = changed(alley, street)
    first, other = (
        chart_changes.events_in(catalog, sail("a", on, catalog).state) for on in (True, False)
    )
    assert set(other) - set(first) == {"street"}

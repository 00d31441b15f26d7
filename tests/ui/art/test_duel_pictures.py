import pytest

from arco_tui.games.duel.rules import Duel, DuelSetup
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.duel import ring
from arco_tui.ui.art.duel.frames import Stretch, stretches
from tests.games.duel.sparring import Spar
from tests.games.duel.test_exchange import TABLE


def test_the_bars_of_the_worked_case():
    clash = Spar().exchange("jab", "straight").state.last
    assert stretches(clash, 0) == [Stretch("startup", 0, 2, 2), Stretch("recovery", 2, 5, 3)]
    assert stretches(clash, 1) == [Stretch("startup", 0, 3, 3), Stretch("hitstun", 3, 8, 6)]


def test_the_bars_end_as_far_apart_as_the_advantage():
    for ann, bob, reason, _, advantage in TABLE:
        clash = Spar().exchange(ann, bob).state.last
        if any(advantage):
            ends = [stretches(clash, seat)[-1].end for seat in (0, 1)]
            assert ends[1] - ends[0] == advantage[0] - advantage[1], reason


@pytest.mark.parametrize("size", [(48, 39), (88, 24), (80, 70)])
def test_the_fighters_keep_their_sides_in_a_ring_of_any_shape(catalog, monkeypatch, size):
    view, spots = Duel.start(catalog, DuelSetup(seed="")).view(), {}
    monkeypatch.setattr(
        ring, "paint_figure", lambda _, x, figure, catalog: spots.update({figure.facing: x})
    )
    ring.paint_ring(Canvas(*size, True), view, 1, catalog, 1)
    assert size[0] / 5 < spots[1] < size[0] / 2 < spots[-1] < size[0] * 4 / 5

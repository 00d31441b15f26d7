"""A run with people in its stands, as its player and its watcher see it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arco_tui.matches import messages as m
from arco_tui.ui.art.spectators import Gap, Spectator, seated
from arco_tui.ui.art.words import cells, width_of
from arco_tui.ui.screens.navigation import Play
from tests.ui.screens.meeting import hall as hall
from tests.ui.screens.meeting import screen_of

SPECTATORS = st.builds(
    Spectator, st.sampled_from(["Bo", "B" * 20, "海" * 10]), st.sampled_from(["", *m.SHOUTS])
)


@given(st.lists(SPECTATORS, max_size=8), st.integers(10, 90), st.integers(10, 90))
def test_no_name_or_shout_runs_into_another_or_a_fighter(spectators, end, seam):
    seats = seated(spectators, [Gap(10, end, seam)])
    assert seats or not spectators or end < 26
    names = [x for seat in seats for x in range(seat.left, seat.left + width_of(seat.name))]
    shouts = [x for s in seats for x in range(s.shout_left, s.shout_left + len(s.shout))]
    for columns in names, shouts:
        assert len(set(columns)) == len(columns)
        assert all(10 <= x < end for x in columns)
    assert all(cells(s.name)[seam - s.left] for s in seats if 0 <= seam - s.left < width_of(s.name))


@pytest.mark.parametrize("colours", ["sixteen_colours", "true_colour"])
async def test_a_watcher_sits_in_the_arena_and_shouts_from_there(hall, colours, request):
    request.getfixturevalue(colours)
    ada, bo = hall.come("Ada"), hall.come("[b]Bo")
    session = hall.start(ada.lobby, seed="salt")
    session.play("go 1")
    async with screen_of(ada, Play(session)) as game:
        assert "y say" not in game.text
        bo.ask(m.Watch(ada.id))
        await game.sees("[b]Bo watching")
        room = game.scene.region
        bo.ask(m.Say("Again! Again!"))
        await game.sees("[b]Bo: Again! Again!")
        await game.settle()
        ring = "\n".join(game.lines[2:7])
        assert "[b]Bo" in ring
        assert "Again! Again!" in ring
        assert (game.scene.region, game.app.focused) == (room, game.scene)
        await game.press("y", "1")
        assert bo.news[-1].words == "Hail!"


async def test_a_watcher_joins_the_stands_cheers_and_leaves(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    with hall.start(ada.lobby):
        async with screen_of(bo) as game:
            await game.click("Watch others")
            await game.press("enter")
            assert ada.status.stands == ("Bo",)
            await game.press("y", "1")
            await game.sees("You: Bravo!")
            assert ada.news == [m.Said("Bo", "Bravo!", True)]
            assert "You: Bravo!" in (await game.resize((140, 40))).splitlines()[0]
            await game.press("escape")
            assert not ada.status.stands


async def test_an_exhibition_against_the_computer_has_stands_too(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    async with screen_of(ada, Play(hall.start(ada.lobby, "tavern"))) as game:
        bo.ask(m.Watch(ada.id))
        bo.ask(m.Say("Bravo!"))
        await game.sees("Bo: Bravo!")
        await game.press("escape", "y", "1")  # past the offer of a guided game
        assert bo.news[-1].words == "Hail!"

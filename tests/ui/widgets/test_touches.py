"""A finger, as the web page reports it."""

import pytest
from textual import events
from textual.geometry import Offset

from arco_tui.journal.replay import Replay
from arco_tui.ui.screens.navigation import Open, Play
from tests.journal import logs
from tests.ui.driving import driving
from tests.ui.voyage.test_building import at, faces, in_yard


@pytest.fixture(autouse=True)
def in_a_browser(monkeypatch):
    monkeypatch.setenv("TERM_PROGRAM", "arco-web")


def finger(kind, place, tap=False, rested=False):
    return kind(None, *place, 0, 0, 1, tap, True, rested)


async def tap(game, place):
    game.time += 1
    return await game.send(finger(events.MouseDown, game.find(place), tap=True))


async def slide(game, start, end, rested=False):
    game.time += 1
    steps = (events.MouseDown, start), (events.MouseMove, end), (events.MouseUp, end)
    return await game.send(*(finger(*step, rested=rested) for step in steps))


async def test_an_island_is_read_by_one_tap_and_sailed_to_by_another_and_a_die_is_dragged(catalog):
    with logs.run(catalog) as session:
        async with driving(Play(session)) as game:
            await tap(game, "1†")
            await tap(game, "2†")
            assert session.game.scene == "map"
            await tap(game, "2†")
            assert session.game.scene == "arena"

            _, card, die, *_ = next(m for m in map(str, session.moves()) if "play" in m).split()
            start = game.scene.tray.dice[int(die) - 1].region.offset + Offset(1, 1)
            await slide(
                game, start, game.scene.hand.cards[int(card) - 1].region.offset + Offset(2, 2)
            )
            if game.scene.selection.targets[1:]:
                await tap(game, session.game.view().game.enemies[0].name)
            assert Replay(session.file).steps[-1].move.startswith(f"play {card} {die}")


async def test_a_face_is_reforged_by_taps():
    async with in_yard("reforge", dice=1) as game:
        await tap(game, at(game, 0, 0))
        assert "What will the 1 become?" in await tap(game, at(game, 0, 0))
        for _ in range(2):
            await tap(game, at(game, 1, 5))
        assert faces(game) == [(2, 3, 4, 5, 6, 6)]


async def test_a_swipe_scrolls_a_list_and_a_rested_finger_only_points(catalog):
    async with driving(Open("compendium"), catalog=catalog) as game:
        entries = game.screen.query("OptionList, DataTable").first()
        x, y = entries.content_region.offset
        await slide(game, (x + 3, y + 2), (x + 3, y + 10), rested=True)
        assert entries.scroll_y == 0
        await slide(game, (x + 3, y + 10), (x + 3, y + 2))
        assert entries.scroll_y == 8


async def test_a_mouse_that_moves_with_alt_held_is_no_finger(catalog):
    async with driving(Open("compendium"), catalog=catalog) as game:
        entries = game.screen.query("OptionList, DataTable").first()
        await slide(game, (5, 15), (5, 15))
        await game.send(events.MouseMove(None, 5, 5, 0, 0, 0, False, True, False))
        assert entries.scroll_y == 0

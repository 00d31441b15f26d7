"""A hand that lies in two rows."""

import re
from itertools import combinations, product

import pytest
from textual.events import MouseDown, MouseMove, MouseUp
from textual.geometry import Size

from arco_tui.content.schemas.cards import Card
from arco_tui.games.arena.faces import card_view
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.scenes.arena.hand import card_places
from arco_tui.ui.widgets.card import CardFace, Mark
from arco_tui.ui.widgets.card_tile import paint_tile
from tests.ui.arena.fights import BOOT, CRUSH, JAB, METEOR, WALL, fighting


def mouse(kind, place):
    return kind(None, *place, 0, 0, 1, False, False, False, *place)


@pytest.mark.parametrize("solid", [True, False])
def test_a_tile_shows_its_key_its_name_its_stunt_and_why_it_cannot_be_played(catalog, solid):
    reason = Mark(("needs rung 4", "rung 4", "✗"), "warn")
    for id in (id for id, each in catalog.all(Card).items() if each.pool != "enemy"):
        card = card_view(catalog, id)
        paint_tile(canvas := Canvas(16, 4, solid), CardFace(card, "7", marks=(reason,)))
        name, facts, _, mark = canvas.lines()
        assert name.startswith(f"7 {card.name[:11]}".rstrip()) and not name[-1].isalnum(), id
        assert "needs rung 4" in mark, id
        assert card.stunt[:1] in facts or len(card.slots) == 2, id
        assert not canvas.sheet.clipped, id


def test_cards_never_overlap_and_a_raised_one_is_still_under_the_mouse(catalog):
    for room, count in product([Size(80, 8), Size(104, 11), Size(89, 15)], range(7, 11)):
        faces = [CardFace(card_view(catalog, "contract"))] * count
        at_rest = card_places(faces, room, -1)
        assert min(place.width for place in at_rest) >= 13
        for raised in range(count):
            places = card_places(faces, room, raised)
            assert all(place and place in room.region for place in places)
            assert not any(one.overlaps(other) for one, other in combinations(places, 2))
            assert at_rest[raised] in places[raised] and places[raised].height >= 7


async def test_keys_clicks_and_drags_find_their_cards_in_two_rows():
    async with fighting() as fight:
        hand = [WALL, WALL, WALL, WALL, METEOR, JAB, BOOT, WALL, WALL, CRUSH]
        assert "needs rung 3" in await fight.begin(hand)
        place = fight.find("7 Boot")
        await fight.click(place)
        assert fight.words.startswith("Boot with")
        await fight.click(place)
        assert fight.health[1] == 25

        await fight.begin(hand)
        # On its way up the die passes over Jab, which must not rise and hide the Wall.
        x, y = fight.find("1 Wall")
        fight.time += 1
        await fight.hover(fight.die(1))
        await fight.send(mouse(MouseDown, fight.die(1)), mouse(MouseMove, (x, y + 5)))
        assert fight.words.startswith("Jab with the 2")
        await fight.send(mouse(MouseMove, (x, y + 2)))
        await fight.send(mouse(MouseUp, (x, y + 2)))
        assert fight.view.hero.guard_high == 1
        assert "┗ 9 " in await fight.press("9")
        assert re.search("1 Wall +✓", await fight.press("w", "1", "6"))

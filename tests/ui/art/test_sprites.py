import re
from itertools import product
from typing import get_args

import pytest

from arco_tui.content import loader
from arco_tui.content.schemas.fighters import Calling, Enemy
from arco_tui.content.schemas.sprites import Mood, Sprite
from arco_tui.ui.art.sprites import against, avatar_sprite, enemy_sprite, fallen, mirrored, tinted
from tests.content.test_mods import DOCS, TEXT, install

RED, WHITE, BLACK = "#ff0000", "#ffffff", "#000000"
SMALL, LARGE = (12, 5), (24, 10)


def modded(*texts):
    catalog = loader.with_mods([install(f"mod{n}", text) for n, text in enumerate(texts)])
    assert catalog.skipped == ()
    return catalog


def red(entry, *rows):
    return f'[{entry}]\ncolours = {{ x = "{RED}" }}\nsmall = {list(rows)}\nlarge = []\n'


def drawn(pixels):
    return ["".join("x" if pixel else "." for pixel in row) for row in pixels]


def size(pixels):
    return len(pixels[0]), len(pixels)


def test_every_enemy_has_a_picture_on_the_smallest_screen(catalog):
    room = {"bout": (14, 5), "elite": (18, 5), "boss": (26, 6)}
    for enemy in catalog.all(Enemy).values():
        assert enemy_sprite(catalog, enemy.id, *room[enemy.standing]), enemy.id
    assert enemy_sprite(catalog, "nobody", 99, 99) is None


def test_the_largest_picture_that_fits_is_chosen(catalog):
    kraken = catalog.get(Sprite, "kraken")
    width = len(kraken.large[0])
    assert size(enemy_sprite(catalog, "kraken", width, 11)) == (width, 22)
    for room in ((width - 1, 11), (width, 10), (26, 6)):
        assert size(enemy_sprite(catalog, "kraken", *room)) == (26, 12)
    for room in ((25, 6), (26, 5)):
        assert enemy_sprite(catalog, "kraken", *room) is None


def test_a_sprite_with_no_large_picture_is_doubled_with_its_slopes_smoothed():
    catalog = modded(red("sprite.gull", "x.", ".x"))
    assert enemy_sprite(catalog, "gull", 2, 1) == ((RED, None), (None, RED))
    assert drawn(enemy_sprite(catalog, "gull", 4, 2)) == ["xx..", "xxx.", ".xxx", "..xx"]


@pytest.mark.parametrize("room", [SMALL, LARGE])
def test_all_avatars_differ_in_every_mood_and_are_one_size(catalog, room):
    callings = catalog.all(Calling)
    avatars = {
        avatar_sprite(catalog, hat, weapon, *room, mood)
        for hat, weapon, mood in product(callings, callings, get_args(Mood))
    }
    assert len(avatars) == 36 * 5
    assert set(map(size, avatars)) == {(room[0], 2 * room[1])}


def test_a_rival_is_its_avatar_facing_left(catalog):
    avatar = avatar_sprite(catalog, "ice", "assassin", *SMALL, "hurt")
    assert enemy_sprite(catalog, "cold_livia", *SMALL, "hurt") == mirrored(avatar) != avatar


def test_a_mods_hat_moves_with_the_pose_and_dyes_it():
    catalog = modded(red("hat_sprite.fire", "x") + 'dye = { A = "#123456" }')
    calm, down = (avatar_sprite(catalog, "fire", "ice", *SMALL, mood) for mood in ("calm", "down"))
    assert (calm[0][0], down[0][0], down[3][0], calm[5][3]) == (RED, None, RED, "#123456")
    assert avatar_sprite(catalog, "fire", "ice", *LARGE)[1][:3] == (RED, RED, None)


def test_a_mods_line_art_wins_unless_it_brings_a_sprite():
    catalog = modded(
        """
        enemy.gull.art = "v"
        enemy.crab.large_art = "V"
        enemy.cold_livia.art = "L"
        enemy.goat.hp = 1
        enemy.eel.art = "~"
        calling.fire.hat = "^"
        calling.ice.weapon = "|"
        """
        + red("sprite.eel", "x")
    )
    enemies = ["gull", "crab", "cold_livia", "goat", "eel", "captain_ash", "hot_marcia"]
    shown = [id for id in enemies if enemy_sprite(catalog, id, *LARGE)]
    assert shown == ["goat", "eel", "hot_marcia"]
    assert avatar_sprite(catalog, "fire", "warrior", *SMALL) is None
    assert avatar_sprite(catalog, "warrior", "ice", *SMALL) is None
    assert avatar_sprite(catalog, "ice", "fire", *SMALL)


def test_of_two_mods_the_later_decides_the_look():
    art, sprite = 'enemy.gull.art = "v"', red("sprite.gull", "x")
    assert enemy_sprite(modded(art, sprite), "gull", 1, 1) == ((RED,),)
    assert enemy_sprite(modded(sprite, art), "gull", 1, 1) is None


def test_the_guides_bosun_has_line_art_until_he_is_given_its_sprite():
    guide = (DOCS / "sprites.md").read_text("utf-8")
    (sprite,) = re.findall(r"```toml\n(\[sprite.*?)```", guide, re.DOTALL)
    assert enemy_sprite(modded(TEXT), "bosun", 14, 5) is None
    assert enemy_sprite(modded(TEXT + sprite), "bosun", 14, 5)[1][3] == "#2f6fd0"


def test_tints_leave_clear_pixels_clear():
    assert tinted(((RED, None),), WHITE, 0.5) == (("#ff8080", None),)
    assert fallen(((RED, None, WHITE),)) == (("#616161", None, "#cccccc"),)


@pytest.mark.parametrize(("colour", "edge"), [(WHITE, "#bfb8b8"), (BLACK, "#1a1a1a")])
def test_only_an_edge_that_would_melt_into_the_background_changes(colour, edge):
    block = ((colour, colour, RED),) * 3
    assert against(block, colour) == ((edge, edge, RED), (edge, colour, RED), (edge, edge, RED))

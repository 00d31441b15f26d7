"""Sprites as content: the built-in ones, and what a mod may bring."""

from typing import get_args

import msgspec
import pytest

from arco_tui.content import loader
from arco_tui.content.kinds import AnyDefinition
from arco_tui.content.schemas.fighters import Calling, Enemy
from arco_tui.content.schemas.sprites import (
    HatSprite,
    Mood,
    PatronSprite,
    PoseSprite,
    Sprite,
    WeaponSprite,
)
from arco_tui.content.schemas.tavern import Patron
from arco_tui.journal.replay import Replay
from arco_tui.journal.starting import start_run
from tests.content.test_mods import install

ROOM = {"bout": (14, 10), "elite": (18, 10), "boss": (26, 12)}
RED_GULL = '[sprite.gull]\ncolours = { x = "#ff0000" }\nsmall = ["xx"]\nlarge = []'


def test_every_enemy_but_the_rivals_has_a_sprite_that_fits_its_standing(catalog):
    enemies = [each for each in catalog.all(Enemy).values() if not each.callings]
    assert {each.id for each in enemies} == catalog.all(Sprite).keys()
    for enemy in enemies:
        sprite, (width, height) = catalog.get(Sprite, enemy.id), ROOM[enemy.standing]
        assert len(sprite.small[0]) <= width and len(sprite.small) <= height, enemy.id
        assert len(sprite.small) < len(sprite.large) <= 2 * height, enemy.id
        assert len(sprite.small[0]) < len(sprite.large[0]) <= 2 * width, enemy.id


@pytest.mark.parametrize("size", ["small", "large"])
def test_no_two_enemies_share_a_silhouette(catalog, size):
    shapes = [
        tuple(tuple(letter == "." for letter in row) for row in getattr(sprite, size))
        for sprite in catalog.all(Sprite).values()
    ]
    assert len(set(shapes)) == len(shapes)


def test_every_calling_and_mood_is_drawn(catalog):
    callings = catalog.all(Calling).keys()
    assert catalog.all(HatSprite).keys() == catalog.all(WeaponSprite).keys() == callings
    assert catalog.all(PoseSprite).keys() == set(get_args(Mood))


def test_every_patron_is_drawn_until_a_mod_gives_it_new_line_art(catalog):
    assert catalog.all(PatronSprite).keys() == catalog.all(Patron).keys()
    modded = loader.with_mods([install("sober", '[patron.dobbo]\nart = ["(o.o)"]')])
    assert modded.all(PatronSprite).keys() == catalog.all(Patron).keys() - {"dobbo"}


def test_a_mod_of_sprites_alone_changes_neither_the_rules_nor_the_log(catalog):
    install("red", RED_GULL)
    modded = loader.load_catalog()
    assert modded.get(Sprite, "gull").small == ("xx",)
    assert (modded.fingerprint, modded.mods) == (catalog.fingerprint, ())
    with start_run(modded, "looks")[0] as session:
        session.play("go 1")
    assert "modded" not in Replay(session.file).marks
    assert b"sprite" not in session.file.read_bytes()


def test_no_log_can_hold_a_sprite(catalog):
    packed = msgspec.msgpack.encode(catalog.get(Sprite, "gull"))
    with pytest.raises(msgspec.ValidationError, match="sprite"):
        msgspec.msgpack.decode(packed, type=AnyDefinition)


def test_the_kept_catalog_has_the_sprites(catalog):
    loader.load_catalog()
    recalled = loader.load_catalog()
    assert recalled is not catalog
    for kind in (Sprite, PoseSprite, HatSprite, WeaponSprite):
        assert dict(recalled.all(kind)) == catalog.all(kind)


def test_indents_and_windows_line_ends_do_not_matter_but_a_letters_case_does():
    text = """
        [Sprite.Gull]
        colours = { a = "#FF0000", A = " #00ff00" }
        small = '''
            aA.
            .Aa
        '''
    """
    gull = loader.with_mods([install("saved", text.replace("\n", "\r\n"))]).get(Sprite, "gull")
    assert (gull.small, gull.colours) == (("aA.", ".Aa"), {"a": "#ff0000", "A": "#00ff00"})


def test_every_mistake_in_a_sprite_is_named():
    mod = f"""
        sprite.gull.small = ["WW", "WW", "W"]
        sprite.crab.large = ["R?", "zR"]
        sprite.goat.colours = {{ W = "white", WW = "#ffffff", "." = "#000000" }}
        sprite.gul = {{ palette = "harbour", small = ["W"] }}
        sprite.eel.palette = "cost"
        sprite.siren.small = ["{"W" * 27}"]
        sprite.hulk.large = {["W"] * 23}
        sprite.drone.small = ["..", ".."]
        sprite.old_brutus.palette = "hero"
        hat_sprite.fir = {{ palette = "hero", small = ["W"] }}
        weapon_sprite.ice.dye = {{ D = "#fff" }}
        pose_sprite.calm.small = ["S"]
        pose_sprite.glum = {{ palette = "hero", small = ["S"] }}
        palette.mine.colours = {{ x = 7 }}
        sprite.cold_livia = {{ palette = "mine", small = ["x"] }}
    """
    found = [f"{each.entry}: {each.cause}" for each in loader.check(install("bad", mod))]
    assert sorted(found) == [
        "hat_sprite.fir: id: unknown calling 'fir'; did you mean 'fire'?",
        "palette.mine: colours.x: must be text in quotes",
        "pose_sprite.calm: small: is 1×1 pixels, and must be 12×10",
        "pose_sprite.glum: id: unknown word 'glum'; choose from calm, down, fierce, glad, hurt",
        "sprite.crab: large: the palette has no colour for '?', 'z'",
        "sprite.drone: small: has no coloured pixel",
        "sprite.eel: palette: unknown palette 'cost'; did you mean 'coast'?",
        "sprite.goat: colours.W: 'white' must be a colour like \"#ff8800\"",
        "sprite.goat: colours: '.' must be one of A-Z, a-z and 0-9",
        "sprite.goat: colours: 'WW' must be one of A-Z, a-z and 0-9",
        "sprite.gul: id: unknown enemy 'gul'; did you mean 'gull'?",
        "sprite.gull: small: row 3 is 1 wide, but row 1 is 2; fill rows with '.'",
        "sprite.hulk: large: is 1×23 pixels, and may be at most 48×22",
        "sprite.old_brutus: small: is missing",
        "sprite.siren: small: is 27×1 pixels, and may be at most 26×12",
        "weapon_sprite.ice: dye.D: '#fff' must be a colour like \"#ff8800\"",
    ]

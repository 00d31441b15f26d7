"""The crowd on screen: roars, gifts, cues, enemies' combos, held rungs and the hero's own dice."""

import re

import pytest

from arco_tui.content.schemas.fighters import EnemyCombo
from arco_tui.content.schemas.kit import RareDie
from arco_tui.games.arena.state import Die, OwnDie
from arco_tui.games.arena.view import DieView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.drawings import drawing_of
from arco_tui.ui.art.glyphs import to_ascii
from arco_tui.ui.art.roar import MISSILES, Roar, paint_damage, paint_roar
from arco_tui.ui.widgets.dice import DieFace, paint_die
from tests.scene import card
from tests.ui.arena.fights import BITE, JAB, WALL, crowded, fighting, hound, laid_out

WALTZ = EnemyCombo("Waltz", attacks=3, hype=2)


def hyped(hype, *arguments, **options):
    scene = laid_out(*arguments, **options)
    scene.fight.hype = hype
    return scene


def with_dice(scene, *dice):
    for die in dice:
        if die.kind:
            scene.game.define(RareDie, die.kind)
    scene.fight.own_dice = dice
    scene.set_dice([Die(5, own=place) for place in range(1, len(dice) + 1)])
    return scene


async def watch(fight, *keys):
    """Every screen that is shown from these keys until all is still."""
    timeline, now, seen = fight.host.scene.timeline, [0.0], []
    timeline.clock = lambda: now[0]
    await fight.press(*keys)
    while timeline.busy:
        now[0] += 0.3
        timeline.tick()
        seen.append(await fight.send())
    return "\n".join(seen)


@pytest.mark.parametrize("solid", [True, False])
def test_a_roar_grows_with_its_size_and_can_be_drawn_in_any_terminal(catalog, solid):
    roars = [Roar(size, at=50) for size in (*MISSILES.values(), 9999)]
    assert [roar.force for roar in roars] == [1, 2, 3, 4, 5, 6, 7, 7]
    thrown = [roar._replace(progress=0.64).reeling for roar in roars]
    assert thrown == sorted(thrown)
    assert thrown[-1] > thrown[0] > roars[0].reeling == (0, 0)
    for roar in roars:
        for progress in (0.2, 0.5, 1):
            canvas = Canvas(80, 6, solid)
            paint_roar(canvas, roar._replace(progress=progress), catalog)
            shout = canvas.lines()[0]
            paint_damage(canvas, roar._replace(progress=progress))
            assert "?" not in map(to_ascii, "".join(canvas.lines()))
        assert shout.endswith("H" + "!" * roar.force)


def test_every_rare_die_has_a_look_of_its_own_and_a_mods_has_the_general_one(catalog):
    rare = catalog.all(RareDie).values()
    assert {*drawing_of(catalog, "dice").frames} == {"other", *(die.id for die in rare)}
    views = [DieView(die.name, die.faces, die.id, "", "") for die in rare]
    views.append(DieView("Moon Die", (1,) * 6, "moon", "", ""))
    faces = [DieFace(6).as_own(view, catalog) for view in views]
    assert len({face.skin for face in faces}) == len(faces)
    for shape in (5, 4), (8, 4), (7, 5), (9, 5):
        for solid in True, False:
            canvases = [Canvas(*shape, solid) for _ in faces]
            for canvas, face in zip(canvases, faces, strict=True):
                paint_die(canvas, face)
                assert solid or not any("#" in ink for row in canvas.sheet.inks for ink in row)
            assert len({canvas.lines()[-1] for canvas in canvases}) == len(faces)


async def test_what_is_said_beforehand():
    async with fighting() as fight:
        assert re.search("Hype 7 +✓ die +8:card +12:rung", await fight.show(hyped(7, [JAB, JAB])))
        assert "★ roar 8" in await fight.press("1", "enter", "1")
        assert "roar 8 · Hype 7→8 · earns gift: +1 card in hand" in fight.words
        assert "The crowd would roar for 8 damage" in await fight.press("i")
        await fight.press("escape")
        assert "✓ At 4 Hype: +1 die" in await fight.click("8:card")
        await fight.press("escape")

        scene = hyped(5, [WALL], enemies=[hound(tactics=(BITE, BITE), combo=WALTZ)])
        scene.give(1, combo=1)
        text = await fight.show(scene)
        assert re.search(r"Hound +●○○ 30/30", text)
        assert re.search(r"Bite ▲6 ●.*\n.*Bite ▲6 ★ Waltz", text)
        assert "Pass: take 12, ★ Waltz, Hype −2" in text
        assert "1 of 3 attacks: Hype −2" in await fight.click("Hound")
        await fight.press("escape", "1")
        assert "stops Waltz" in fight.words

        text = await fight.show(hyped(5, [JAB], enemies=[hound(heckles="punch")]))
        assert "heckles ☼Punch" in text
        assert "! heckled" in text

        poise, brace = (
            card("might|1", name=name, slots="any", rank=2, stance=True)
            for name in ("Poise", "Brace")
        )
        scene = laid_out([poise, brace])
        scene.play(poise)
        scene.fight.counter = 1
        assert re.search("↑2 .*Poise +3 open", await fight.show(scene))
        assert "! ends Poise" in fight.text
        assert "✗2" in await fight.press("1")
        assert "ends Poise" in fight.words

        dice = OwnDie(kind="glass"), OwnDie((1, 1, 5, 5, 5, 6))
        assert "glass" in await fight.show(with_dice(laid_out(), *dice))
        await fight.press("right")
        assert "Glass Die Pick a card for it. 1 2 3 4 5 6. Its X counts ×2" in fight.words
        await fight.show(with_dice(laid_out(passive="rerolls|1"), *dice))
        await fight.press("left")
        assert "1 (33%), 5 (50%), 6 (17%)" in fight.words
        assert "Reforged Die (shows 5): 1 1 5 5 5 6" in await fight.press("i")


async def test_each_has_its_moment_and_any_key_ends_it():
    async with fighting(animation="normal") as fight:
        loud = {"enemies": [hound(hp=1000)], "passive": "volume|900"}
        await fight.show(hyped(19, [JAB, JAB], **loud))
        seen = await watch(fight, "1", "enter", "1", "enter")
        assert "AAAH!!!!!!!" in seen
        assert "2 0 0   I N   O N E   T U R N" in seen
        assert "AAA" not in fight.text
        await fight.show(hyped(19, [JAB, JAB], **loud))
        await fight.press("1", "enter", "1", "enter", "z")
        assert not fight.host.scene.timeline.busy

        scene = hyped(6, [], [], enemies=[hound(combo=WALTZ)])
        scene.give(1, combo=2)
        await fight.show(scene)
        seen = await watch(fight, "e")
        assert "Hound steals the show" in seen
        assert "gift: a die" in seen

        scene = laid_out([], [], enemies=[hound(combo=WALTZ)])
        scene.give(1, combo=2)
        scene.give(0, guard_high=1)
        await fight.show(scene)
        assert "Waltz broken" in await watch(fight, "e")

        leap, rise = card(name="Leap", stunt="dropkick"), card(name="Rise", stunt="kip_up")
        scene = laid_out([leap, rise])
        scene.fight.hand, scene.fight.discards = scene.fight.hand[:1], scene.fight.hand[1:]
        assert "cues Rise" in await fight.show(scene)
        assert "on cue" in await watch(fight, "1", "enter")

        await fight.show(with_dice(laid_out([JAB], seed=shattering_seed()), OwnDie(kind="glass")))
        assert "Glass Die shatters" in await watch(fight, "1", "enter")


def shattering_seed():
    for seed in map(str, range(100)):
        scene = with_dice(laid_out([JAB], seed=seed), OwnDie(kind="glass"))
        scene.play(JAB)
        if scene.fight.shattered:
            return seed
    raise AssertionError("glass never shatters")


async def test_a_late_fight_fits_80_by_24(catalog):
    async with fighting() as fight:
        scene = with_dice(crowded(), *(OwnDie(kind=id) for id in list(catalog.all(RareDie))[:8]))
        scene.fight.hype, scene.fight.sp, scene.foe(1).hp = 20, 1234567, 1234
        scene.give(0, shield=120, poison=3, evade=1, charge=12, exposed=4, echo=1, guard_low=2)
        await fight.show(scene)
        text = await fight.press("1")
        assert re.search(r"turn 1/6.*Hype 20.*✓ rung +1234567 SP", text)
        assert "1234→1224" in text
        assert all(status in text for status in ("120", "▼2", "12"))

        boast = card("this_fight:power|75, this_fight:momentum|4, this_fight:footing|2")
        await fight.begin([boast], enemies=["diva"])
        text = await fight.press("1", "enter")
        assert all(gist in text for gist in ("dmg +75%", "wind-up +4", "rung +2"))

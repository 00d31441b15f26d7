"""Which combo is named first, how loud it is said to be, and what gets a banner."""

from types import SimpleNamespace

import pytest

from arco_tui.games.arena.state import Repertoire
from arco_tui.ui.art.words import GLUE, unstyled
from arco_tui.ui.scenes.arena.animation import Animation
from arco_tui.ui.scenes.arena.captions import Chain, ComboList
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.widgets.animation import Motion
from tests.scene import Scene, card, dummy

PUNCH, KICK, GLADIUS = (card("damage|1", stunt=each) for each in ("punch", "kick", "gladius"))
BOOK = Repertoire(("pummel", "one_two", "by_the_book"), ("by_the_book",))


def said(caption, scene, width):
    return unstyled(caption.lines(scene.game.view(), width, 8)[0]).replace(GLUE, " ")


@pytest.mark.parametrize("width", [56, 80])
def test_the_loudest_combo_that_the_hand_can_make_comes_first(width):
    scene = Scene([PUNCH, PUNCH, KICK, GLADIUS], repertoire=BOOK)
    for _ in range(2):
        assert said(Chain(), scene, width).partition(" lands ")[2].startswith("By the Book")
        assert said(ComboList(), scene, 32).startswith("By the Book+")
        scene.play(PUNCH)

    scene = Scene([PUNCH, KICK], draw=[GLADIUS], repertoire=BOOK)
    assert said(ComboList(), scene, 32).startswith("One-Two")


def test_a_roar_is_listed_with_the_volume_that_it_will_have():
    enemies = [dummy(rule="volume|50")]
    scene = Scene([PUNCH, KICK], enemies=enemies, passive="volume|50", repertoire=BOOK, hype=2)
    assert said(ComboList(), scene, 32).endswith("roar ×1 +100%")
    scene.play(PUNCH)
    assert scene.game.view().hand[0].outlooks[0].roar == 3 * 1 * 2


def banners(scene):
    before, timeline = scene.game.view(), SimpleNamespace(pace=1, animate=lambda *_, **__: Motion())
    events = scene.game.play(scene.game.legal_moves()[0])
    (animation := Animation(timeline)).start(Snapshot(scene.game, events), before, set())
    return [each.text for each in animation.moments if each.kind == "banner"]


@pytest.mark.parametrize(
    ("school", "counter", "hp", "shown"),
    [
        ("blades", 2, 70, 1),
        ("stones", 3, 70, 0),
        ("stones", 3, 60, 1),
        ("stars", 2, 70, 0),
        ("stars", 3, 70, 1),
        ("bones", 2, 70, 0),
        ("bones", 3, 70, 1),
    ],
)
def test_only_a_finisher_that_does_something_has_a_banner(school, counter, hp, shown):
    scene = Scene([card(school=school)], enemies=[dummy("damage|1")], counter=counter, hp=hp)
    assert len(banners(scene)) == shown


def test_a_finisher_leaves_the_banner_to_a_combo():
    high = card(stunt="punch", rank=3)
    scene = Scene([high, PUNCH], counter=2, repertoire=BOOK)
    scene.play(high)
    assert scene.game.view().hand[0].drop == "2 damage"
    assert banners(scene) == ["★ Pummel ★"]

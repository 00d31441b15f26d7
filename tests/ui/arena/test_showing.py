"""What the fight shows, and that it is true."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from arco_tui.content.language.brief import briefest
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.fighters import Encounter
from arco_tui.games.arena.faces import card_view
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.portraits import paint_portrait, sprite_of
from arco_tui.ui.art.stands import Crowd
from arco_tui.ui.art.words import unstyled
from arco_tui.ui.scenes.arena import phrases
from arco_tui.ui.scenes.arena.selection import Selection
from arco_tui.ui.text.glossary import with_arrows
from arco_tui.ui.widgets.card import CardFace, Mark, paint_card
from tests.scene import card
from tests.ui.arena.fights import JAB, WALL, crowded, fighting, hound, laid_out

SUMMONED = [
    ("wooden_horse", "well_wisher", "well_wisher"),
    ("tentacle", "kraken", "tentacle"),
    ("bilge_rat", "rat_catcher", "bilge_rat"),
]


def letters(text):
    return re.sub(r"[\s.▐▌┃]", "", text)


def test_every_card_shows_all_its_text_and_its_marks_in_a_hand_of_five(catalog):
    marks = (Mark(("★ lands combo", "★"), "hype"), Mark(("↓ 3 damage", "↓"), "accent"))
    for each in catalog.all(Card).values():
        if each.pool != "enemy":
            canvas, face = Canvas(16, 8), card_view(catalog, each.id)
            paint_card(canvas, CardFace(face, "1", marks=marks))
            drawn = letters("".join(canvas.lines()))
            wordings = face.text, face.brief, briefest(face.text)
            assert any(letters(with_arrows(t)) in drawn for t in wordings), each.id
            assert len(face.name) > 16 or "…" not in canvas.lines()[1], each.id
            assert "★" in drawn
            assert "↓" in drawn


@pytest.mark.parametrize(
    ("effect", "face"),
    [
        ("damage|5", 2),
        ("damage|X*2, reflect|X", 6),
        ("poison|7-X", 2),
        ("damage|3, 4:stun|1", 4),
        ("odd:damage|6, even:damage|1", 5),
    ],
)
def test_a_card_is_given_the_lowest_die_that_it_makes_most_of(effect, face):
    view = laid_out([card(effect, slots="any")]).game.view(0)
    selection = Selection(view, view.aim)
    selection.take_card(1)
    assert view.dice[selection.dice[0] - 1].face == face


def test_marks_say_what_will_really_happen():
    def marks(scene, **changes):
        view = scene.game.view(0)
        outlook = replace(view.hand[0].outlook(1), **changes)
        return [mark.wordings[0] for mark in phrases.card_marks(view, view.hand[0], outlook, set())]

    scene = laid_out([JAB, JAB])
    scene.play(JAB)
    assert marks(scene) == ["★ combo, roar 1"]
    assert marks(scene, roar=0) == ["★ lands combo"]
    luck = {"doubts": ("may be guarded",), "finisher": "3 damage", "costs": ("take 5 recoil",)}
    assert marks(scene, **luck) == ["★ combo, roar 1?", "↓ 3 damage", "! take 5 recoil"]
    scene.give(1, guard_high=1)
    assert marks(scene) == ["✗ breaks chain", "guarded"]
    assert marks(laid_out([WALL])) == []  # a stray, with nothing yet to lose


def test_a_pass_says_what_is_certain_and_flags_what_may_come():
    on_pass = laid_out().game.view(0).on_pass
    changed = replace(on_pass, healing=3, wins=True, may=("a burning die",))
    assert unstyled(phrases.pass_words(changed)) == "take 6?, heal 3, WIN"


def test_the_crowd_fills_and_rises_with_hype():
    def count(hype, *poses):
        return sum(Crowd(hype, 20).pose(seat / 50, seat) in poses for seat in range(50))

    assert count(0, "away") > count(2, "away") > count(20, "away") == 0
    up = [count(hype, "standing", "waving") for hype in (0, 2, 10, 20)]
    assert 0 == up[0] < up[1] < up[2] < up[3] == 50


async def test_every_encounter_shows_its_sprites_and_every_hit_at_80_by_24(catalog):
    lineups = [each.enemies for each in catalog.all(Encounter).values()]
    async with fighting() as fight:
        app = fight.app
        await fight.begin()
        scene = fight.host.scene
        for lineup in [*lineups, *SUMMONED]:
            with app.batch_update():
                await fight.host.begin(laid_out([], enemies=lineup).game)
                panels = scene.ring.panels[: 1 + len(lineup)]
                drawings = [Canvas(int(each.styles.width.value), 8) for each in panels]
                for panel, canvas in zip(panels, drawings, strict=True):
                    panel.draw(canvas, figure := panel.value)
                    assert sprite_of(figure.portrait, catalog, *figure.place.picture), lineup
                    alone = Canvas(*figure.place.picture)
                    paint_portrait(alone, figure.portrait, catalog, app.look)
                    assert not sprite_inks(alone) - sprite_inks(canvas), lineup
                    words = "".join(canvas.lines())
                    assert all(str(hit) in words for i in figure.now.intents for hit in i.hits)


async def test_what_the_board_says():
    async with fighting() as fight:
        assert "empty; try ☼Punch › ☼Punch lands Pummel" in await fight.begin([JAB, JAB, WALL])
        assert "★ roar 1" in await fight.press("1", "enter")
        await fight.press("1")
        assert "★ Pummel · roar 1 · Hype 0→1 · +30 SP" in fight.words
        assert re.search("Hype 1 .* 30 SP", await fight.press("enter", "1"))
        assert "stray · Hype 1→0" in fight.words

        assert "↓ 3 damage" in await fight.begin(counter=4)
        await fight.press("1")
        assert "Hound 30→21 · finisher: 3 damage" in fight.words
        assert "rung 4→1" in fight.words

        scene = laid_out([card("guard_high|1, guard_low|1"), "contract", *[JAB] * 8])
        scene.give(0, shield=12, poison=3, evade=1, charge=2, exposed=4)
        await fight.show(scene)
        assert "Guard ▲1▼1" in await fight.press("1")
        await fight.press("2")
        drawn = letters("".join(fight.host.scene.hand.cards[1].canvas.lines()))
        assert letters("Contract" + fight.view.hand[1].card.brief) in drawn

        scene = laid_out(enemies=["gull", "gull", "gull"])
        scene.give(0, shield=12, poison=3, evade=1, charge=2)
        assert re.search(r"shld 12  psn 3.*\n.*evade 1  chg 2", await fight.show(scene))

        await fight.begin([JAB, JAB], counter=4)
        fight.host.scene.concealed = frozenset({"ladder", "crowd"})
        fight.host.scene.lesson = "Hit it."
        seen = (
            await fight.press("1") + await fight.press("enter", "1") + await fight.press("escape")
        )
        assert fight.words == "Hit it."
        assert not re.search("Ladder|Chain|Hype|SP|rung|finisher|wind up|combo|[★☼↓]", seen)

        ruled = hound(rule="on_stray:damage|2")
        assert "✦ inspect" in await fight.begin(enemies=[ruled] * 3)
        assert "✦ inspect" not in await fight.begin(enemies=[ruled])
        assert re.search("✦ .*stray", fight.text)


async def test_animations():
    async with fighting(animation="normal") as fight:
        await fight.begin([], enemies=[hound(), hound("Cur")])
        scene, now, seen = fight.host.scene, [0.0], []
        scene.timeline.clock = lambda: now[0]
        await fight.press("e")
        while scene.timeline.busy:
            seen.append(scene.ring.panels[0].value.now.hp)
            now[0] += 0.1
            scene.timeline.tick()
        assert list(dict.fromkeys(seen)) == [70, 64, 58]

        await fight.begin([JAB, JAB])
        await fight.press("1", "enter", "1", "enter", gap=0.3)
        now[0] += 0.6
        scene.timeline.tick()
        assert "P U M M E L" in await fight.send()
        assert scene.ring.panels[0].value.place.backdrop.crowd.mood == "roaring"
        assert "P U M M E L" not in await fight.press("z")


async def test_snapshots():
    async with fighting() as fight:
        for name, scene, key in ("fight", laid_out(), "1"), ("fight-crowded", crowded(), "4"):
            await fight.show(scene)
            view = fight.view  # the combo book is content, which changes by itself
            book = tuple(each for each in view.combos if each.name == "Pummel")
            openings = tuple(each for each in view.openings if each.combo == "Pummel")
            fight.host.scene.view = replace(view, combos=book, openings=openings)
            await fight.press(key)
            await fight.snapshot(name)


def sprite_inks(canvas):
    return Counter(ink for row in canvas.sheet.inks for ink in row if ink.startswith("#"))

"""Where room is short, what is shown can still be read."""

import re

import pytest
from msgspec.structs import replace

from arco_tui.content.language.brief import briefest
from arco_tui.content.language.words import ATTRIBUTES
from arco_tui.content.schemas.cards import Card
from arco_tui.games.arena.faces import card_view
from arco_tui.games.arena.view import Prospect, Status
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.roar import Roar, paint_damage
from arco_tui.ui.art.words import GLUE, unstyled, width_of
from arco_tui.ui.scenes.arena.captions import Chain
from arco_tui.ui.text.fighters import gist
from arco_tui.ui.text.glossary import with_arrows
from arco_tui.ui.widgets.card import CardFace, Mark, paint_card, width_for
from arco_tui.ui.widgets.plate import paint_words
from tests.scene import card
from tests.ui.arena.fights import BOOT, JAB, SPIT, fighting, hound, laid_out


def words_in(text):
    return re.findall(r"[A-Za-z]+", text)


def drawn(face, width):
    paint_card(canvas := Canvas(width, 8), face)
    return " ".join(canvas.lines()).replace(GLUE, " ")


@pytest.fixture
def cards(catalog):
    return [card_view(catalog, id) for id, it in catalog.all(Card).items() if it.pool != "enemy"]


@pytest.mark.parametrize("width", [8, 10, 13])
def test_a_narrow_card_cuts_no_word_but_a_name_or_stunt_wider_than_itself(cards, width):
    for each in cards:
        text = f"{each.name} {each.stunt} {with_arrows(each.brief)} {with_arrows(each.text)} dmg"
        whole = set(words_in(text.lower())) | {"shld", "psn", "frz", "chg", "arm", "disc", "exh"}
        whole |= {"finish", "pierce", "per", *words_in(briefest(each.text).lower())}
        if len(each.name.split()[0]) + 1 < width and len(each.stunt.partition(" ")[0]) <= width - 2:
            ends = re.findall(r"([a-z]+)…", drawn(CardFace(each, "1"), width).lower())
            assert set(ends) <= whole, each.id


def test_the_briefest_wording_keeps_every_figure(cards):
    for each in cards:
        figures = set(re.findall(r"\d+", each.brief)) - {"1"}  # "1 damage per" becomes a fraction
        assert figures <= set(re.findall(r"\d+", briefest(each.text))), each.id


def test_a_picked_card_is_whole_in_the_fullest_hand(cards):
    for each in cards:
        face = CardFace(each, "1", focused=True)
        shown = " ".join(words_in(drawn(face, width_for(face, 8, 16, 44))))
        texts = (" ".join(words_in(with_arrows(text))) for text in (each.text, each.brief))
        assert any(text in shown for text in texts), each.id


def test_a_gist_uses_the_words_of_its_phrase():
    for attribute, phrase in ATTRIBUTES.items():
        short = gist(Status(attribute, phrase, 1, attribute))
        said = set(words_in(short)) - {"dmg", "vs"}
        assert all(word in phrase.replace("{s}", "s") for word in said), attribute


@pytest.mark.parametrize("solid", [True, False])
def test_a_roar_in_a_cramped_ring_keeps_off_the_neighbours(solid):
    paint_damage(ring := Canvas(80, 6, solid), Roar(38, 0.6, at=44, cramped=True))
    assert not any(line[:39].strip() or line[52:].strip() for line in ring.lines())
    assert "".join(ring.lines()).strip()


async def test_a_crowded_fight_at_80_by_24():
    async with fighting() as fight:
        scene = laid_out(
            ["dazed", BOOT, card("this_fight:venom|50"), *[JAB] * 5],
            enemies=["wooden_horse", "well_wisher", "well_wisher"],
            passive="might|2, power|100",
        )
        scene.give(2, poison=3)
        scene.foe(2).hp = 7
        text = await fight.show(scene)
        for each in (" A 7hp", "psn 3→6", "Pass: deal 6", "cannot be played"):
            assert each in text
        assert "deals 14" in text
        await fight.press("3")
        assert "You: poison bites foes +50%" in fight.words

        scene.fight.turn = 8
        assert "turn 8, crowd tired" in await fight.show(scene)


@pytest.mark.parametrize("width", [8, 10, 13, 14, 16])
def test_a_card_keeps_its_text_within_its_edges_and_shows_its_stunt(cards, width):
    reason = Mark(("needs rung 3", "rung 3", "✗"), "warn")
    for each in cards:
        paint_card(canvas := Canvas(width, 8), CardFace(each, "1", marks=(reason,)))
        rows = canvas.lines()[2:]
        assert not any(row[1:-1].strip() in (".", ",") for row in rows), each.id
        if len(each.name.split()[0]) < width - 2:
            assert not any(row[0].isalnum() or row[-1].isalnum() for row in rows), each.id
        assert re.search("rung 3|✗", rows[-3] + rows[-2] + rows[-1]), each.id
        word, foot = each.stunt.partition(" ")[0], rows[-2] + rows[-1]
        assert len(word) > 6 or word in foot or f"{word[0]}. {each.wider_stunt}" in foot, each.id
        assert not each.wider_stunt or f"☼{each.wider_stunt}" not in rows[-1], each.id


def test_a_curse_does_not_wear_its_schools_colour(catalog):
    hangover = card_view(catalog, "hangover")
    paint_card(canvas := Canvas(16, 8, True), CardFace(hangover))
    assert "curse" in canvas.lines()[-1]
    assert hangover.school not in canvas.sheet.papers[1]


@pytest.mark.parametrize("width", [50, 60, 70, 100])
def test_a_long_recipe_is_abridged_by_whole_steps(width):
    way = Prospect("Grand Tour", ("Flying Cross Body", "Punch", "Punch"), True)
    view = replace(laid_out().game.view(), chain=("Kick", "Throw"), prospects=(way,))
    (line,) = Chain().lines(view, width, 1)
    assert width_of(line) <= width
    assert "☼Flying Cross Body" in unstyled(line)


async def test_the_limit_of_healing_is_told_and_a_fallen_boss_stays():
    async with fighting() as fight:
        scene = laid_out([card("heal|15"), card("damage|999")], enemies=["kraken", hound()], hp=65)
        await fight.show(scene)
        await fight.press("1")
        assert "only what this fight took" in fight.words
        await fight.press("escape", "2")
        assert "only what" not in fight.words
        text = await fight.press("enter")
        assert "fallen" in text
        assert "(x.x)" not in text


def test_intents_beside_a_picture_are_brief_rather_than_a_word_to_a_line():
    foe = laid_out(enemies=[hound(tactics=(SPIT,))]).game.view().enemies[0]
    paint_words(foe, False, Canvas(30, 0), beside := Canvas(9, 6), Canvas(30, 6))
    assert [line.replace(GLUE, " ").strip() for line in beside.lines()][-3:] == [
        "",
        f"[{foe.dice[0].face}] ▼2,",
        "poison 1",
    ]


async def test_an_encores_health_and_damage_fit_three_panels():
    maul = card("damage|1234", name="Maul", slots="any", pool="enemy")
    enemies = [hound(name, 9876, (maul,)) for name in ("Harbour Hound", "Cur", "Mastiff")]
    async with fighting() as fight:
        text = await fight.begin(enemies=enemies)
        assert len(re.findall("9876(?:/9876|hp)", text)) == text.count("1234") == 3
        assert "9876→" in await fight.press("1")

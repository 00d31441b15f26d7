"""The styles and the title that the player wears."""

import pytest

from arco_tui.content.loader import with_mods
from arco_tui.content.schemas.career import BLOCK_GLYPHS, LINE_GLYPHS, Style
from arco_tui.games.arena.faces import card_view
from arco_tui.games.arena.view import DieView
from arco_tui.journal.career import honours
from arco_tui.journal.career.entries import Outfit
from arco_tui.journal.career.store import Store
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look, style_of
from arco_tui.ui.art.glyphs import to_ascii
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.widgets.card import CardFace, CardWidget, paint_card
from arco_tui.ui.widgets.dice import DieFace, DieWidget, paint_die
from tests.journal import logs
from tests.journal.career.careers import award, voyage
from tests.ui.arena.fights import fighting
from tests.ui.driving import LARGE, driving

LOOKS = Look(), Look("light"), Look("16"), Look(colour=False), Look(ascii=True)


def styles(catalog, of):
    return [None, *(style for style in catalog.all(Style).values() if style.of == of)]


def painted(look, size, paint, *arguments):
    paint(canvas := Canvas(*size, look.solid), *arguments)
    return tuple(
        (to_ascii(glyph) if look.ascii else glyph, style_of(look, ink, paper))
        for row in canvas.sheet.rows()
        for glyph, ink, paper in zip(*row, strict=True)
    )


def words(cells):
    return [(place, glyph) for place, (glyph, _) in enumerate(cells) if glyph.isalnum()]


@pytest.mark.parametrize("look", LOOKS)
def test_each_card_style_differs_and_keeps_every_word_and_state(catalog, look):
    card = CardFace(card_view(catalog, "master_rune"), key="1")
    states = card, card._replace(focused=True), card._replace(greyed=True)
    for size in (9, 8), (16, 8), (26, 14):
        every = [
            [painted(look, size, paint_card, face, style) for face in states]
            for style in styles(catalog, "cards")
        ]
        assert len({each[0] for each in every}) == len(every)
        for each in every:
            assert len({*each}) == len(states)
            assert [*map(words, each)] == [*map(words, every[0])]


@pytest.mark.parametrize("look", LOOKS)
def test_each_dice_style_differs_and_leaves_marked_and_rare_dice_alone(catalog, look):
    plain = [DieFace(5).wearing(style, catalog) for style in styles(catalog, "dice")]
    for size in (5, 4), (7, 4), (9, 5):
        assert len({painted(look, size, paint_die, die) for die in plain}) == len(plain)
    rare = DieFace(5).as_own(DieView("Oak Die", (5,) * 6, "oak", "", ""), catalog)
    for style in styles(catalog, "dice"):
        for die in rare, rare._replace(label=""), DieFace(5, "burn", "burn"):
            assert die.wearing(style, catalog) == die
        picked = DieFace(5, focused=True)
        pair = (
            painted(look, (7, 4), paint_die, e) for e in (picked, picked.wearing(style, catalog))
        )
        assert len({*pair}) == 1


def test_every_glyph_that_a_style_may_use_has_a_stand_in_unlike_the_focus():
    assert not {*map(to_ascii, LINE_GLYPHS)} & {"?", "#"}
    assert "?" not in map(to_ascii, BLOCK_GLYPHS)


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ('of = "cards"\nborder = ["+~+", "( )", "+~+"]', ""),
        ('of = "cards"\nborder = ["┏━┓", "┃ ┃", "┗━┛"]', "border: cannot have"),
        ('of = "cards"\nborder = ["++", "++"]', "at least 3×3"),
        ('of = "cards"\nink = "gold"', "not a colour"),
        ('of = "dice"\npip = "oo"', "pip: must be"),
        ('of = "dice"\npaper = "#000000"', "a style of dice has none"),
        ('of = "dice"\ncolours = { a = "#000000" }\nface = ["aa", "aa"]', "must be 7×8"),
    ],
)
def test_a_mods_style_is_checked(tmp_path, fields, fault):
    (mod := tmp_path / "mod.toml").write_text(f'[style.rope]\nname = "Rope"\n{fields}', "utf-8")
    skipped = " ".join(with_mods([mod]).skipped)
    assert fault in skipped if fault else not skipped


async def test_the_fight_is_dressed_at_once_but_not_the_enemys_cards():
    async with fighting(size=LARGE) as fight:
        assert "╔" not in await fight.begin()
        fight.app.outfit = Outfit(dice="dice_obsidian", cards="cards_double")
        assert (await fight.send()).count("╔") == 5
        assert fight.scene.tray.dice[0].canvas.lines()[1].count("◆") == 1
        card = fight.scene.hand.cards[0]
        card.value = card.value._replace(own=False)
        assert (await fight.send()).count("╔") == 4


async def test_the_wardrobes_samples_repaint():
    Store().add(lambda _: [voyage(0), award("first_win")])
    async with driving(Open("career")) as game:
        assert "╔" not in await game.press("4")
        assert "╔" in await game.click("Double-Ruled")
        assert game.screen.query_one(CardWidget).worn.id == "cards_double"
        assert game.screen.query_one(DieWidget).worn is None


async def test_the_saved_outfit_is_worn_in_play_with_its_title(catalog):
    Store().add(lambda _: [voyage(0), award("first_win")])
    honours.wear(Outfit(title="Champion", cards="cards_double"), catalog)
    session = logs.run(catalog)
    name = session.game.view().hero.name
    async with driving(Play(session), size=LARGE) as game:
        assert f"Champion {name}" in game.text
        fight = await game.press("enter")
        assert f"Champion {name}" in fight
        assert "╔" in fight

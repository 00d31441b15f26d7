import re

import pytest
from msgspec.structs import replace

from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.kit import Gem
from arco_tui.games.arena.view import CardView
from arco_tui.journal.career.store import Store
from arco_tui.run.view import ItemView
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look
from arco_tui.ui.art.portraits import paint_portrait
from arco_tui.ui.art.words import spans, unstyled
from arco_tui.ui.screens.navigation import Open
from arco_tui.ui.text.entries import entries
from arco_tui.ui.widgets.card import CardFace, paint_card
from arco_tui.ui.widgets.item import ItemFace, paint_item
from arco_tui.wording.compendium import KINDS, search
from tests.journal.career.careers import award, voyage
from tests.ui.driving import LARGE, driving
from tests.ui.voyage.harbour import WORLD, harbour


def explained(catalog, kind, name):
    return next(e for e in entries(catalog) if (e.kind, e.name) == (kind, name)).explain()


async def test_the_compendium_is_searched_as_you_type():
    async with driving(Open("compendium"), catalog=harbour()) as game:
        await game.snapshot("compendium")
        assert "─ The Toll ─" in await game.press("end")
        await game.press("left", "right", "down")
        assert "─ Comet ─" in game.text
        text = await game.type("BURN")
        assert "3 found" in text
        assert "▸Burn" in text
        assert "1 found" in await game.click("Wines")
        assert "None here; 3 under All." in await game.press("right")
        assert " BUiRN" in await game.press("left", "left", "i")
        assert "Nothing." in game.text
        assert "King Crab" in await game.press("escape", "tab")
        for opening in (game.press("enter"), game.click("King Crab", button=3)):
            assert "Esc close" in await opening
            await game.press("escape")
        await game.press("escape")
        assert not game.app.is_running or game.app.return_code == 0


async def test_it_marks_and_counts_what_the_career_has_met_and_hides_nothing(catalog):
    met, taken = {"wine": ("grog", "tonic")}, {"wine": ("grog",)}
    won = voyage(1, "won", met={"gem": ("amber",)}, held={"gem": ("amber",)})
    Store().add(lambda _: [voyage(0, met=met, taken=taken), won])
    async with driving(Open("compendium"), catalog=harbour()) as game:
        signs = {line[4:9].strip(): line[32] for line in game.lines}
        assert [signs[name] for name in ("Tonic", "Grog", "Amber", "Pearl")] == [*"○●★ "]
        text = await game.click("Gems")
        assert "1 of 2 met" in text and "○ met  ● taken  ★ won with" in text
        assert "● beaten" in await game.click("Enemies")
        await game.click("more")
        assert game.lines[0].split()[:-2] == [*KINDS[9:]]
        await game.press("left")
        assert game.lines[0].split()[:-2] == ["All", *KINDS[:9]]


async def test_it_marks_laurels_and_the_ways_to_sail():
    tried = voyage(0, mode="challenge", challenge="leg_day", edicts=("fresh_legs",))
    Store().add(lambda _: [tried, voyage(1, "won", kit="duelist_2"), award("first_win")])
    async with driving(Open("compendium"), size=LARGE) as game:
        counts = {"Laurels": "earned", "Challenges": "tried", "Edicts": "sailed", "Kits": "sailed"}
        for tab, word in counts.items():
            assert re.search(rf" 1 of \d+ {word}", await game.click(tab))
        assert "Duelist ★" in game.text


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Even Keel", "Every die is even"),
        ("Work Experience", "Punch ×10"),
        ("Matinee Idol", "Opened by the laurel"),
        ("Home and Dry", "Opens the title Champion"),
    ],
)
async def test_the_palette_finds_edicts_challenges_kits_and_laurels(name, told):
    async with driving() as game:
        await game.press("ctrl+p")
        await game.type(name[:11])
        await game.press("enter")
        await game.sees(told)
        assert f"─ {name} ─" in game.text


def test_a_laurel_is_found_by_what_it_opens(catalog):
    assert [each.name for each in search(entries(catalog), "title sleepless")] == [
        catalog.find("laurel", "no_rest").name
    ]


def test_every_shipped_entry_can_be_shown(catalog):
    listed = entries(catalog)
    assert len(listed) > 400
    for entry in listed:
        assert any(map(unstyled, entry.explain())), entry.name
        canvas = Canvas(40, 7 + 2 * isinstance(entry.picture, CardView | ItemView))
        if isinstance(entry.picture, CardView):
            paint_card(canvas.part(0, 0, 20), CardFace(entry.picture))
        elif isinstance(entry.picture, ItemView):
            paint_item(canvas, ItemFace(entry.picture), catalog, Look())
        elif entry.picture:
            paint_portrait(canvas, entry.picture, catalog, Look())
        assert not canvas.sheet.clipped
        assert any(canvas.lines()) == bool(entry.picture), entry.name


def test_an_enemy_has_the_hp_and_the_might_with_which_it_is_met():
    harder = {"enemy_hp": {"boss": 150}, "enemies": {"boss": "might|2"}}
    changes = {"deeps": harder, "crab": {"hp": 10}}
    catalog = harbour(world=[replace(each, **changes.get(each.id, {})) for each in WORLD])
    assert list(map(unstyled, explained(catalog, "Enemies", "King Crab")))[:2] == [
        "10 HP in an Act I boss fight",
        "25 HP, +2 might in an Act II boss fight",
    ]


def test_classics_boss_gems_and_rare_dice_are_marked(catalog):
    notes = {(each.kind, each.name): each.note for each in entries(catalog)}
    for combo in catalog.all(Combo).values():
        assert (notes["Combos", combo.name] == "classic") == combo.classic
    for gem in catalog.all(Gem).values():
        assert (notes["Gems", gem.name] == "boss") == gem.boss
    assert ("Dice", "Glass Die") in notes


def test_a_stunt_is_told_from_the_card_of_the_same_name(catalog):
    parry, riposte = explained(catalog, "Cards", "Parry"), explained(catalog, "Combos", "Riposte")
    assert "Counts as ☼Upper Block or ☼Block in combos" in map(unstyled, parry)
    assert "A step is met by any card that counts as that stunt, whatever its name." in riposte
    step = next(line for line in riposte if unstyled(line).startswith("☼Block: "))
    assert spans(step)[0] == ("☼Block", "stunt")
    assert "Parry" in unstyled(step)

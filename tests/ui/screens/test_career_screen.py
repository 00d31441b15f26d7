from threading import Event

import pytest

from arco_tui.content.schemas.career import Laurel
from arco_tui.journal.career import counting, honours
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.entries import Credit, Outfit
from arco_tui.journal.career.figures import figures
from arco_tui.journal.career.store import Store, career_file
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.glyphs import in_ascii
from arco_tui.ui.art.honours import paint_niche
from arco_tui.ui.screens.navigation import Open
from tests.journal.career.careers import award, first_release, modded, voyage
from tests.ui.driving import LARGE, SIZES, driving
from tests.ui.test_monkey import elsewhere, monkey  # noqa: F401

CAREER = Open("career")
GONE = "Its log is gone"


def keep(*entries):
    Store().add(lambda _: entries)


def storey(game, name):
    return next(line for line in game.lines if name in line).partition(name)[2].split()


@pytest.fixture
def won(catalog):
    counting.count(file := first_release("run-won"), catalog)
    return file


async def test_the_wall_is_whole_and_any_cell_sets_up_a_run():
    wizard = {"archetype": "wizard", "hat": "protector", "weapon": "warrior"}
    keep(voyage(0, "won", tier=3, **wizard), voyage(1, **wizard), voyage(2))
    async with driving(CAREER) as game:
        assert "1 of 120" in game.text and "Duelist of Warrior and Fire mage" in game.text
        assert storey(game, "Duelist") == ["▸", "×", "◂", *"∩" * 14]
        assert storey(game, "Wizard") == ["∩", "[3]", *"∩" * 13]
        assert storey(game, "Necromancer") == [*"∩" * 15]
        assert "no win to watch" in await game.press("r")
        assert "best tier 3 · won 1 of 2 tries" in await game.click("[3]")
        assert GONE in await game.press("r")
        await game.click("[3]")
        assert str(game.screen.builder.hero) == "wizard:warrior:protector"
        text = await game.press("escape", "pagedown", "end", "right")
        assert "Necromancer of Ice mage and Assassin · not tried yet" in text
        await game.press("enter")
        assert (str(game.screen.builder.hero), game.screen.builder.tier) == (
            "necromancer:ice:assassin",
            0,
        )


@pytest.mark.parametrize("solid", [True, False])
@pytest.mark.parametrize("size", [(3, 2), (5, 3)])
def test_every_kind_of_cell_has_its_own_shape(size, solid):
    def drawn(tier, tried):
        paint_niche(canvas := Canvas(*size, solid), tier, tried)
        return in_ascii("/".join(canvas.lines()))

    shapes = [drawn(None, False), drawn(None, True), *(drawn(tier, True) for tier in range(11))]
    assert len(set(shapes)) == 13 and "?" not in "".join(shapes)
    assert "10" in shapes[-1]


async def test_an_empty_career_invites_and_every_page_fits():
    async with driving(CAREER) as game:
        assert "win, and a banner hangs here" in game.text and "n Next goal:" in game.text
        for size in SIZES:
            assert ("Favourite cards" in await game.resize(size)) == (size == LARGE)
            pages = [await game.press("tab") for _ in range(4)]
            wanted = ["None yet", "Not earned yet.", "Plain Dice", "0 of 120"]
            assert all(text in page for text, page in zip(wanted, pages, strict=True))
            assert "?" not in in_ascii("".join(pages).replace("?", "").replace("\n", ""))
        await game.press("n")
        assert game.screen.builder.hero.archetype == "duelist"
    assert not career_file().exists()


async def test_figures_and_laurels_open_their_moments_while_the_log_lasts(won, catalog):
    career = Career.load()
    turn = figures(career, catalog).biggest_turn
    async with driving(CAREER, size=LARGE) as game:
        await game.press("enter")
        assert game.screen.builder.tier == 1, "the lowest that raises the cell"
        await game.press("escape", "r")
        assert (game.screen.replay.file, game.screen.playing) == (won, True)
        await game.send(CAREER)
        text = await game.press("end", "right", *["down"] * 5)
        assert f"{turn.amount} damage in one turn, by Cassia the Duelist." in text
        await game.press("enter")
        assert game.screen.frame.step == turn.place.step
        await game.send(CAREER)
        assert "Earned " in await game.press("3")
        await game.press("enter", "enter")
        assert game.screen.frame.step == career.awards["first_boss"].step
        won.unlink()
        await game.send(CAREER)
        assert GONE in await game.press("3")
        assert GONE not in await game.press("2")
        assert GONE in await game.click("Biggest turn")


async def test_a_laurel_shows_its_progress_and_what_it_opens(tmp_path):
    laurel = 'name = "[b]Thrice"\ntext = "Win."\nwhen = "ended"\nruns = 3\ntitle = "Bore"'
    catalog = modded(tmp_path, f"[laurel.thrice]\n{laurel}")
    keep(Credit("thrice", "a"), award("first_win"))
    async with driving(CAREER, catalog=catalog) as game:
        assert f"Laurels: 1 of {len(catalog.all(Laurel))}" in await game.press("3")
        text = await game.press("end")
        assert all(each in text for each in ("· [b]Thrice", "1/3 title", "Opens the title Bore."))
        assert "not earned yet" in await game.press("r")


async def test_only_what_is_earned_can_be_worn(catalog):
    keep(voyage(0), award("first_win"))
    async with driving(CAREER) as game:
        await game.press("4")
        opener = honours.laurel_for_style(catalog, "dice_bone")
        assert f"comes with the laurel {opener.name}" in await game.press("down", "enter")
        await game.click("Double-Ruled")
        assert "Champion Cassia the Duelist" in await game.click("○ Champion")
        worn = Outfit(title="Champion", cards="cards_double")
        assert game.app.outfit == honours.worn(Career.load(), catalog) == worn
        assert "Dice styles" in (await game.press("end", "home")).splitlines()[2]


async def test_old_logs_are_counted_in_behind_a_progress_bar(monkeypatch):
    first_release("run-won"), first_release("run-lost")
    go_on = Event()

    def slowly(catalog):
        for progress in counting.count_in(catalog):
            yield progress
            go_on.wait(20)

    monkeypatch.setattr("arco_tui.ui.screens.career.screen.count_in", slowly)
    async with driving(CAREER) as game:
        await game.sees("Counting runs: 0 of 2")
        assert "0 of 0" in await game.press("tab")
        go_on.set()
        await game.work()
        assert "1 of 2" in game.text and "Counting" not in game.text
        assert "1 of 120" in await game.press("1")


async def test_a_damaged_file_is_named_and_left_as_it_is():
    keep(voyage(0, "won"), award("first_win"))
    career_file().write_bytes(damaged := career_file().read_bytes() + b"rot\n")
    first_release("run-lost")
    async with driving(CAREER) as game:
        assert "is damaged at line 4" in " ".join(game.text.split())
        assert "1 of 120" in game.text and "more" in game.text
        assert "Necromancer of" in await game.press("pagedown")
        await game.press("4")
        await game.click("Double-Ruled")
        assert "damaged" in str(game.app.last_refusal)
    assert career_file().read_bytes() == damaged


async def test_a_mods_hero_scrolls_into_sight_on_a_wall_of_its_own(tmp_path, catalog):
    deck = list(catalog.find("archetype", "duelist").deck)
    hero = f'name = "Cook"\nhp = 50\nschools = ["blades"]\ndeck = {deck}\n'
    hero += 'suggested = ["fire", "ice"]\npassive = "blades|2"\nstats = { magic = 5, speed = 5 }'
    keep(voyage(0), voyage(1, "won", tier=2, archetype="cook", modded=True))
    async with driving(CAREER, catalog=modded(tmp_path, f"[archetype.cook]\n{hero}")) as game:
        assert "0 of 135" in game.text and "▲1 more" in game.text
        assert "The modded wall  1 of 135" in await game.press("w")
        assert storey(game, "Cook")[0] == "▸[2]◂"
        text = await game.press("pageup")
        assert "▼1 more" in text and "Cook" not in text


@pytest.mark.usefixtures("true_colour", "won")
async def test_it_outlasts_a_monkey():
    async with driving(CAREER, size=LARGE) as game:
        assert await monkey(game, "career") > 3

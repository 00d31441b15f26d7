from textual import events

from arco_tui.content.loader import builtin
from arco_tui.content.schemas.base import STATS, Stats
from arco_tui.content.schemas.cards import Combo
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.content.schemas.ruins import RuinsTuning
from arco_tui.content.stats import stat_lines
from arco_tui.journal.starting import chosen_seed, start_run
from arco_tui.ui.screens.navigation import Open
from tests.ui.driving import LARGE, SMALL, driving
from tests.ui.voyage.harbour import WORLD, deck_of, harbour, run_of


def making_a_hero(**options):
    world = [*WORLD, builtin().get(RuinsTuning, "standard")]
    return driving(Open("new run"), catalog=harbour(world=world), **options)


async def test_a_first_run_has_a_hero_ready_for_one_key(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with making_a_hero() as game:
        await game.snapshot("new_run")
        await game.press("enter")
        assert run_of(game).hero.id == "deckhand:sailor:cook"


async def test_the_sheet_follows_the_picks_and_the_run_has_them():
    start_run(harbour())[0].close()
    async with making_a_hero() as game:
        assert "Ivo the Pilot" in game.text, "the least played archetype is suggested"
        assert "Mara the Deckhand" in await game.press("s")
        await game.click("Deckhand   ")
        assert "Ivo the Pilot" in await game.press("down", "enter")
        assert "What you start with" in await game.click("Comet")
        assert "callings" not in await game.press("escape")
        assert "your two callings" in await game.press("down")
        hats = []
        for _ in range(3):
            await game.press("right")
            hats.append(game.screen.builder.hero.hat)
        assert hats == ["cook", "diver", "cook"], "never the weapon's calling"
        await game.click("Set sail")
        assert run_of(game).hero.id == "pilot:cook:sailor"
        assert "Comet" in deck_of(game)


async def test_stats_a_name_and_a_seed_reach_the_run():
    seed = " My\u00a0Seed\u2003२ "
    async with making_a_hero() as game:
        await game.press("up", "right")
        await game.sees("Win a run on tier 0")
        await game.click("Name")
        assert "[b]Sid? hjkl the Deckhand" in await game.type("[b]Sid? hjkl")
        await game.press("down")
        await game.send(events.Paste(seed))
        await game.press("enter")
        await game.click("Strength")
        await game.press("right")
        await game.sees("No points are left")
        await game.press("left", "left", "left", "enter")
        await game.sees("Spend your stat points first: 2 left")
        await game.press("down", "right", "right", "enter")
        assert (run_of(game).hero.name, run_of(game).hero.stats) == (
            "[b]Sid? hjkl",
            Stats(0, 4, 2, 2, 2),
        )
        assert game.screen.session.header.setup.seed == chosen_seed(seed) == "my\u00a0seed\u2003२"


async def test_a_win_opens_the_next_tier_with_its_hardship():
    with start_run(harbour())[0] as session:
        while not session.game.result:
            session.play(session.moves()[0])
    async with making_a_hero() as game:
        assert "1. Thinner skin." in await game.press("up", "right", "right")
        await game.sees("Win a run on tier 1")
        await game.press("enter")
        assert run_of(game).tier == 1


async def test_it_says_what_each_stat_does(catalog):
    async with driving(Open("new run"), size=LARGE) as game:
        await game.click("Strength")
        assert all(line in game.text for stat in STATS for line in stat_lines(catalog, stat))


async def test_every_shipped_hero_names_the_combos_that_it_starts_with(catalog):
    async with driving(Open("new run")) as game:
        for size in (SMALL, (120, 34)):
            await game.resize(size)
            for _ in catalog.all(Archetype):
                await game.press("right")
                facts = game.screen.query_one("#facts").content_region
                rows = (line[facts.x : facts.right] for line in game.lines[facts.y : facts.bottom])
                text = " ".join(" ".join(rows).split())
                combos = [catalog.get(Combo, id) for id in game.screen.builder.archetype.combos]
                assert len(combos) == 3
                assert all(combo.name in text for combo in combos), game.text

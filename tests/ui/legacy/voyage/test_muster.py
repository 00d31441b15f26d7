from arco_tui.content.schemas.base import Stats
from arco_tui.journal.starting import start_run
from tests.ui.legacy.voyage.harbour import deck_of, driver, harbour, run_of


def test_a_first_run_has_a_hero_ready_for_one_key():
    game = driver("hero")
    game.snapshot("hero")
    assert run_of(game.press("enter")).hero.id == "deckhand:sailor:cook"


def test_later_the_least_played_archetype_is_suggested():
    start_run(harbour())[0].close()
    game = driver("hero")
    assert "Ivo the Pilot" in game.text
    assert "Mara the Deckhand" in game.press("s").text


def test_the_sheet_follows_the_picks_and_the_run_has_them():
    game = driver("hero").press("right")
    assert "The pilot's passive." in game.text
    assert "Comet" in game.text
    assert "[===]" in game.text
    assert "[===]" not in game.press("down", "right").text
    assert run_of(game.press("enter")).hero.id == "pilot:cook:sailor"
    assert "Comet" in deck_of(game)


def test_the_hat_never_becomes_the_weapon_s_calling():
    game, seen = driver("hero").press("down"), set()
    for _ in range(4):
        seen.add(game.press("right").ui.top.recruit.hero.hat)
    assert seen == {"sailor", "diver"}


def test_stat_points_are_moved_and_must_all_be_spent():
    game = driver("hero").click("Strength")
    assert "No points are left" in game.press("right").text
    assert "Spend your stat points first: 2 left" in game.press(*["left"] * 3, "enter").text
    game.press("down", "right", "right", "enter")
    assert run_of(game).hero.stats == Stats(0, 4, 2, 2, 2)


def test_a_name_and_a_seed_are_typed_as_plain_text():
    game = driver("hero").click("Name").type("[b]Sid? hjkl").press("down").type(" My Seed ")
    game.press("enter", "enter")
    assert run_of(game).hero.name == "[b]Sid? hjkl"
    assert game.ui.top.session.header.setup.seed == "my seed"


def test_a_win_opens_the_next_tier_with_its_hardship():
    assert "Win a run on tier 0" in driver("hero").press("up", "right").text
    with start_run(harbour())[0] as session:
        while not session.game.result:
            session.play(session.moves()[0])
    game = driver("hero").press("up", "right", "right")
    assert "Thinner skin." in game.text
    assert "Win a run on tier 1" in game.text
    assert run_of(game.press("enter")).tier == 1


def test_hat_and_weapon_are_explained_as_callings():
    game = driver("hero")
    assert "callings" not in game.lines[0]
    assert "your two callings" in game.press("down").lines[0]

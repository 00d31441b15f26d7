"""What is worked out from a career: figures, the wall, what is open, and the end of a run."""

import pytest

from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Challenge
from arco_tui.engine.errors import ArcoError
from arco_tui.journal.career import honours
from arco_tui.journal.career.book import Career
from arco_tui.journal.career.ending import ending
from arco_tui.journal.career.entries import Outfit
from arco_tui.journal.career.figures import figures
from arco_tui.journal.career.goals import nearest_goal
from arco_tui.journal.career.store import Store
from arco_tui.journal.career.wall import wall
from arco_tui.run.hero import completed
from tests.journal.career.careers import abandoned, award, demo, voyage


def test_streaks_and_the_win_rate_count_only_ranked_runs(catalog):
    results = ["won", "won", "won", "abandoned", "lost", "won", "won"]
    runs = [voyage(2 * day, result) for day, result in enumerate(results)]
    others = [voyage(1, mode="practice"), voyage(3, modded=True), voyage(13, mode="challenge")]
    told = figures(Career([*others, *reversed(runs)]), catalog)
    assert (told.runs, told.wins, told.win_rate, told.other_runs) == (7, 5, 71, 1)
    assert (told.streak.wins, told.best_streak.wins, told.best_streak.place.step) == (2, 3, 104)


def test_only_a_dailys_first_try_is_ranked(catalog):
    career = Career([voyage(0, daily="2026-01-01"), voyage(1, "won", daily="2026-01-01")])
    assert (figures(career, catalog).runs, wall(career, catalog).won) == (1, 0)


def test_a_cell_has_its_best_tier_whichever_calling_is_the_hat(catalog):
    swapped = voyage(1, "won", tier=2, hat="fire", weapon="warrior", marks=("late",))
    career = Career([voyage(0, "won"), swapped, voyage(2, tier=3), voyage(3, "won", modded=True)])
    shown = wall(career, catalog)
    assert (len(shown.rows), len(shown.pairs), shown.won) == (8, 15, 1)
    cell = shown.rows[0][0]
    assert (cell.tier, cell.tries, cell.wins, cell.place.step) == (2, 3, 2, 101)
    assert wall(career, catalog, modded=True).rows[0][0].tier == 0
    assert (career.only_modded, Career(career.entries[3:]).only_modded) == (False, True)


def test_bests_favourites_and_killers(catalog):
    challenge = next(iter(catalog.all(Challenge)))
    career = Career(
        [
            voyage(0, score=900, season=1, slain_by="Crab", cards={"kick": (3, 7), "gone": (4, 1)}),
            voyage(1, score=800, marks=("late",), slain_by="Gull", cards={"kick": (5, 9)}),
            voyage(2, score=70, slain_by="Gull", biggest_turn=(40, 12)),
            voyage(3, mode="encore", act=5, floor=2, score=1, rooms={"bout": 12}),
            voyage(
                4, mode="encore", act=4, floor=9, score=99, biggest_turn=(99, 1), rooms={"bout": 9}
            ),
            voyage(5, "won", mode="challenge", challenge=challenge, score=5),
        ]
    )
    told = figures(career, catalog)
    assert (told.best_score.amount, told.biggest_turn.amount, told.biggest_roar) == (70, 40, None)
    assert [(c.name, c.times, c.place.step) for c in told.cards] == [("Kick", 8, 9), ("Gone", 4, 1)]
    assert [(c.name, c.place.step) for c in told.killers] == [("Gull", 102), ("Crab", 100)]
    assert (told.encore.act, told.encore.floor) == (5, 2)
    assert [each.id for each in told.challenges if each.wins] == [challenge]


def test_only_what_is_earned_can_be_worn(catalog):
    assert honours.opened(Career(), catalog) == honours.Opened((), (), (), ())
    kit = honours.laurel_for_kit(catalog, "monk_2")
    Store().add(lambda _: [award("first_win"), award(kit.id)])
    open_now = honours.Opened(("monk_2",), ("Champion",), (), ("cards_double",))
    assert honours.opened(Career.load(), catalog) == open_now
    honours.wear(chosen := Outfit("Champion", cards="cards_double"), catalog)
    for outfit in (Outfit("Legend"), Outfit(dice="dice_bone"), Outfit(dice="cards_double")):
        with pytest.raises(ArcoError, match="you have not earned"):
            honours.wear(outfit, catalog)
    assert honours.worn(Career.load(), catalog) == chosen


def test_a_first_loss_has_a_goal_for_the_same_hero(catalog):
    told = ending(abandoned(catalog, hero="monk:fire:ice"), catalog)
    assert (told.laurels, told.wall, told.records, told.problem) == ((), "", (), "")
    assert told.goal.sentence.startswith("Beat a boss as the Monk, for the laurel")
    assert (str(told.goal.hero), told.goal.tier) == ("monk:fire:ice", 0)


def test_the_end_of_a_run_tells_what_it_added(catalog):
    lost = ending(demo("greedy-end"), catalog)
    assert (lost.goal.hero.kit, lost.records) == ("barbarian_2", ())
    assert "the style Bone Dice" in lost.opened
    won = ending(demo("crowd-roars"), catalog)
    assert {each.id for each in won.laurels} >= {"first_win", "wizard_win"}
    assert not set(won.laurels) & set(lost.laurels)
    assert won.wall.startswith("New on the wall: Wizard of")
    assert "Your biggest roar: 280 damage." in won.records
    assert (won.goal.tier, won.goal.hero.archetype) == (1, "wizard")


def test_there_is_always_a_goal_that_can_be_started(catalog):
    """Reach each goal in turn, until there is no laurel or challenge left to suggest."""
    entries, seen = [voyage(0, "won", tier=10), voyage(1)], []
    while (goal := nearest_goal(Career(entries), catalog)).laurel or goal.challenge:
        assert goal not in seen
        assert goal.challenge in catalog.all(Challenge) or completed(catalog, goal.hero)
        seen.append(goal)
        won = voyage(len(entries), "won", mode="challenge", challenge=goal.challenge)
        entries.append(award(goal.laurel, -1) if goal.laurel else won)
    efforts = [catalog.get(Laurel, goal.laurel).effort for goal in seen[1:] if goal.laurel]
    assert efforts == sorted(efforts)
    assert {goal.tier for goal in seen} == {0, 1, 5, 10}
    assert "new cell of the wall" in goal.sentence


def test_an_encore_that_entered_no_room_is_no_record_and_the_next_tier_still_waits(catalog):
    career = Career([voyage(0, "won"), voyage(1, "abandoned", mode="encore", act=4)])
    assert (figures(career, catalog).encore, nearest_goal(career, catalog).tier) == (None, 1)


def test_a_new_tier_and_a_new_kit_stay_the_goal_until_they_are_tried(catalog):
    def goal(*later):
        return nearest_goal(Career([voyage(0, "won"), award(opener), *later]), catalog)

    opener = next(id for id, each in catalog.all(Laurel).items() if each.kit == "duelist_2")
    assert goal(voyage(1)).tier == 1
    assert goal(voyage(1, tier=1)).hero.kit == "duelist_2"
    assert goal(voyage(1, tier=1), voyage(2, kit="duelist_2")).laurel
    assert goal(*map(voyage, range(1, 6))).laurel


def test_a_lost_challenge_is_offered_again_and_its_hero_is_not_kept(catalog):
    def goal(result):
        tried = voyage(1, result, mode="challenge", challenge="leg_day", name="Shanks")
        return nearest_goal(Career([voyage(0, "won"), tried]), catalog)

    assert goal("lost").challenge == "leg_day"
    assert (goal("won").tier, goal("won").hero.name) == (1, "Cassia")


def test_no_goal_asks_for_a_tier_that_is_shut(catalog):
    entries = [award(id) for id in catalog.all(Laurel) if not id.startswith("tier")]
    assert nearest_goal(Career(entries), catalog).tier == 0

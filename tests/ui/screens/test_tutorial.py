import re
from random import Random

from arco_tui.content.schemas.lessons import Lesson
from arco_tui.games.arena import events
from arco_tui.journal.folders import runs_folder
from arco_tui.teaching.bouts import Bout
from arco_tui.ui.art.words import wrapped
from arco_tui.ui.keys import Keymap
from arco_tui.ui.screens.tutorial.screen import TutorialScreen
from arco_tui.ui.seen import has_seen
from arco_tui.ui.text.hints import HINTS, with_keys
from tests.ui.driving import driving

WORDS = {
    "ladder": re.compile(r"\b(ladder|rung|finisher|wind up)", re.I),
    "crowd": re.compile(r"\b(crowd|chain|hype|combo|stray|roar|gift|SP\b)", re.I),
}


def key_of(game, name):
    return str([held.card.name for held in game.scene.view.hand].index(name) + 1)


async def press(game, *keys):
    """Nothing on the way may speak of what the lesson conceals."""
    for key in keys:
        text = await game.press(key)
        for part in game.scene.concealed:
            assert not WORDS[part].search(text), text
    return text


async def play(game, *names):
    for name in names:
        text = await press(game, key_of(game, name), "enter")
    return text


async def end_turn(game):
    turn = game.scene.view.turn
    while game.scene.view.turn == turn and not game.scene.view.result:
        await press(game, "e")


async def finish(game):
    while not (view := game.scene.view).result:
        attacks = [held.card for held in view.hand if held.plays and held.card.kind == "attack"]
        if attacks:
            await play(game, max(attacks, key=lambda card: card.rank).name)
        else:
            await end_turn(game)
    assert "Well fought!" in game.text
    return await game.press("enter")


async def test_following_the_tasks_wins_all_three_lessons_and_saves_nothing():
    async with driving() as game:
        assert "Lesson 1 of 3" in await game.press("enter", "enter")
        await game.press("enter")
        await game.snapshot("tutorial")
        assert "Guard against its attack" in await play(game, "Wooden Sword")
        assert "Press the key at a card's foot" in await press(game, "u")
        assert "press e to pass" in await play(game, "Wooden Sword", "Shield Up")
        await end_turn(game)
        assert "Knock the Straw Man down" in game.text
        assert "Lesson 2 of 3" in await finish(game)

        assert "Ladder" in await press(game, "enter")
        forms = ("Second Form", "Third Form", "Fourth Form", "First Form")
        assert "press w to wind up" in await play(game, *forms)
        await end_turn(game)
        await press(game, "w", *"12345".replace(key_of(game, "Last Form"), ""), "enter")
        assert "Beat the Drill Master" in await play(game, "Last Form")
        await finish(game)

        assert "Hype" in await press(game, "enter")
        assert "★ roar 1" in await play(game, "Sparring Kick")
        assert "Reach 4 Hype" in await play(game, "Sparring Kick")
        assert "✓ die" in await play(game, "Sparring Kick")
        await end_turn(game)
        assert "a fifth die" in game.text
        assert len(game.scene.view.dice) == 5
        assert "all that you need to set sail" in await finish(game)
        assert "Your own combos" in await game.click("Go on to part two")
    assert has_seen("tutorial")
    assert not runs_folder().exists()


async def test_following_the_tasks_wins_the_second_part_which_shows_each_thing_in_its_turn():
    async with driving() as game:
        assert "Lesson 1 of 3" in await game.press("enter", "down", "enter")
        assert "cue" not in await press(game, "enter")
        assert "★ roar 2" in await play(game, "Sparring Punch")
        assert "Next comes a classic" in await play(game, "Sparring Kick")
        assert "stray" not in await play(game, "Cover Low")
        await end_turn(game)
        assert "Kip Up" not in str([held.card.name for held in game.scene.view.hand])
        assert "There is your ☼Kip Up" in await play(game, "Sparring Dropkick")
        assert "Well fought" in await play(game, "Sparring Kip Up")

        assert "The top of the ladder" in await game.press("enter")
        await press(game, "enter")
        assert "↑" in await play(game, "Sparring Stance", "Third Form", "Fourth Form", "Last Form")
        await end_turn(game)
        assert "Step over the held rung" in game.text
        assert [die.own for die in game.scene.view.dice if die.face == 6] == [1]
        assert "6 6 3 4 5 6" in await press(game, "right")
        await press(game, "escape")
        assert "finish with rank 6" in await play(game, "Third Form", "Fourth Form", "Last Form")
        assert "Well fought" in await play(game, "Secret Form")

        assert "Rivals for the crowd" in await game.press("enter")
        await press(game, "enter")
        assert "hear the heckler" in await play(game, "Sparring Punch", "Sparring Punch")
        assert game.scene.view.hype == 1
        assert "Break its combo" in await play(game, "Sparring Kick")
        assert game.scene.view.hype == 0
        await play(game, "Cover High")
        await end_turn(game)
        assert "Its combo is broken" in game.text
        assert "boss Gem" in await finish(game)
        assert "Go on to" not in game.text
        assert "▸Tutorial" in await game.press("enter")


async def test_a_lost_lesson_starts_again_and_one_can_be_skipped_or_left():
    async with driving() as game:
        await game.press("enter", "enter", "enter", "t")
        await game.work()
        assert "Coach" in game.text
        await game.press("escape")
        while not game.scene.view.result:
            await end_turn(game)
        assert "Lesson 1 of 3" in await game.click("No harm done")
        await game.press("enter", "escape")
        assert "Lesson 2 of 3" in await game.click("Skip this lesson")
        await game.press("enter", "escape")
        await game.click("Leave the tutorial")
        assert TutorialScreen not in map(type, game.app.screen_stack)


def test_no_play_meets_a_rule_that_its_lesson_conceals(catalog):
    choose = Random(1).choice
    for lesson in (each for each in catalog.all(Lesson).values() for _ in range(10)):
        fight = Bout(catalog, lesson).game
        while lesson.conceals and not fight.result:
            moves = [move for move in fight.legal_moves() if not str(move).startswith("wind-up")]
            happened, view = fight.play(choose(moves)), fight.view()
            if "crowd" in lesson.conceals:
                assert not (view.hype or view.sp or view.chain or view.tired)
            if "ladder" in lesson.conceals:
                assert all(held.card.rank <= view.highest_rank for held in view.hand)
                assert events.FinisherFired not in map(type, happened)


def test_the_first_part_meets_nothing_that_the_second_teaches(catalog):
    choose, later = Random(1).choice, (events.Cued, events.Heckled, events.EnemyComboLanded)
    first = [each for each in catalog.all(Lesson).values() if not each.advanced]
    for lesson in first * 5:
        fight = Bout(catalog, lesson).game
        assert not (lesson.rehearsed or lesson.dice)
        while not fight.result:
            assert not any(isinstance(e, later) for e in fight.play(choose(fight.legal_moves())))
            assert not fight.view().held_rungs


def test_tasks_wait_for_real_events_name_real_keys_and_fit_the_panel(catalog):
    tags = {kind.__struct_config__.tag for kind in events.ArenaEvent.__subclasses__()}
    tasks = [task for lesson in catalog.all(Lesson).values() for task in lesson.tasks]
    assert all(f"arena.{task.until}" in tags for task in tasks if task.until)
    for text in [*HINTS.values(), *(task.text for task in tasks), *(task.goal for task in tasks)]:
        assert "{" not in with_keys(text, Keymap())
        assert len(wrapped(with_keys(text, Keymap()), 42)) <= 5

from msgspec.structs import replace

from arco_tui.content.schemas.lessons import Lesson
from arco_tui.games.arena import events
from arco_tui.journal.folders import runs_folder
from arco_tui.ui.legacy.hints import HINTS, with_keys
from arco_tui.ui.legacy.keys import Keymap
from arco_tui.ui.legacy.seen import has_seen
from arco_tui.ui.legacy.words import wrapped
from tests.ui.legacy.driving import Driver


def tutorial():
    game = Driver("settings")
    game.ui.open("tutorial")
    game.page = game.ui.pages[1]
    return game


def key_of(game, name):
    return str([held.card.name for held in game.page.stage.view.hand].index(name) + 1)


def play(game, *names):
    for name in names:
        game.press(key_of(game, name), "enter")


def finish(game):
    while not (view := game.page.stage.view).result:
        attacks = [held.card for held in view.hand if held.plays and held.card.kind == "attack"]
        if attacks:
            play(game, max(attacks, key=lambda card: card.rank).name)
        else:
            game.press("e")
            game.press(*["e"] * game.page.stage.selection.passing)
    assert "Well fought!" in game.text
    game.press("enter")


def test_following_the_tasks_wins_all_three_lessons_and_saves_nothing():
    game = tutorial()
    assert "Lesson 1 of 3" in game.text
    game.press("enter")
    play(game, "Wooden Sword")
    assert "Guard against its attack" in game.text
    play(game, "Shield Up")
    assert "press e to pass" in game.text
    game.press("e", "e")
    assert "Knock the Straw Man down" in game.text
    finish(game)

    game.press("enter")
    play(game, "Second Form", "Third Form", "Fourth Form", "First Form")
    assert "press w to wind up" in game.text
    game.press("e", "w", *(key for key in "12345"))
    game.press(key_of(game, "Last Form"), "enter")
    play(game, "Last Form")
    assert "Beat the Drill Master" in game.text
    finish(game)

    game.press("enter")
    play(game, *["Sparring Kick"] * 3)
    assert "as much Hype" in game.text
    finish(game)
    assert "Start a run" in game.text
    assert has_seen("tutorial")
    assert not runs_folder().exists()


def test_a_lesson_can_be_skipped_and_the_tutorial_left():
    game = tutorial().press("enter", "escape").click("Skip this lesson")
    assert "Lesson 2 of 3" in game.text
    game.press("enter", "escape").click("Leave the tutorial")
    assert game.page not in game.ui.pages


def test_a_lost_lesson_starts_again():
    game = tutorial().press("enter")
    while not game.page.stage.view.result:
        game.press("e", "e")
    assert "Lesson 1 of 3" in game.press("enter").text


def test_tasks_wait_for_real_events_name_real_keys_and_fit_the_panel(catalog):
    tags = {kind.__struct_config__.tag for kind in events.ArenaEvent.__subclasses__()}
    tasks = [task for lesson in catalog.all(Lesson).values() for task in lesson.tasks]
    assert all(f"arena.{task.until}" in tags for task in tasks if task.until)
    for text in [*HINTS.values(), *(task.text for task in tasks), *(task.goal for task in tasks)]:
        assert "{" not in with_keys(text, Keymap())
        assert len(wrapped(with_keys(text, Keymap()), 42)) <= 5


def test_snapshot():
    game = tutorial().press("enter")
    game.page.stage.view = replace(game.page.stage.view, combos=())
    game.snapshot("tutorial")

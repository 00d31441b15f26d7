import re
from io import StringIO

import pytest

from arco_tui.content.loader import load_catalog, mods_folder
from arco_tui.content.schemas.guides import Guide
from arco_tui.games.duel.saved import saved_fighters
from arco_tui.journal import history
from arco_tui.journal.folders import demo_logs
from arco_tui.journal.reader import Log
from arco_tui.journal.replay import Replay
from arco_tui.lines import plain_mode
from arco_tui.lines.aloud import aloud, instead
from arco_tui.lines.menu import main, pages
from arco_tui.lines.speech import spoken
from arco_tui.matches import messages as m
from arco_tui.preferences import Preferences, settings_file
from arco_tui.teaching.courses import courses
from arco_tui.wording.compendium import subjects
from arco_tui.wording.rules import CHAPTERS
from tests.journal.career.careers import first_release
from tests.lines.hearing import at_the_menu, lists, symbols, typed
from tests.lines.rooms import by_ear, typing

_GAMES = (
    "Set sail",
    "Start",
    "Guided game",
    "Continue",
    "The arena",
    "The Duel:",
    "The Ruins:",
    "The Tavern:",
)


@pytest.mark.parametrize("place", main.PLACES)
def test_every_page_and_each_of_its_choices_is_free_of_symbols(catalog, place):
    page = lists(at_the_menu(catalog, place))[-1]
    asked = [n for n, label in page.items() if not label.startswith(_GAMES)] * (place != "Continue")
    heard = at_the_menu(catalog, *(line for n in asked for line in (place, n, "more", "menu")))
    assert heard.count("Main menu.") == len(asked) + 1
    assert not symbols(heard)


def test_every_entry_of_the_compendium_is_free_of_symbols(catalog):
    lines = [line for each in subjects(catalog) for line in pages.page(each, catalog)]
    assert not symbols("\n".join(map(spoken, lines)))


def test_no_rule_or_lesson_points_at_the_screen_and_no_phrase_for_one_is_stale(catalog):
    texts = [chapter.text for chapter in CHAPTERS]
    for lesson in (each for course in courses(catalog).values() for each in course.lessons):
        texts += [lesson.outro] if isinstance(lesson, Guide) else [*lesson.intro, *lesson.outro]
        texts += [text for task in lesson.tasks for text in (task.text, task.goal)]
    written = "\n".join(texts)
    assert [phrase for phrase in instead() if phrase not in written] == []
    for phrase in instead():
        written = written.replace(phrase, "")
    assert not re.findall(r"\{\w+\}|[Pp]ress ", written)
    assert not symbols("\n".join(spoken(line) for text in texts for line in aloud(text)))


def test_a_new_run_has_the_hero_edicts_and_seed_that_were_picked(catalog):
    picks = ["archetype", "monk", "hat", "healer", "edicts", "even keel", "back", "seed", "salt"]
    heard = at_the_menu(
        catalog, "new run", *picks, "name", "Mo", "stats", "9 9", "sail", "1", "menu"
    )
    (run,) = history.summaries()
    assert (run.hero.split(":")[:2], run.name) == (["monk", "healer"], "Mo")
    assert (run.edicts, run.seed, run.floor) == (("even_keel",), "salt", 1)
    assert "That is not 5 whole numbers" in heard
    assert "1. Continue: Mo the Monk, unfinished in act 1 on floor 1" in heard
    assert "Your dice" in at_the_menu(catalog, "continue")


def test_quit_leaves_from_anywhere_and_says_no_more(catalog):
    assert at_the_menu(catalog, "daily", "1", "quit", "rules").endswith("Saved.\n")
    assert history.summaries()[0].daily


def test_an_exhibition_takes_its_options_and_a_fighter_that_was_built(catalog):
    building = [
        "build",
        "new",
        "kenji",
        "name",
        "Zed",
        "deck",
        "jab",
        "99",
        "back",
        "check",
        "back",
        "back",
    ]
    options = ["your fighter", "zed", "against", "expert", "length", "three", "start"]
    heard = at_the_menu(catalog, "duel", *building, *options)
    assert "A deck holds from 0 to" in heard and "Zed is ready to fight." in heard
    header = Log(history.summaries()[0].file).header
    assert header.setup.fighters == (saved_fighters(catalog)[0].fighter, None)
    assert (header.setup.levels, header.terms.best_of) == ((0, 4), 3)


@pytest.mark.parametrize("game", ["duel", "ruins", "tavern"])
def test_a_guided_game_is_won_by_its_one_choice_at_each_task(catalog, game):
    tasks = courses(catalog)[game].lessons[0].tasks
    heard = at_the_menu(catalog, game, "guided", "play zzz", *["1"] * len(tasks))
    assert heard.count("Your task: ") == len(tasks)
    assert "Not that one just yet" in heard and "You have won." in heard
    assert not symbols(heard) and not history.summaries()


def test_a_lesson_moves_from_task_to_task_and_can_be_skipped(catalog):
    heard = at_the_menu(catalog, "tutorial", "1", "sword 5", "undo", "tip", "skip", "restart")
    assert re.findall(r"Your task: (\w+)", heard) == ["Play", "Guard", "Play", "Climb", "Climb"]
    assert "The coach says" in heard and "Lesson 2 of 3" in heard


def test_a_won_run_in_the_history_has_an_encore_and_can_be_exported_and_deleted(catalog, tmp_path):
    first_release("run-won", "20260101-000000-run-abc123.arco")
    lines = ["summary", "export", str(tmp_path / "copy.arco"), "encore", "menu"]
    heard = at_the_menu(catalog, "history", "games", "1", *lines)
    assert "Result: Won." in heard and (tmp_path / "copy.arco").exists()
    assert "Deleted." in at_the_menu(catalog, "history", "search", "won", "1", "delete", "yes")
    assert [log.marks[0] for log in history.summaries()] == ["encore"]


def test_a_setting_is_saved_and_the_keys_are_left_alone(catalog):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_text('[keys]\npass = "p" # mine\n')
    assert "2. Shouts: off." in at_the_menu(catalog, "settings", "shouts", "theme", "light")
    assert (Preferences.load().shouts, Preferences.load().theme) == (False, "light")
    assert 'pass = "p" # mine' in settings_file().read_text()


def test_a_mod_is_told_of_and_turned_off_for_the_next_game():
    mods_folder().mkdir(parents=True)
    (mods_folder() / "bosun.toml").write_text(
        '[patron.mother_vetch]\nname = "The Bosun"\nlevel = 2\n'
    )
    game = ["tavern", "start", "menu"]
    heard = at_the_menu(load_catalog(), *game, "mods", "bosun", "yes", "menu", *game)
    before, after = heard.split("Turn it off?")
    assert "The Bosun: health" in before and "mother_vetch" in before
    assert "The Bosun" not in after and "The Tavern, deal 1" in after


def test_anything_in_the_compendium_can_be_tried_in_the_yard(catalog):
    heard = at_the_menu(catalog, "training", "add", "cleave", "add", "gull", "start", "menu")
    assert "1. Start: Cleave against Gull." in heard
    assert "\nGull: " in heard and ". Cleave.\n" in heard and not history.summaries()


def test_an_entry_of_the_compendium_leads_to_the_yard_and_back(catalog):
    heard = at_the_menu(catalog, "compendium", "events", "the wreck", "try", "leave yard")
    entry, yard = heard.split("Trying The Wreck")
    assert "+60 gold." in entry and "\nEvents.\n" in yard


def test_a_replay_goes_by_turn_fight_or_room_and_can_be_taken_over(catalog):
    file, sink = demo_logs()[2], StringIO()
    lines = ["fight", "step", "turn", "step", "room", "step", "back", "step", "deck", "take over"]
    plain_mode.replay(file, catalog, typed(*lines), sink)
    heard, replay = sink.getvalue(), Replay(file)
    fight, turn, room, back = map(int, re.findall(r"This is step (\d+)", heard))
    assert (turn, room, back) == (replay.after(fight, "turn"), replay.after(turn, "room"), fight)
    assert replay.moment_at(fight).scene == "arena" and "Victory!" in heard
    assert "taken-over" in history.summaries()[0].marks
    assert not symbols(heard)


def on_the_server(person, script):
    return by_ear(person, script, lambda hall: main.run(hall.console, person.club.catalog))


def test_a_challenge_waits_for_a_menu_and_is_answered_in_the_lobby(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")

    def script():
        yield
        yield "tavern"
        yield "start"
        bo.ask(m.Challenge(ada.id, m.Offer("ruins", 3)))
        bo.ask(m.Ready())
        assert (yield None) == ""
        assert "Bo challenges you to the Ruins, best of three." in (yield "menu")
        yield "lobby"
        yield "challenge from bo"
        yield "accept"
        assert "Game 1 of at most 3." in (yield "")
        yield "menu"
        assert "Play on against Bo: the Ruins" in (yield "lobby")

    assert not symbols(on_the_server(ada, script()))


def test_a_player_is_challenged_or_blocked_and_the_account_changed(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")

    def script():
        yield
        yield from typing("lobby", "players", "bo", "challenge", "tavern", "")
        assert "Waiting for Bo to answer." in (yield "")
        bo.ask(m.Decline(bo.status.challenges[0].room))
        assert "Bo declines." in (yield None)
        yield from typing("bo", "block", "menu")
        assert "4. Blocked: 1 player." in (yield "account")
        assert "2. Others may watch: no." in (yield "watch")
        assert re.search(r"^link \S+$", (yield "add a key"), re.M)

    on_the_server(ada, script())


def test_a_run_is_watched_live_and_its_player_hears_the_shouts_unless_they_are_off(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    session = hall.start(bo.lobby)

    def watching():
        yield
        yield "watch others"
        assert "You are watching Bo." in (yield "bo")
        session.play("go 1")
        assert "Floor 1: Bout.\nTurn 1.\n" in (yield None)
        assert (yield "say bravo") == "You shout: Bravo!\n"
        yield "back"
        assert bo.status.stands == ()

    def playing():
        yield
        for shouts in ("Ada shouts: Ooooh!\n", ""):
            yield "continue"
            ada.ask(m.Watch(bo.id))
            ada.ask(m.Say("Ooooh!"))
            assert (yield None).removeprefix("Ada is watching.\n") == shouts
            yield from typing("menu", "settings", "shouts", "menu")

    with session:
        on_the_server(ada, watching())
    on_the_server(bo, playing())


def test_the_boards_and_ratings_are_read_out(hall):
    ada, bo = hall.pair()
    bo.ask(m.Resign())
    hall.finish(bo.lobby, scoring=True)
    ada.link.leave()

    def script():
        yield
        yield "ratings"
        assert re.match(r"Place 1: you, rated \d+, 1 won, 0 drawn, 0 lost", (yield "tavern"))
        yield from typing("menu", "leaderboards")
        assert "1. Bo: " in (yield "season")
        assert "Delete" not in (yield "1")
        assert "Result: Abandoned" in (yield "summary")

    assert not symbols(on_the_server(ada, script()))

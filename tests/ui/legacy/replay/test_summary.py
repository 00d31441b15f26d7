import os

import pytest
from msgspec.structs import replace

from arco_tui.bots.review import LastStand
from arco_tui.journal.format import COACHED
from arco_tui.journal.moments import Moment
from arco_tui.journal.records import Laurels, laurels
from arco_tui.journal.report import Leg
from arco_tui.ui.legacy.menu import MainMenu
from arco_tui.ui.legacy.replay.ending import MOODS, Ending
from arco_tui.ui.legacy.replay.lettering import lettered
from tests.journal import logs
from tests.ui.legacy.driving import SIZES, Driver, shown


def test_abandoning_a_run_leads_to_its_summary(catalog):
    session = logs.run(catalog)
    session.mark(COACHED)
    game = Driver("play", session)
    game.press("escape").click("Abandon the run").click("Abandon the run")
    assert "turned back in Act I." in game.text
    assert "seed ash · coached" in game.text
    game.click("Main menu")
    assert [type(page) for page in game.ui.pages] == [MainMenu]


def test_every_part_of_the_story_is_told_at_both_sizes(won):
    game = Driver("summary", won)
    told = game.ui.top.sheet.report
    wanted = ["champion", f"{told.final.score:,} SP", "seed ash", "Act III", "Ω", "Taken"]
    wanted += [told.dealt[0][0][:12], f"Deck of {len(told.final.deck)}", "Gear and Gems"]
    wanted += [told.best_combo, min(told.final.deck, key=lambda card: card.rank).name[:8]]
    small = "".join(game.press("tab").text for _ in range(4))
    game.size = SIZES[1]
    assert [each for each in wanted if each not in small or each not in game.text] == []
    for game.size in [(100, 30), (119, 35), (120, 35), (240, 70)]:
        assert "champion" in game.text


def test_only_the_first_win_of_a_tier_opens_the_next(won, lost):
    again = won.with_name("again.arco")
    again.write_bytes(won.read_bytes())
    for second, file in enumerate([lost, won, again]):
        os.utime(file, (second, second))
    assert laurels(again) == laurels(lost) == Laurels()
    game = Driver("summary", won)
    assert "Tier 1 is now open." in game.text
    assert "Your best score yet." in game.text
    game.press("enter", "enter")
    assert (game.ui.top.session.header.setup.tier, set(game.ui.top.session.marks)) == (1, set())
    game.ui.do_quit()


def test_a_strangers_win_opens_nothing(recorded):
    assert "now open" not in Driver("summary", recorded["won"]).text


def test_playing_again_with_the_same_seed(lost):
    game = Driver("summary", lost)
    setup = game.ui.top.replay.header.setup
    game.click("Play again").click("The same hero and seed")
    assert game.ui.top.session.header.setup == setup
    game.ui.do_quit()


def test_the_last_turn_is_judged_on_another_thread(lost, monkeypatch):
    stand = LastStand(True, 2, "This line lives: Duck; Pass.")
    monkeypatch.setattr("arco_tui.bots.review.last_stand", lambda *_: stand)
    game, jobs = Driver(), []
    game.ui.worker = jobs.append
    game.ui.open("summary", lost)
    assert "looking at the last turn" in game.text
    jobs.pop()()()
    assert "could have been survived" in game.text
    assert "1. Duck " in game.press("i").text
    assert "2. Pass " in game.text
    assert game.press("enter").ui.top.shot.step == 2


def test_a_room_of_the_chart_can_be_watched(won):
    game = Driver("summary", won)
    route = game.ui.top.sheet.report.route
    assert "Act I, floor 2" in game.press("down", "down").text
    assert game.press("r").ui.top.shot.step == route[1].step
    game.press("escape")
    _, y = game.find("Route")
    assert game.click((78, y)).ui.top.shot.step == route[-1].step


def test_an_unfinished_run_can_be_continued(catalog):
    file = logs.played(logs.run(catalog), 2)[0]
    game = Driver("summary", file).click("Continue")
    assert game.ui.top.session.file == file
    game.ui.do_quit()


@pytest.mark.parametrize(
    ("levels", "epitaphs"),
    [((0, 1), ("You win", "Dobbo wins")), ((0, 0), ("Player 1 wins", "Player 2 wins"))],
)
def test_an_exhibition_names_its_winner_and_can_be_played_again(catalog, levels, epitaphs):
    session = logs.tavern(catalog, levels=levels)
    game = Driver("summary", logs.played(session, 2000)[0])
    for game.size in SIZES:
        assert epitaphs[["won", "lost"].index(session.game.result)] in game.text
    again = game.press("enter").ui.top.session.header.setup
    assert again.levels == levels
    assert again.seed != "ash"
    game.ui.do_quit()


def test_a_strangers_text_stays_text(lost):
    lines = logs.records(lost)
    lines[0]["setup"]["seed"] = "[red]x[/] [@click=a]"
    logs.forge(lost, lines)
    assert "[red]x[/] [@click=a]" in Driver("summary", lost).text
    assert "[red]x[/] [@click=a]" in Driver("history").text


@pytest.mark.parametrize("theme", ["dark", "16"])
def test_every_ending_fits(won, theme):
    game = Driver("summary", won)
    game.ui.settings.theme, sheet = theme, game.ui.top.sheet
    for mood in MOODS.values():
        assert len(lettered(mood.word)[0]) <= 80 - 2 * 13
        sheet.ending = sheet.ending._replace(mood=mood)
        for game.size in SIZES:
            assert "▀" in game.lines[3] or "█" in game.lines[3]


def test_snapshot(won):
    """Of a story made by hand, so that retuning the content leaves it alone."""
    game = Driver("summary", won)
    sheet = game.ui.top.sheet
    kinds = ["bout", "event", "shop", "elite", "tavern", "bout", "treasure", "duel", "camp", "boss"]
    moments = [
        Moment(
            step=n, scene="map", room=n // 4 + 1, act=n // 40 + 1, floor=n // 4 % 10 + 1,
            hp=70 - n % 40 * (n // 40 + 1) // 2, max_hp=70, sp=n * n // 2, label=kinds[n // 4 % 10],
        )
        for n in range(120)
    ]  # fmt: skip
    route = [
        Leg(step=m.step, act=m.act, floor=m.floor, kind=m.label, name=m.label, foes=(), hp=m.hp,
            max_hp=70, sp=m.sp)
        for m in moments[::4]
    ]  # fmt: skip
    view = sheet.report.final
    card = view.deck[0]
    deck = [
        replace(card, id=f"c{n}", name=f"Card {n}", rank=n % 6 + 1, school="blades")
        for n in range(24)
    ]
    totals = tuple((f"Source {n}", 300 // n) for n in range(1, 16))
    final = replace(view, score=7080, deck=deck, kit=replace(view.kit, worn=(), pouch=()))
    sheet.report = replace(
        sheet.report, final=final, moments=moments, route=route, dealt=totals, taken=totals[10:],
        combos=3, best_combo="One-Two", best_combo_sp=420,
    )  # fmt: skip
    sheet.ending = Ending(MOODS["won"], "Ada the Duelist is champion of the arena.")
    game.ui.settings.theme = "16"
    game.snapshot("summary")


async def test_by_key_and_mouse_in_the_real_app(won):
    game = Driver("summary", won)
    async with game.piloted() as pilot:
        await pilot.press("tab")
        assert "Dealt" in shown(pilot)
        await pilot.click(offset=game.find("Watch the replay"))
        assert "Space pause" in shown(pilot)
        await pilot.press("escape")
        assert "champion" in shown(pilot)


def test_snapshot_of_an_exhibition(catalog):
    with logs.tavern(catalog, levels=(0, 0)) as session:
        while not session.game.result:
            session.play(session.moves()[0])
    game = Driver("summary", session.file)
    game.ui.settings.theme = "16"
    game.snapshot("summary-exhibition")

import pytest

from arco_tui.engine.game import ONLOOKER
from arco_tui.games.tavern.rules import Tavern
from arco_tui.journal.session import Session
from arco_tui.ui.art.canvas import Canvas
from arco_tui.ui.art.colours import Look, hex_of
from arco_tui.ui.art.tavern.cards import paint_face
from arco_tui.ui.scenes.base import SceneSwitcher
from arco_tui.ui.scenes.snapshot import Snapshot
from arco_tui.ui.screens.game import GameScreen
from arco_tui.ui.screens.navigation import Open, Play
from arco_tui.ui.seen import note_seen
from arco_tui.ui.widgets.animation import Timeline
from tests.games.tavern.tables import laid, start
from tests.ui.driving import driving


@pytest.fixture(autouse=True)
def introduced(home):
    note_seen("tavern")


def seated(catalog, table=None):
    """A short game against the strongest computer, at a table that may be laid by hand."""
    setup = Tavern.setup_type(seed="demo", levels=(0, 3), game="visit")
    session = Session.create(catalog, Tavern, setup, sync=False)
    if table:
        table.state.levels = (0, 3)
        session.position.game = table
    return session


async def test_each_card_says_what_it_would_do_and_a_digit_and_enter_play_it(catalog):
    table = laid(catalog, "2S 3H 4D AC 7S 10H KD", counter=6, suit="S", health=(17, 9))
    async with driving(Play(session := seated(catalog, table))) as game:
        assert "needs a counter of 12" in await game.press("7", "enter")
        assert session.step == 0
        text = await game.press("2")
        await game.snapshot("tavern")
        for note in ("1 take 2", "♠ hit 4", "3 heal 3", "4 draw 1", "▲ to 7", "needs 12"):
            assert note in text
        assert "Pass: ♠ 5 damage" in text
        assert "counter 6 → 2 · ♠ 4 damage" in text
        await game.press("enter")
        assert "take" in " ".join(game.scene.transcript)
        assert session.game.view().health[1] == 5


async def test_marks_cost_nothing_until_they_are_confirmed(catalog):
    async with driving(Play(session := seated(catalog, laid(catalog, "KD 9S 2H QC")))) as game:
        assert "you have marked 1 card" in await game.press("w", "4", "enter")
        assert "goes" not in await game.press("escape")
        assert session.step == 0
        assert "Discard 3: counter 1 → 3" in await game.press("w", "2", "3", "right", "space")
        await game.press("enter")
        assert sorted(session.game.state.players[0].discards) == ["9S", "KD", "QC"]


async def test_clubs_ask_for_cards_and_a_half_made_choice_is_taken_up(catalog):
    table = laid(catalog, "AC", "2S KD QD", counter=5, seat=1)
    for move in ("play AC", "pick 1"):
        table.play(move)
    async with driving(Play(session := seated(catalog, table))) as game:
        assert "Pick 2 cards to lose to the clubs finisher: 1 marked" in game.text
        assert "First pick 2 cards" in await game.press("e")
        await game.press("1", "2", "3", "enter")
        assert sorted(session.game.state.players[0].discards) == ["KD", "QD"]


async def test_a_discard_begun_at_another_sitting_can_be_changed(catalog):
    table = laid(catalog, "2S KD QD")
    for move in ("discard", "pick 1"):
        table.play(move)
    async with driving(Play(session := seated(catalog, table))) as game:
        await game.press("1", "2", "3", "enter")
        assert sorted(session.game.state.players[0].discards) == ["KD", "QD"]


async def test_the_mouse_points_plays_drags_discards_and_passes(catalog):
    table = laid(catalog, "AH 2S KD QD JD")
    async with driving(Play(session := seated(catalog, table))) as game:
        assert "The king of diamonds needs" in await game.hover("K♦")
        await game.click("A♥")
        await game.drag("2♠", (40, 7))
        assert session.game.view().players[0].board == ("AH", "2S")
        for place in ("Discard:", "Keep them all", "Discard:", "K♦", "Q♦", "Discard the marked"):
            await game.click(place)
        assert session.game.state.players[0].discards[-2:] == ["KD", "QD"]
        assert "sit out the deal" in await game.click("Pass:")
        await game.click("1 Pass")
        assert session.game.state.deal == 2
        assert "Blow by blow" in await game.click((60, 2))


async def test_the_computers_turns_are_shown_one_by_one_until_a_key(catalog, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(Timeline, "clock", staticmethod(lambda: now[0]))
    async with driving(Play(seated(catalog)), animation="normal") as game:
        text = await game.press("e", "enter")
        assert text.count("You pass") == 2  # across the table, and at the log's end
        now[0] = 0.5
        game.scene.timeline.tick()
        text = await game.send()
        assert "Sitting out" in text
        assert "deal 1 of 3" in text
        assert "Deal 2" not in text
        assert "deal 2 of 3" in await game.press("left")


def test_the_views_within_a_step_hide_the_other_hand_and_need_the_step_before(catalog):
    before = start(catalog, levels=(0, 3))
    after = before.clone()
    step = after.play("pass")
    snapshot, counts = Snapshot(after, step), after.pauses(step)
    views = snapshot.views_midway(Snapshot(before))
    assert list(views) == list(counts)
    assert {view.viewer for view in views.values()} == {0}
    assert len(views) > 1
    assert snapshot.views_midway(Snapshot(start(catalog, "other", (0, 3)))) == {}


class Watching(GameScreen):
    def compose(self):
        yield self.scenes


async def test_a_watcher_gets_no_prompts_and_a_huge_hand_fits(catalog):
    table = laid(catalog, " ".join(f"{face}{suit}" for face in "A259K" for suit in "SHDC"))
    table.state.players[0].name = "A name of 24 letters, no"
    async with driving(Open("tavern")) as game:
        await game.app.push_screen(Watching(playable=False))
        scenes = game.screen.query_one(SceneSwitcher)
        for seat, size in [(0, (80, 24)), (ONLOOKER, (100, 36)), (0, (200, 60))]:
            await scenes.show(Snapshot(table, seat=seat), [], fresh=True)
            await game.resize(size)
            text = await game.press("enter", "w", "e", "space", "t")
            assert ("K♣" in text) == (seat == 0)
            assert "Discard" not in text
            assert "Pass" not in text
        await scenes.show(Snapshot(laid(catalog, "2D KS")), [])
        game.scene.foretell("play 2D")
        game.scene.redraw()
        assert "┏2♦" in await game.resize((80, 24))


async def test_a_whole_game_from_the_form_on_the_coachs_tips(catalog, monkeypatch):
    monkeypatch.setattr(
        "arco_tui.ui.screens.exhibitions.tavern.TavernSetupScreen.chosen",
        lambda _: {"game": "visit"},
    )
    async with driving(Open("tavern")) as game:
        await game.snapshot("tavern-setup")
        assert "A deckhand" in await game.press("down", "left", "down", "down")
        await game.type("ale")
        await game.press("enter")
        session = game.screen.client.session
        assert (session.header.setup.seed, session.header.setup.levels) == ("ale", (0, 1))
        game.app.settings.confirm_pass = False
        while not session.game.result:
            await game.press("t")
            await game.work()
            step = session.step
            await game.press("e" if "Tip: Pass" in game.text else "enter")
            assert session.step > step
        assert session.game.result == "won"
        assert "V I C T O R Y" in game.text


def test_a_greyed_court_card_loses_its_colour(catalog):
    def vividness(greyed):
        paint_face(canvas := Canvas(11, 9), "KS", catalog, Look(), greyed=greyed)
        inks = {ink for row in canvas.sheet.inks[2:7] for ink in row[2:9]}
        colours = [bytes.fromhex(hex_of(Look(), ink)[1:]) for ink in inks]
        return max(max(colour) - min(colour) for colour in colours)

    assert vividness(greyed=True) < 60 < vividness(greyed=False)

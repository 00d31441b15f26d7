import pytest
from msgspec.structs import replace

from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.luck import Luck
from arco_tui.games.duel.fighter import ready_made
from arco_tui.games.duel.rules import Duel, DuelSetup
from arco_tui.journal.session import Session
from arco_tui.ui.scenes.snapshot import Snapshot, Transcript
from arco_tui.ui.screens.game import GameScreen
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.seen import note_seen
from arco_tui.ui.widgets.animation import Timeline
from tests.games.duel.test_rules import motley
from tests.ui.driving import LARGE, driving
from tests.ui.widgets.hosting import hosting

DECK = {"light_punch": 8, "straight": 8, "leap": 8, "hip_throw": 3, "hadouken": 3, "super": 30}


@pytest.fixture
def duel(catalog):
    """Against a rival who only jabs, from a hand of all five different cards."""
    kenji = ready_made(catalog)[0]
    rival = replace(kenji, name="Rook", avatar="ice", deck={"jab": 30, "super": 30})
    setup = DuelSetup(seed="", fighters=(replace(kenji, deck=DECK), rival))
    seeds = (replace(setup, seed=f"{number}") for number in range(999))
    setup = next(s for s in seeds if len(set(Duel.start(catalog, s).view().hand)) == 5)

    def sit(levels=(0, 1)):
        note_seen("duel")
        session = Session.create(catalog, Duel, replace(setup, levels=levels), sync=False)
        return session, {held.card: f"{n}" for n, held in enumerate(session.game.view().hand, 1)}

    return sit


class Onlooking(GameScreen):
    def compose(self):
        yield self.scenes


def played(session):
    return session.game.state.last.sides[0].cards


async def test_an_exchange_is_previewed_and_then_explained(duel):
    session, key = duel()
    async with driving(Play(session)) as game:
        text = await game.press(key["straight"])
        assert "Straight · startup 3 · 5 damage · +4 on hit · +0 on block" in text
        assert "loses to 30 of 30: Jab" in text
        await game.press("c")
        assert game.lines[2].split()[1:-1] == ["Jab", "strike", "2/6/3", "1", "30", "lose"]
        assert "Jab beats Straight: startup 2 against 3." in await game.press("c", "enter")
        await game.snapshot("duel")
        await game.press("t")
        await game.work()
        assert "Tip: " in game.text


async def test_keys_combine_cards_that_go_together(duel):
    session, key = duel()
    async with driving(Play(session)) as game:
        assert "Leap + " in await game.press(key["leap"], "up")
        assert "Leap + " not in await game.press("escape")
        await game.press(key["hip_throw"], key["light_punch"], key["straight"], "enter")
        assert played(session) == ("light_punch", "straight")


async def test_the_mouse_combines_inspects_and_plays(duel):
    session, _ = duel()
    async with driving(Play(session)) as game:
        assert "Hip Throw · startup 4" in await game.hover("4/4/6")
        assert "Leap + Straight · startup 4" in await game.drag("1/-/4", "3/8/4")
        assert "Disjoint: Wins a tie" in await game.click("5/8/5", button=3)
        await game.press("escape")
        await game.click("3/8/4")
        assert played(session) == ("leap", "straight")
        await game.resize(LARGE)
        assert "Moves not yet played" in await game.click("Rook may hold")


async def test_an_unplayable_card_says_why_and_is_offered_for_a_swap(duel):
    session, key = duel()
    async with driving(Play(session)) as game:
        assert "Hadouken costs 3 Super." in await game.press(key["hadouken"], "enter")
        assert session.step == 0
        await game.press("e", "enter")
        assert session.game.state.corners[0].discarded == ("hadouken",)


async def test_two_people_never_see_each_others_cards(duel):
    screens = []
    for card in ("straight", "leap"):
        session, key = duel(levels=(0, 0))
        async with driving(Play(session)) as game:
            assert "Player 2" in await game.press("enter", key[card], "enter", "enter")
            await game.press("enter")
            await game.sees("has chosen")
            ring, log = game.text, await game.press("b")
            assert "Kenji draws" not in log
            await game.press("escape", "c")
            await game.sees("Modifier 1/-/4")
            screens.append([ring, log, game.text])
    assert screens[0] == screens[1]


async def test_the_last_blow_lands_before_the_verdict(duel, monkeypatch):
    session, _ = duel()
    luck, now = Luck("end"), [0.0]
    while min((view := session.game.view()).health) > 5 and view.exchange < 38:
        session.play(session.game.advise(1, luck))
    monkeypatch.setattr(Timeline, "clock", staticmethod(lambda: now[0]))
    async with driving(Play(session), animation="normal") as game:
        while not session.game.result:
            await game.press(*["e"] * (not session.game.view().options[0].cards), "enter")
        shown = []
        for _ in range(4):
            now[0] += 0.3
            game.scene.timeline.tick()
            shown.append(" wins" in await game.send())
        assert shown == [False, True, True, True]


async def test_a_replay_fits_any_view_and_points_out_the_next_move(catalog):
    async with hosting(screen := Onlooking(playable=False)) as game:
        table = Duel.start(catalog, DuelSetup(seed="ash"))
        scene = await screen.scenes.show(Snapshot(table), [])
        option = table.view().options[1]
        scene.foretell(option.move)
        scene.redraw()
        assert f"{option.name} · startup {option.startup}" in await game.send()

        for solid, size in [(True, (80, 24)), (False, (80, 24)), (True, (120, 34))]:
            luck, game.app.look = Luck(solid), game.app.look._replace(colour=solid)
            fighters = [replace(motley(catalog, luck), name="W" * 20) for _ in range(2)]
            setup = DuelSetup(
                seed="", levels=(0, 0), fighters=fighters, draw_seven=solid, visit=True
            )
            table, steps = Duel.start(catalog, setup), 0
            await game.resize(size)
            while not table.result:
                step, steps = table.push(table.advise(1, luck)), steps + 1
                if steps % 11 == 0 or table.result:
                    snapshot = Snapshot(table, step, luck.choice([0, 1, ONLOOKER]))
                    await screen.scenes.show(snapshot, Transcript([snapshot]))
                    assert "WWWW" in await game.send()  # which also checks that nothing is clipped

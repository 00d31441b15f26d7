"""A match on a server, as each player and a watcher has it."""

from arco_tui.games.tavern.cards import DECK
from arco_tui.matches import match
from arco_tui.matches import messages as m
from arco_tui.ui.art.tavern.cards import index
from arco_tui.ui.screens.match.screen import MatchScreen
from arco_tui.ui.widgets.animation import Timeline


def mover_first(*people):
    return sorted(people, key=lambda each: not each.seen.moves)


async def test_a_commit_from_across_the_table_leaves_the_pick_and_the_dialog(hall, at_the_table):
    ada, bo = hall.pair(game="duel", clock=True)
    async with at_the_table(bo) as game:
        assert "first time here?" not in game.text
        assert "You play " in game.text and "5:00" in game.lines[0]
        await game.press("3", "i")
        dialog, picking = game.screen, game.app.screen_stack[-2].scene.picking
        ada.play()
        await game.hears()
        assert game.screen is dialog
        await game.press("escape")
        assert (game.scene.picking, picking.places) == (picking, {2})
        assert "Your move  Ada has committed" in game.lines[0]
        assert "tip" not in game.lines[-1]

        await game.press("e", "enter", "e", "enter")
        assert game.scene.view.exchange == 1
        assert "You have committed a pass. Ada is still choosing." in game.text
        assert "look" in game.lines[-1] and "play" not in game.lines[-1]
        second = game.scene.view.cards[game.scene.view.hand[1].card]
        game.scene.picking.looking = 0
        assert f"{second.name}: " in await game.press("right")


async def test_a_key_that_was_on_its_way_does_not_answer_the_others_move(hall, at_the_table):
    ada, bo = hall.pair()
    ada.link.receive()
    first, second = (ada, bo) if ada.link.updates[0].moves else (bo, ada)
    async with at_the_table(second) as game:
        assert f"{first.account.profile.name} is to move" in game.text
        first.play("pass")
        await game.hears()
        step = game.screen.seen.step
        await game.press("e", gap=0.1)
        assert isinstance(game.screen, MatchScreen) and game.screen.seen.step == step
        assert "Pass?" in await game.press("e")


async def test_quick_steps_are_acted_out_in_turn_and_all_are_told(hall, at_the_table, monkeypatch):
    monkeypatch.setattr(Timeline, "clock", staticmethod(lambda: 0))
    ada, bo = hall.pair()
    (cy := hall.come("Cy")).ask(m.Enter("otters"))
    async with at_the_table(cy, animation="normal") as game:
        hands = {*ada.seen.game.view(0).hand, *bo.seen.game.view(1).hand}
        assert not [card for card in hands & set(DECK) if index(card)[0] in game.text]
        for _ in range(2):
            mover_first(ada, bo)[0].play("pass")
        mover_first(ada, bo)[0].play("pass")
        await game.hears()
        assert game.screen.seen.step == 2 and game.scene.timeline.busy  # the deal's end
        await game.press("tab")  # any key ends an animation
        for _ in range(200):
            if game.screen.seen.step < 3:
                await game.pilot.pause(0.02)
        assert {"Ada passes.", "Bo passes."} <= set(game.scene.transcript)
        ada.ask(m.Resign())
        await game.hears()
        await game.press("tab")
        await game.sees("B O   W I N S")
        assert "Ada resigned." in game.text


async def test_a_series_holds_each_ending_and_ends_in_ratings_and_a_rematch(hall, at_the_table):
    ada, bo = hall.pair(game="duel", best_of=3)
    async with at_the_table(bo) as game:
        ada.ask(m.Resign())
        assert "V I C T O R Y" in await game.hears()
        assert "Game 1 of 3 · 0–1" in game.lines[0] and "on to game 2" in game.lines[-1]
        assert "Game 2 of 3 · 0–1" in await game.press("enter")

        await game.press("escape", "2", "enter")
        ada.ask(m.Resign())
        await game.hears()
        await game.press("2", "enter")
        assert "That game is over already." in game.text

        text = await game.press("enter")
        assert "You win the match, 2–0." in text
        assert f"Bo is rated {bo.room.players[1].rating} (a first rating)" in text
        rating = bo.room.players[1].rating
        await game.press("2", "enter")
        assert game.screen.replay.header.terms.seat == 1
        await game.press("escape")
        fighters = [corner.fighter for corner in ada.seen.game.state.corners]
        ada.ask(m.Ready(fighters[0]))
        assert "Ada is asking" in await game.hears()
        await game.press("1", "enter")
        assert isinstance(game.screen, MatchScreen) and game.screen.seen.seat == 0
        assert game.screen.seen.game.state.corners[0].fighter == fighters[1]

        for _ in range(2):
            await game.press("escape", "2", "enter", "2", "enter")
            assert "D E F E A T" in game.text and "You resigned." in game.text
            text = await game.press("enter")
        assert f"({bo.room.players[0].rating - rating})" in text
        ada.link.leave()
        assert "Ada has left" in await game.hears()


async def test_one_who_is_away_can_be_blocked_and_the_match_claimed(hall, at_the_table):
    ada, bo = hall.pair(game="ruins")
    async with at_the_table(ada) as game:
        bo.drop()
        assert "Bo is away · claim in 60 s" in await game.hears()
        await game.press("escape", "8", "enter", "2", "enter")
        assert list(ada.lobby.blocked()) == [bo.id]
        assert "more to come back" in await game.press("escape", "2", "enter")
        hall.hall._rooms[0].players[0].since = hall.hall._rooms[0].players[1].since = -1e6
        hall.hall.tick()
        assert "Bo is away · Esc to claim" in await game.hears()
        await game.press("escape", "2", "enter")
        assert "V I C T O R Y" in await game.hears()
        assert "Bo left the table." in game.text


async def test_the_stands_are_named_and_heard_even_in_the_least_window(hall, at_the_table):
    ada, bo = hall.pair()
    async with at_the_table(ada) as game:
        (cy := hall.come("Cy")).ask(m.Enter("otters"))
        await game.hears()
        assert "Cy watching" in game.lines[0]
        cy.ask(m.Say("Bravo!"))
        await game.hears()
        assert "Cy: Bravo!" in game.lines[0]
        await game.press("y", "1")
        assert bo.news[-1] == m.Said("Ada", "Hail!", shouted=False)


async def test_the_break_counts_down_and_leads_to_the_next_game(hall, at_the_table, monkeypatch):
    ada, bo = hall.pair(best_of=3, clock=True)
    async with at_the_table(bo) as game:
        monkeypatch.setattr(match, "BREAK_SECONDS", 2)
        ada.ask(m.Resign())
        assert "Game 2 starts in " in await game.hears()
        await game.sees("Game 2 begins")
        await game.settle()
        assert (game.screen.seen.number, game.screen.hold) == (2, None)


async def test_the_menu_follows_the_room_and_a_block_ends_rematches(hall, at_the_table):
    ada, bo = hall.pair(game="duel")
    async with at_the_table(ada) as game:
        assert "y say" in game.lines[-1]
        assert "Say something" in await game.press("escape")
        bo.drop()
        hall.come("Cy").ask(m.Challenge(ada.id, m.Offer()))
        assert "Cy challenges you" in await game.hears() and "Claim the match" in game.text
        (bo := bo.again()).ask(m.Enter("otters"))
        assert "they are back" in await game.hears()
        await game.press("escape")
        bo.ask(m.Resign())
        await game.hears()
        bo.lobby.block(ada.id, True)
        assert "There is no rematch." in await game.press("enter", "1", "enter")
        assert "Block Bo" not in await game.press("4", "enter", "2", "enter")


async def test_the_second_seat_has_the_first_colour_in_the_ruins(hall, at_the_table, true_colour):
    ada, bo = hall.pair(game="ruins")
    async with at_the_table(bo) as game:
        for _ in range(2):
            assert "● You   ♠ Ada" in game.text
            assert game.text.count("Your move") + game.text.count("Ada to move") == 1
            acting = game.scene.query_one("#actor").value.fighter
            assert acting.side == (not game.scene.live)
            mover = "Bo" if game.scene.live else "Ada"
            while game.scene.live == (mover == "Bo"):
                if mover == "Bo":
                    await game.press("e")
                else:
                    ada.play(ada.seen.game.view(0).choices[0].wait)
                    await game.hears()

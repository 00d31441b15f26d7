from arco_tui.cli.hosted import first_place
from arco_tui.journal.history import summaries
from arco_tui.matches import messages as m
from arco_tui.ui.screens.navigation import GoToMenu, Open
from tests.ui.screens.meeting import hall as hall
from tests.ui.screens.meeting import screen_of


def otters():
    return Open("room", {"name": "otters"})


async def test_the_first_comer_picks_a_duel_and_brings_a_fighter_just_built(hall):
    ada, bo = hall.come("Ada"), hall.come("[b]Bo")
    async with screen_of(ada, otters()) as game:
        assert "ssh -t HOST room otters" in game.text
        await game.press("4", "down", "right", "down", "right", "down")
        bo.ask(m.Enter("otters"))
        await game.sees("[b]Bo · here")
        assert "Choose your fighter" in await game.press("enter")
        assert bo.room.offer == m.Offer("duel", 3, True)
        await game.press("up", "enter", "ctrl+u", "Z", "tab", "s", "escape")
        assert "[b]Bo is choosing" in await game.press("enter")
        await game.press("?")
        bo.ask(m.Ready())
        await game.sees("You play Z, against [b]Bo")
        assert [each.away for each in bo.room.players] == [False, False]


async def test_the_pick_passes_to_whoever_stays_and_any_way_out_frees_the_seat(hall):
    ada, bo = hall.come("Ada"), hall.come("Bo")
    ada.ask(m.Enter("otters"))
    async with screen_of(bo, otters()) as game:
        assert "Ada came first, and is picking" in game.text
        ada.ask(m.Leave())
        await game.sees("Ada left the room")
        assert "Waiting for another player" in await game.press("2", "enter")
        assert bo.room.players[0].ready
        await game.send(GoToMenu())
        await game.sees("Welcome, Bo")
        assert bo.room is None


async def test_one_too_many_is_told_why_and_lands_on_the_menu(hall):
    ada, bo, cy = map(hall.come, ("Ada", "Bo", "Cy"))
    for each in (ada, bo):
        each.ask(m.Enter("otters"))
    async with screen_of(cy, otters()) as game:
        ada.ask(m.Pick(m.Offer("ruins")))
        await game.sees("is for two")
        assert "Welcome, Cy" in game.text


async def test_a_race_starts_when_all_are_ready_and_its_room_leads_back_to_it(hall):
    ada, bo = hall.come("Ada"), hall.come("Bartholomew the Bold")
    bo.ask(m.Enter("otters"))
    bo.ask(m.Pick(m.Offer("race")))
    async with screen_of(ada, otters()) as game:
        await game.snapshot("race-room")
        assert "Waiting for Bartholomew" in await game.press("enter")
        bo.ask(m.Ready())
        await game.sees("Act I")
    with hall.process_of(ada.lobby), first_place(ada.lobby, "otters").session as session:
        assert [session.file] == [run.file for run in summaries(ada.account.runs)]
        assert first_place(ada.lobby, "voles").arguments == {"name": "voles"}


def test_a_dropped_match_is_where_the_next_connection_opens(hall):
    ada, bo = hall.pair()
    ada.drop()
    bo.ask(m.Leave())
    assert first_place(ada.again().lobby, "").arguments == {"name": "otters"}
    assert first_place(bo.lobby, "") is None


async def test_a_race_shows_no_settings_but_they_stay_within_reach(hall):
    async with screen_of(hall.come("Ada"), Open("room", {"name": "otters"})) as game:
        assert "One run each" in await game.press("4")
        assert "Best of three" in await game.press("down", "right")
        assert "The match" in game.text
        assert "Best of three" not in await game.press("up")

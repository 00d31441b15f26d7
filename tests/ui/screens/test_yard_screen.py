from arco_tui.content.schemas.cards import Card
from arco_tui.teaching.yard.trial import Trial
from arco_tui.teaching.yard.visit import Yard
from arco_tui.ui.screens.navigation import GoToMenu, Open
from tests.ssh.club import Club
from tests.ui.driving import driving

PIN = '[card.pin]\nslots = "any"\neffect = "{}"\n'


async def test_a_modder_edits_reloads_wins_and_starts_again(tmp_path, home):
    (mod := tmp_path / "pins.toml").write_text(PIN.format("damag|1"))
    yard = Yard.from_files(Trial(cards=("pin",), enemies=("gull",)), "salt", mod)
    async with driving(Open("yard", {"yard": yard})) as player:
        assert "pins.toml: card.pin" in player.text and "last good content" in player.text
        mod.write_text(PIN.format("damage|777"))
        text = await player.press("f5")
        assert "777 damage" in text and "mistake" not in text
        assert "Enter start again" in await player.press("1", "enter")
        assert "777 damage" in await player.press("enter")
        assert "seed salt" not in await player.press("n")
        await player.send(GoToMenu())
        assert "pin" not in player.app.catalog.all(Card)
    assert not (home / "runs").exists()


async def test_the_compendium_opens_the_yard_adds_to_it_and_is_where_esc_leads(catalog):
    async with driving(Open("compendium"), catalog=catalog) as player:
        await player.type("sund")
        entry = player.text
        assert "Yard ▸ Sunder against" in await player.press("f2")
        await player.press("/")
        await player.type("gull")
        assert "Yard ▸ Sunder against Gull" in await player.press("f2")
        assert await player.press("escape") == entry


async def test_an_events_end_tells_what_came_of_it(catalog):
    yard = Yard(catalog, Trial(event="wreck"), "salt")
    async with driving(Open("yard", {"yard": yard}), catalog=catalog) as player:
        text = await player.press("down", "enter", "enter")
        assert "The event is over." in text and "You gain 60 gold." in text
        assert "200 gold" in await player.press("enter")


async def test_on_a_server_the_coach_helps_and_nothing_is_kept(tmp_path, catalog, monkeypatch):
    monkeypatch.setattr("arco_tui.teaching.yard.visit.fresh_seed", lambda: "salt")
    club = Club(tmp_path / "server", catalog)
    with club.process_of(club.join("Ada")) as lobby:
        async with driving(Open("yard"), catalog=catalog, lobby=lobby) as player:
            await player.press("t")
            await player.work()
            assert "Coach" in player.text
            assert "turn 2" in await player.press("escape", "e", "enter")
            assert not lobby.account.playing
            text = await player.press("f5")
            assert "turn 1" in text and "F5 again" in text and player.app.catalog is catalog
    assert not list(tmp_path.rglob("*.arco"))

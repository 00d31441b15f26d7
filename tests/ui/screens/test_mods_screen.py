from arco_tui.content.schemas.cards import Card
from arco_tui.ui.screens.navigation import Open
from tests.content.mods.making import ZAP, put, shrink_the_game, zipped
from tests.ssh.club import Club
from tests.ui.driving import driving


async def test_it_shows_each_mod_and_a_key_turns_it_off_at_once(monkeypatch):
    shrink_the_game(monkeypatch)
    about = '[mod]\nname = "[b]Deep"\nversion = "1.2"\nauthor = "A. Modder"\n'
    put("deep.zip", zipped({"a.toml": f"{about}{ZAP}[enemy.kraken]\nhp = 9", "b.toml.txt": ""}))
    put("typo.toml", ZAP.replace("damage", "damge"))
    async with driving(Open("mods")) as game:
        await game.work()
        await game.snapshot("mods")
        assert "zap" in game.app.catalog.all(Card)
        await game.press("enter")
        assert "zap" not in game.app.catalog.all(Card)
        await game.work()
        assert "Enter turn on" in game.text
        await game.press("enter", "enter", "enter")
        await game.work()
        assert "zap" in game.app.catalog.all(Card)
        assert "unknown verb" in await game.press("down")
        put("typo.toml", "[card.kick]\nsp = 1")
        await game.press("down", "enter")
        await game.work()
        assert "2 on." in game.text and game.app.catalog.get(Card, "kick").sp == 1


async def test_a_server_s_player_cannot_reach_it(tmp_path, catalog):
    club = Club(tmp_path / "server", catalog)
    async with driving(lobby=club.join("Eve", guest=True)) as game:
        assert "Mods" not in game.text
        assert "the host chooses" in await game.send(Open("mods"))

"""The page in a real browser: make test-browser. ARCO_SCREENSHOTS=FOLDER keeps pictures of it."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from arco_tui.hosting.sharing import Sharing
from arco_tui.journal.history import summary
from arco_tui.journal.replay import Replay
from tests.browser.chromium import PATIENCE, PHONE, Game
from tests.ssh.hosting import new_key, until
from tests.web.site import Site, finished, in_a_fight

pytestmark = pytest.mark.asyncio(loop_scope="session")
expect.set_options(timeout=PATIENCE * 1000)


def first_play(log):
    """The card and die of a legal play, or nothing if there is none."""
    replay = Replay(log)
    moves = (str(move).split() for move in replay.game_at(replay.last).legal_moves())
    return next((tuple(map(int, move[1:3])) for move in moves if move[0] == "play"), None)


def is_fighting(log):
    replay = Replay(log)
    return replay.game_at(replay.last).scene == "arena"


async def fight(game, log, play, end_turn):
    """To its end, always by the first legal play."""
    while is_fighting(log):
        step, card_and_die = summary(log).step, first_play(log)
        await (play(*card_and_die) if card_and_die else end_turn())
        await until(lambda step=step: summary(log).step > step)
        await asyncio.sleep(0.35)  # or the next key is taken for mashing
    assert not summary(log).result


async def test_the_menu_opens_fitted_and_takes_a_paste_and_no_stray_parameter(site, browse):
    before = list(site.accounts)
    game = await browse(f"{site.url}/?ping=/pinged&delay=1")
    await game.sees("New run")
    await game.photograph("menu")
    for width, height, least in ((1366, 768, (120, 34)), (500, 300, (80, 24))):
        await game.page.set_viewport_size({"width": width, "height": height})
        await asyncio.sleep(0.3)
        rows, box = await game.rows(), await game.page.locator(".xterm-screen").bounding_box()
        assert len(rows[0]) >= least[0] and len(rows) >= least[1]
        assert 0.9 * width < box["width"] <= width and 0.9 * height < box["height"] <= height
    assert list(site.accounts) == before
    assert not any(url.endswith("/pinged") for url in game.requests[1:])

    await game.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await game.press("/")
    await game.sees("Type to search")
    await game.page.evaluate("navigator.clipboard.writeText('pasted wörds')")
    await game.press("Control+v")
    await game.sees("pasted wörds")
    assert len(list(site.accounts)) == len(before) + 1


async def test_a_fight_by_keys_outlasts_a_reload_and_a_second_tab(site, browse, catalog):
    token, account = site.player()
    log, game = in_a_fight(account, catalog).file, await browse(site.url, token)
    await game.sees("turn 1")
    await game.press("e")
    await game.sees("turn 2")
    await asyncio.sleep(0.3)
    _, top = await game.sees("Ladder")
    hand_and_dice = [row[:32] for row in (await game.rows())[top:-1]]
    await game.photograph("fight")
    await game.page.reload()
    await game.sees("turn 2")
    assert [row[:32] for row in (await game.rows())[top:-1]] == hand_and_dice

    second = await Game.open(game.page.context, site.url)
    await second.sees("turn 2")
    await expect(game.page.locator("#notice")).to_contain_text("your game has moved there")
    await game.press("Tab", "Enter")  # Play here
    await expect(second.page.locator("#notice")).to_be_visible()
    await second.page.close()
    await expect(game.page.locator("#notice")).to_be_hidden()
    await game.sees("e pass")
    await fight(game, log, lambda card, _: game.press(str(card), "Enter"), lambda: game.press("e"))


async def test_a_fight_by_touch_on_a_phone(site, browse, catalog):
    token, account = site.player()
    log, game = in_a_fight(account, catalog).file, await browse(site.url, token, PHONE)
    await game.sees("e pass")
    await game.photograph("phone-fight")

    async def drag(card, die):
        rows = await game.rows()
        foot = next(y for y, row in enumerate(rows) if re.match(r"\s*\S 1 ", row) and y > 12)
        x = re.search(rf"[▐┗] {card} ", rows[foot]).end()
        await game.slide((8 * die - 4, foot + 2), (x, foot - 3), steps=3)

    await fight(game, log, drag, lambda: game.tap("e pass"))
    await game.photograph("phone-victory")
    assert await game.page.evaluate("document.activeElement.inputMode") == "none"
    await game.page.set_viewport_size({"width": 390, "height": 844})
    await expect(game.page.get_by_text("Turn your phone")).to_be_visible()


async def test_a_phone_scrolls_by_a_swipe_and_types_only_in_a_field(site, browse):
    game = await browse(site.url, site.player()[0], PHONE)
    await game.tap("Compendium")
    _, y = await game.sees("Type to search")
    await asyncio.sleep(0.3)
    first = (await game.rows())[y + 4]
    await game.slide((8, y + 16), (8, y + 4))
    await asyncio.sleep(0.5)
    assert (await game.rows())[y + 4][:20] != first[:20]
    await expect(game.page.locator("#typing")).to_be_hidden()
    await game.tap((20, y))
    await expect(game.page.locator("#typing input")).to_be_focused()
    await game.page.keyboard.insert_text("flèche")
    await game.sees("flèche")
    await game.photograph("phone-typing")
    await game.page.get_by_text("Done").tap()
    for _ in range(3):
        await asyncio.sleep(0.35)
        await game.page.get_by_text("Esc", exact=True).tap()
    await game.sees("New run")


async def test_a_browser_player_meets_an_ssh_player(site, browse):
    key = new_key()
    async with site.terminal(key, "room otters", name="Ilse") as ilse:
        await ilse.sees("you pick the game")
        game = await browse(f"{site.url}/room/otters")
        await game.sees("Ilse came first")
        ilse.send("2\r")  # the Tavern
        await game.sees("deal 1")
        await ilse.sees("deal 1")
        await game.photograph("match")
        (log,) = (site.accounts.root / "matches" / "live").glob("*/*.arco")
        movers = set()
        async with asyncio.timeout(PATIENCE):
            while len(movers) < 2:
                await asyncio.sleep(0.8)
                before, in_browser = summary(log).step, "e pass" in await game.text()
                await game.press("e", "Enter") if in_browser else ilse.send("e\r")
                await until(lambda before=before: summary(log).step > before)
                movers.add(in_browser)


async def test_a_shared_replay_opens_at_its_step_with_no_account(site, browse, catalog):
    token, account = site.player()
    log, owner = finished(account, catalog), await browse(site.url, token)
    await owner.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await owner.page.mouse.click(**await owner.point("History"))
    await owner.sees("abandoned")
    await owner.press("a", "Enter")
    await owner.sees("Copied")
    link = await owner.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{site.url}/replay/{Sharing(site.accounts).id_of(account, log)}"
    async with owner.page.expect_download() as download:
        await owner.press("3", "Enter")
    assert (await (await download.value).path()).read_bytes() == log.read_bytes()

    before, friend = list(site.accounts), await browse(f"{link}?step=1")
    await friend.sees("step 1 of 2")
    await friend.photograph("replay")
    await friend.press("Escape")
    await expect(friend.page.get_by_text("Play Arco")).to_be_visible()
    assert (list(site.accounts), await friend.page.context.cookies()) == (before, [])


async def test_the_page_comes_back_by_itself_after_a_restart(tmp_path, browse, catalog):
    with Site(tmp_path) as site:
        token, account = site.player()
        in_a_fight(account, catalog)
        game = await browse(site.url, token)
        await game.sees("turn 1")
        await game.press("e")
        await game.sees("turn 2")
    await expect(game.page.locator("#notice")).to_contain_text("Trying again")
    with Site(tmp_path, port=site.url.rpartition(":")[2]):
        await expect(game.page.locator("#notice")).to_be_hidden()
        await game.sees("e pass")
        await game.press("e")
        await game.sees("turn 3")

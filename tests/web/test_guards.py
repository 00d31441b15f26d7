"""What the door refuses, and whom it believes."""

import asyncio
import re
from ipaddress import ip_network

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request
from click.testing import CliRunner
from yarl import URL

from arco_tui.cli import serve, web
from arco_tui.web.front import Front, household
from tests.web.site import PUBLIC


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
async def test_another_origin_gets_no_websocket_and_posts_nothing(visit, origin):
    async with visit() as browser:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            async with browser.tab(origin=origin):
                pass
        assert (await browser.enter_code("x", headers={"Origin": origin})).status == 403


async def test_on_loopback_only_its_own_names_are_answered(visit):
    names = {"localhost:1": 200, "[::1]": 200, URL(PUBLIC).host: 200}
    names |= {"elsewhere.test": 403, "127.0.0.1.elsewhere.test": 403}
    async with visit() as browser:
        assert {n: (await browser.get("/", headers={"Host": n})).status for n in names} == names


async def test_a_page_needs_only_its_own_files_and_has_no_inline_script(visit):
    async with visit() as browser:
        page = await browser.get("/")
        for path in re.findall(r'(?:src|href)="([^"]*)"', page.html):
            assert path.startswith("/static/")
            assert (await browser.get(path)).status == 200
        assert not re.search(r"<script(?![^>]* src=)|<style| style=| on\w+=", page.html)
        for response in (page, await browser.get("/nothing")):
            policy = response.headers["Content-Security-Policy"]
            assert policy.startswith("default-src 'none'; script-src 'self';")
            assert "unsafe" not in policy


async def test_pages_give_the_real_addresses_of_their_websocket_and_of_ssh(site, visit):
    async with visit() as browser:
        for proto, scheme in (("http", "ws"), ("https", "wss")):
            page = await browser.get("/room/otters?x=1", headers={"X-Forwarded-Proto": proto})
            address = f"{site.url}/room/otters".replace("http", scheme)
            assert f'data-session-websocket-url="{address}"' in page.html
        assert f"ssh -p {site.port} arco.test link" in (await browser.get("/link")).html


async def test_no_path_leads_out_of_the_static_folder(visit):
    paths = ["../door.py", "%2e%2e/door.py", "..%2fdoor.py", "fonts/../../door.py", "", "fonts/"]
    async with visit() as browser:
        for path in paths:
            assert (await browser.get(URL(f"/static/{path}", encoded=True))).status == 404


async def test_bad_addresses_are_explained(visit):
    async with visit() as browser:
        page = await browser.get("/room/<b> c")
        assert (page.status, "<b>" in page.html, "room&#39;s name" in page.html) == (400, 0, 1)
        with pytest.raises(aiohttp.WSServerHandshakeError, match="400"):
            async with browser.tab(width="wide"):
                pass
        assert (await browser.enter_code("x" * 2000)).status == 413


async def test_one_address_gets_only_so_many_pages(site, visit):
    async with visit() as browser, site.browser(X_Forwarded_For="198.51.100.1") as other:
        statuses = [(await browser.get("/nothing")).status for _ in range(121)]
        assert statuses == [404] * 120 + [429]
        assert (await other.get("/")).status == 200


async def test_a_cookie_is_secure_behind_https(visit):
    async with visit() as browser:
        page = await browser.get("/", headers={"X-Forwarded-Proto": "https"})
    assert page.cookies["arco"]["secure"]


@pytest.mark.parametrize(
    ("peer", "forwarded", "believed"),
    [
        ("192.0.2.9", "198.51.100.1", "192.0.2.9"),
        ("127.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("::ffff:127.0.0.1", "203.0.113.5, 198.51.100.1", "198.51.100.1"),
        ("127.0.0.1", "203.0.113.5, 127.0.0.2", "203.0.113.5"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
    ],
)
async def test_only_a_named_proxy_is_believed(peer, forwarded, believed):
    headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
    request = make_mocked_request("GET", "/", headers).clone(remote=peer)
    front = Front("", 0, proxies=(ip_network("127.0.0.0/8"),))
    assert (front.address(request), front.is_secure(request)) == (believed, "127" in peer)
    assert (Front("", 0).address(request), Front("", 0).is_secure(request)) == (peer, False)


def test_an_ipv6_subscriber_counts_once():
    assert household("2001:db8::1") == household("2001:db8::2") != household("2001:db8:1::1")


async def test_nonsense_that_is_not_http_leaves_no_traceback_in_the_log(site):
    reader, writer = await asyncio.open_connection("127.0.0.1", URL(site.url).port)
    writer.write(b"\x16\x03\x01 hello\r\n\r\n")
    assert b" 400 " in await reader.readline()
    writer.close()
    assert "Traceback" not in site.log


@pytest.mark.parametrize(
    ("written", "site"),
    [
        (" HTTPS://Arco.Example.org:443/ ", "https://arco.example.org"),
        ("http://[::1]:8080", "http://[::1]:8080"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_public_url_is_read_as_a_browser_would(written, site):
    assert serve.site(written) == site


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--web-port 0 --public-url example.org", "give a scheme"),
        ("--web-port 0 --public-url https://example.org/arco", "no path"),
        ("--web-port 0 --trusted-proxy nginx", "--trusted-proxy"),
        ("--public-url https://example.org", "need --web-port"),
    ],
)
def test_bad_flags_are_refused(flags, complaint):
    result = CliRunner().invoke(serve.serve, f"--port 0 {flags}")
    assert (result.exit_code, complaint in result.output) == (2, True)


def test_without_the_extra_the_flags_say_how_to_get_it(monkeypatch):
    monkeypatch.setattr(serve, "find_spec", lambda name: name != "aiohttp")
    for command, flags in ((serve.serve, "--port 0 --web-port 0"), (web.web, "--port 0")):
        assert "pip install '.[web]'" in str(CliRunner().invoke(command, flags).exception)

"""A real server with both doors on loopback, and a client that does what its page does."""

import asyncio
import re
from contextlib import asynccontextmanager

import aiohttp

from arco_tui.journal.starting import start_run
from arco_tui.web.front import new_token
from tests.ssh.hosting import ARCO, PATIENCE, Host, picture, until

PUBLIC = "http://arco.test"


class Site(Host):
    def __init__(self, home, *flags, port=0, command=(*ARCO, "serve", "--port", "0")):
        super().__init__(home, "--web-port", port, *flags, command=command)
        self.url = re.search(r"http://[\d.:]+", self.process.stdout.readline())[0]

    def player(self, name="Ada"):
        """A cookie, and the account that it opens."""
        token = new_token()
        return token, self.accounts.create(f"browser {token}".encode(), name)

    def account_of(self, token):
        return self.accounts.of_key(f"browser {token}".encode())

    def browser(self, token="", **headers):
        return browser(self.url, {"arco": token} if token else {}, **headers)


def in_a_fight(account, catalog, seed="salt"):
    """As if the link had dropped there."""
    (account.home / "settings.toml").write_text('animation = "off"\nconfirm_pass = false\n')
    with start_run(catalog, seed, folder=account.runs)[0] as session:
        session.play(session.moves()[0])
    account.note_playing(session.file)
    return session


def finished(account, catalog):
    """The log of a ranked run that was given up in its first fight."""
    with start_run(catalog, folder=account.runs)[0] as session:
        session.play(session.moves()[0])
        session.play("abandon")
    return session.file


@asynccontextmanager
async def browser(url, cookies=None, **headers):
    jar = aiohttp.CookieJar(unsafe=True)  # which only means that it takes an IP address's cookies
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    async with aiohttp.ClientSession(url, cookie_jar=jar, cookies=cookies, headers=headers) as http:
        yield Browser(url, http)


class Browser:
    def __init__(self, url, http):
        self.url, self.http = url, http

    @property
    def token(self):
        return next((each.value for each in self.http.cookie_jar), "")

    async def get(self, path, method="GET", **options):
        async with self.http.request(method, path, **options) as response:
            response.body = await response.read()
            response.html = response.body.decode(errors="replace")
            return response

    async def enter_code(self, code, **options):
        await self.get("/link")
        return await self.get("/link", "POST", data={"code": code}, **options)

    @asynccontextmanager
    async def tab(self, path="/", origin=None, **query):
        query = {"width": 80, "height": 24, **query}
        async with self.http.ws_connect(path, params=query, origin=origin or self.url) as socket:
            tab = Tab(socket)
            try:
                yield tab
            finally:
                tab.reading.cancel()


class Tab:
    def __init__(self, socket):
        self.socket, self.output, self.said = socket, b"", []
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self.output += message.data
            else:
                self.said.append(message.json())

    @property
    def text(self):
        return picture(self.output.decode(errors="replace"))

    async def send(self, keys):
        await self.socket.send_json(["stdin", keys])

    async def sees(self, text):
        try:
            await until(lambda: text in self.text or self.reading.done())
        finally:
            assert text in self.text, f"{text!r} never came:\n{self.text}\n{self.said}"

    async def ending(self):
        await asyncio.wait_for(self.reading, PATIENCE)
        return dict(each for each in self.said if each[0] == "end").get("end")

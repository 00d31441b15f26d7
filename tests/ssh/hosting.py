"""A real server on loopback, and real clients for it: OpenSSH's and asyncssh's."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
import warnings
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from arco_tui.hosting.accounts import Accounts

with warnings.catch_warnings(action="ignore"):
    import asyncssh

ROOT = Path(__file__).parents[2]
ARCO = [sys.executable, "-c", "from arco_tui.cli import main; main()"]
PATIENCE = 30


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


async def until(check):
    """Wait for something to become true, and return it."""
    async with asyncio.timeout(PATIENCE):
        while not (found := check()):
            await asyncio.sleep(0.02)
    return found


def _parents():
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid="], text=True)
    return dict(map(int, line.split()) for line in table.splitlines())


class Host:
    def __init__(self, home, *flags, command=(*ARCO, "serve", "--port", "0")):
        home.mkdir(parents=True, exist_ok=True)
        self.home, self.accounts = home, Accounts(home / "server")
        with (home / "log.txt").open("a") as log:
            self.process = subprocess.Popen(
                [*command, *map(str, flags)],
                env={**os.environ, "ARCO_HOME": str(home), "HOST_SECRET": "hunter2"},
                cwd=ROOT,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.greeting = self.process.stdout.readline()
        assert "127.0.0.1:" in self.greeting, self.log
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.greeting)[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdout.close()

    @property
    def log(self):
        return (self.home / "log.txt").read_text()

    def account(self, key):
        return self.accounts.of_key(key.public_data)

    def processes(self):
        """The ids of the players' processes: the server's grandchildren."""
        parents = _parents()
        return [pid for pid, parent in parents.items() if parents.get(parent) == self.process.pid]

    def fork_server(self):
        """Its id. Somebody must be playing."""
        return _parents()[self.processes()[0]]

    def connect(self, key, name="ada", **options):
        return asyncssh.connect(
            "127.0.0.1",
            self.port,
            username=name,
            client_keys=[key] if key else None,
            known_hosts=None,
            config=None,
            agent_path=None,
            **options,
        )

    async def run(self, key, command, input="", name="ada", **options):
        async with self.connect(key, name) as link:
            process = await link.create_process(command, **options)
            with suppress(BrokenPipeError):  # it was refused already
                process.stdin.write(input)
                process.stdin.write_eof()
            return await process.wait(timeout=PATIENCE)

    @asynccontextmanager
    async def terminal(self, key, command=None, name="ada", size=(80, 24), **options):
        options = {"term_type": "xterm-256color", "term_size": size, **options}
        async with self.connect(key, name) as link:
            terminal = Terminal(link, await link.create_process(command, **options))
            try:
                yield terminal
            finally:
                terminal.reading.cancel()

    def openssh(self, key, *words, options=()):
        """The command line for the real client, which reads nothing of this machine's own."""
        settings = [
            "IdentitiesOnly=yes",
            "IdentityAgent=none",
            "StrictHostKeyChecking=accept-new",
            f"UserKnownHostsFile={self.home / 'known_hosts'}",
            "LogLevel=INFO",
        ]
        if key:
            file = self.home / f"key-{key.public_data.hex()[-12:]}"
            key.write_private_key(file)
            file.chmod(0o600)
            settings.append(f"IdentityFile={file}")
        else:
            settings += ["IdentityFile=none", "PubkeyAuthentication=no"]
        flags = [word for setting in settings for word in ("-o", setting)]
        return [
            "ssh",
            "-F",
            "none",
            "-p",
            str(self.port),
            *flags,
            *options,
            "ada@127.0.0.1",
            *words,
        ]

    def ssh(self, key, *words, input=b"", options=()):
        command = self.openssh(key, *words, options=options)
        return subprocess.run(
            command, input=input, capture_output=True, timeout=PATIENCE, start_new_session=True
        )


def unruly(home, *flags, **limits):
    """The real server around a stand-in for the game."""
    command = (sys.executable, "-m", "tests.ssh.unruly")
    return Host(home, json.dumps(limits), *flags, command=command)


def running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


_PIECES = re.compile(r"\x1b\[([\d;?<>$]*)([a-zA-Z])|\x1b\][^\x07]*\x07|([^\x1b])")


def picture(output):
    """What this output leaves on a screen. Only cursor placing and line ends are understood."""
    rows, x, y = {}, 0, 0
    for numbers, code, character in _PIECES.findall(output):
        if code == "H":
            y, x = (int(number) - 1 for number in (numbers or "1;1").split(";"))
        elif character == "\r":
            x = 0
        elif character == "\n":
            y += 1
        elif character:
            rows.setdefault(y, {})[x] = character
            x += 1
    lines = (rows.get(y, {0: ""}) for y in range(max(rows, default=0) + 1))
    return "\n".join("".join(row.get(x, " ") for x in range(max(row) + 1)) for row in lines)


class Terminal:
    def __init__(self, link, process):
        self.link, self.process, self.output = link, process, ""
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        while text := await self.process.stdout.read(1 << 16):
            self.output += text

    @property
    def text(self):
        return picture(self.output)

    def send(self, keys):
        self.process.stdin.write(keys)

    async def sees(self, text):
        try:
            await until(lambda: text in self.text)
        except TimeoutError:
            raise AssertionError(f"{text!r} never came:\n{self.text}") from None

    async def click(self, text):
        await self.sees(text)
        await asyncio.sleep(0.3)  # a click at once on a new page is taken for mashing
        y, line = next((y, line) for y, line in enumerate(self.text.split("\n")) if text in line)
        place = f"\x1b[<0;{line.index(text) + 2};{y + 1}"
        self.send(f"{place}M{place}m")

    async def status(self):
        async with asyncio.timeout(PATIENCE):
            await self.reading
            await self.process.wait_closed()
        return self.process.exit_status


def read_until(fd, text):
    """From a pty, until its picture shows this text."""
    output, deadline = b"", time.monotonic() + PATIENCE
    os.set_blocking(fd, False)
    while text not in picture(output.decode(errors="replace")):
        assert time.monotonic() < deadline, output[-2000:]
        try:
            output += os.read(fd, 1 << 16)
        except BlockingIOError:
            time.sleep(0.02)
    return output

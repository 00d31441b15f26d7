"""Install Arco as a player would, outside the checkout, and see that the whole game arrived.

python scripts/check_install.py [wheel|git]

`wheel` builds one from the working tree. `git` installs the last commit by its file:// URL.
Either takes the newest dependencies that are allowed, as `pipx install` does, not the pinned ones.
"""

import json
import os
import re
import select
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
PACKED = {"arco_tui": "", "content": "bundled/content", "saves": "bundled/saves"}
"""Each folder of the checkout, and where it lies in the installed package."""

PATIENCE = 60
MOVES = 40
BURST = 100
THEMES = ("dark", "light", "contrast", "16")
PASS, QUIT = b"e", b"\x11"

EVERY_MODULE = """
import sys
from importlib import import_module
from pkgutil import walk_packages

for name in ["arco_tui.ui", "arco_tui.lines", *["arco_tui.ssh"] * (sys.platform != "win32")]:
    for module in walk_packages(import_module(name).__path__, f"{name}."):
        import_module(module.name)
"""


class Installation:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        venv.create(folder / "venv", with_pip=True)
        self.programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
        self.home = folder / "home"
        self.env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self.env |= {"ARCO_HOME": str(self.home), "PYTHONUTF8": "1", "TERM": "xterm-256color"}

    def run(self, program: str, *words: object, typed: str = "") -> str:
        command = [str(self.programs / program), *map(str, words)]
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self.env,
            input=typed,
            capture_output=True,
            encoding="utf-8",
        )
        expect(not done.returncode, f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    @contextmanager
    def start(self, *words: str, **streams: int) -> Iterator[subprocess.Popen[str]]:
        command = [str(self.programs / "arco"), *words]
        with subprocess.Popen(
            command, cwd=self.folder, env=self.env, encoding="utf-8", **streams
        ) as arco:
            try:
                yield arco
            finally:
                arco.kill()

    def install(self, source: str) -> Path:
        """Returns the installed package's folder."""
        self.source = f"git+{ROOT.as_uri()}"
        if source == "wheel":
            self.run("pip", "wheel", "--no-deps", "--wheel-dir", self.folder, ROOT)
            self.source = next(self.folder.glob("*.whl")).as_uri()
        self.run("pip", "install", self.source)
        return Path(self.run("python", "-c", "import arco_tui as a; print(*a.__path__)").strip())


def expect(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"check_install: {complaint}")


def own_files(source: str) -> list[Path]:
    if source == "git":
        listing = ["git", "ls-tree", "-rz", "--name-only", "HEAD", *PACKED]
        names = subprocess.check_output(listing, cwd=ROOT, encoding="utf-8")
        return [Path(name) for name in names.split("\0") if name]
    found = (file for folder in PACKED for file in (ROOT / folder).rglob("*") if file.is_file())
    return [file.relative_to(ROOT) for file in found if "__pycache__" not in file.parts]


def missing(files: list[Path], package: Path) -> list[Path]:
    return [f for f in files if not package.joinpath(PACKED[f.parts[0]], *f.parts[1:]).is_file()]


def play_in_lines(game: Installation) -> None:
    """Play the start of a run, always by the first legal move."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with game.start("play", "--json", "--seed", "salt", **pipes) as arco:
        state = json.loads(arco.stdout.readline())
        while state["step"] < MOVES and not state["result"]:
            print(state["moves"][0], file=arco.stdin, flush=True)
            state = json.loads(arco.stdout.readline())
            expect("error" not in state, f"a legal move gave {state}")
    game.run("arco", "verify", state["file"])


def play_on_the_screen(game: Installation, theme: str) -> None:
    """Pass a turn of a fight by its key, and quit."""
    import termios

    (game.home / "settings.toml").write_text(f'theme = "{theme}"\nconfirm_pass = false\n')
    fight = json.loads(game.run("arco", "play", "--json", typed="go 1\n").splitlines()[-1])
    log, shown = Path(fight["file"]), bytearray()
    enemy, size = fight["view"]["enemies"][0]["name"].split()[0], log.stat().st_size
    screen, tty = os.openpty()
    termios.tcsetwinsize(tty, (24, 80))

    def watch(until: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not until():
            expect(time.monotonic() < deadline, f"the screen did not {what}: {shown[-2000:]!r}")
            if select.select([screen], [], [], 0.05)[0]:
                shown.extend(os.read(screen, 1 << 16))

    with game.start("continue", stdin=tty, stdout=tty, stderr=tty) as arco:
        watch(lambda: enemy.encode() in shown, "show the fight")
        os.write(screen, PASS)
        watch(lambda: log.stat().st_size > size, "save a move")
        os.write(screen, QUIT)
        watch(lambda: arco.poll() is not None, "close")
        expect(not arco.returncode, f"the screen failed: {shown[-2000:]!r}")
    os.close(screen)
    os.close(tty)
    after = json.loads(game.run("arco", "continue", "--json").splitlines()[-1])
    expect(after["view"]["turn"] == 2, f"the key for a pass led to turn {after['view']['turn']}")


def take_a_burst(game: Installation) -> None:
    with (
        (game.folder / "server.log").open("w") as log,
        game.start("serve", "--port", "0", stdout=subprocess.PIPE, stderr=log.fileno()) as server,
    ):
        listening = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())
        expect(listening, f"the server did not start:\n{Path(log.name).read_text()}")
        game.run("python", ROOT / "scripts" / "burst.py", listening[1], BURST)
        server.terminate()
        expect(not server.wait(PATIENCE), f"the server failed:\n{Path(log.name).read_text()}")


def open_the_page(game: Installation) -> None:
    """First without the extra, and then with it."""
    with game.start("web", stderr=subprocess.PIPE) as refused:
        expect("'.[web]'" in refused.stderr.read(), "without the extra, 'arco web' did not say so")
    game.run("pip", "install", f"arco-tui[web] @ {game.source}")
    with game.start("web", "--port", "0", "--no-open", stdout=subprocess.PIPE) as server:
        address = server.stdout.readline().split()[-1]
        browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        files = re.findall(r'"(/static/[^"]+)"', browser.open(address).read().decode())
        expect("/static/textual.js" in files, "the page has no terminal")
        for file in files:
            expect(browser.open(urljoin(address, file)).read(), f"{file} is empty")
        server.terminate()
        expect(not server.wait(PATIENCE), "'arco web' failed")


def check(source: str) -> str:
    with TemporaryDirectory() as scratch:
        game, files = Installation(Path(scratch)), own_files(source)
        package = game.install(source)
        expect(not package.is_relative_to(ROOT / "arco_tui"), "the checkout was imported instead")
        lost = missing(files, package)
        expect(not lost, f"these were not installed: {', '.join(map(str, lost))}")

        version = game.run("arco", "--version").strip()
        expect("_ARCO_COMPLETE" in game.run("arco", "completion", "bash"), "no completion script")
        game.run("arco", "content", "check")
        for words in (["play"], *(["exhibition", side] for side in ("duel", "ruins", "tavern"))):
            last = game.run("arco", *words, "--json", typed="abandon\n").splitlines()[-1]
            expect(json.loads(last)["result"] == "abandoned", f"{' '.join(words)} gave {last}")
        demos = sorted((package / PACKED["saves"]).glob("*.arco*"))
        for demo in demos:
            game.run("arco", "verify", demo)
        game.run("python", "-c", EVERY_MODULE)
        play_in_lines(game)
        if sys.platform != "win32":  # which has no ptys
            for theme in THEMES:
                play_on_the_screen(game, theme)
            take_a_burst(game)
            open_the_page(game)
    return f"{version}, installed from {source}: {len(files)} files, {len(demos)} demos, all well"


if __name__ == "__main__":
    sources = sys.argv[1:] or ["wheel", "git"]
    expect(set(sources) <= {"wheel", "git"}, "install from 'wheel' or 'git'")
    for each in sources:
        print(check(each))

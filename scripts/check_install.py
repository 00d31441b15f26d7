"""Install Arco as a player would, outside the checkout, and see that the whole game arrived.

python scripts/check_install.py [wheel|git]

`wheel` builds one from the working tree. `git` installs the last commit by its file:// URL.
"""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
PACKED = {"arco_tui": "", "content": "bundled/content", "saves": "bundled/saves"}
"""Each folder of the checkout, and where it lies in the installed package."""

EVERY_MODULE_AND_THEME = """
from importlib import import_module
from pkgutil import walk_packages

from arco_tui import ui
from arco_tui.ui.shell import Shell
from arco_tui.ui.theme import THEMES

for module in walk_packages(ui.__path__, "arco_tui.ui."):
    import_module(module.name)
for theme in THEMES:
    shell = Shell()
    shell.settings.theme = theme
    for page in ("menu", "demos", "compendium", "tutorial"):
        shell.open(page)
        shell.paint(80, 24)
"""


class Installation:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        venv.create(folder / "venv", with_pip=True)
        self.programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")

    def run(self, program: str, *words: object, typed: str = "") -> str:
        command = [str(self.programs / program), *map(str, words)]
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        env |= {"ARCO_HOME": str(self.folder / "home"), "PYTHONUTF8": "1"}
        done = subprocess.run(
            command, cwd=self.folder, env=env, input=typed, capture_output=True, encoding="utf-8"
        )
        expect(not done.returncode, f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def install(self, source: str) -> Path:
        """Returns the installed package's folder."""
        wanted = f"git+{ROOT.as_uri()}"
        if source == "wheel":
            self.run("pip", "wheel", "--no-deps", "--wheel-dir", self.folder, ROOT)
            wanted = str(next(self.folder.glob("*.whl")))
        self.run("pip", "install", "--constraint", ROOT / "constraints.txt", wanted)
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
        game.run("python", "-c", EVERY_MODULE_AND_THEME)
        game.run("python", "-W", "ignore", "-c", "import arco_tui.ssh.server")
    return f"{version}, installed from {source}: {len(files)} files, {len(demos)} demos, all well"


if __name__ == "__main__":
    sources = sys.argv[1:] or ["wheel", "git"]
    expect(set(sources) <= {"wheel", "git"}, "install from 'wheel' or 'git'")
    for each in sources:
        print(check(each))

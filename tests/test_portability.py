"""Nothing but `arco serve` and `arco web` relies on POSIX."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SERVER = tuple(f"arco_tui/{part}" for part in ("ssh/", "web/", "hosting/", "cli/preload.py"))

MODULES = "curses fcntl grp posix pty pwd readline resource syslog termios tty"
ONLY_ON_POSIX = re.compile(
    rf"({MODULES.replace(' ', '|')})(\..*)?"
    r"|os\.(fork.*|openpty|killpg|nice|sync|fdatasync|fch.*|l?chown|p(read|write)v?|mkfifo|uname"
    r"|[gs]et(e?[ug]id|sid|pgid|pgrp|loadavg|priority)|sched_.*|sysconf|statvfs|wait[34]?|WNOHANG"
    r"|register_at_fork|O_(NONBLOCK|NOFOLLOW|CLOEXEC|DIRECTORY|SYNC))"
    r"|signal\.(SIG(?!INT$|TERM$|_).*|alarm|pause|setitimer|pthread_.*)"
    r"|select\.(poll|epoll|kqueue|POLL.*)|socket\.AF_UNIX|time\.tzset"
    r"|textual\.drivers\.linux_.*"
)


def unguarded(node):
    """What of POSIX is named outside a test of `sys.platform` that keeps Windows out."""
    match node:
        case ast.If(test=test) if ast.unparse(test) == "sys.platform == 'win32'":
            names, inside = [], node.body
        case ast.If(test=test) if ast.unparse(test) == "sys.platform != 'win32'":
            names, inside = [], node.orelse
        case ast.Import():
            names, inside = [alias.name for alias in node.names], []
        case ast.ImportFrom():
            names, inside = [f"{node.module}.{alias.name}" for alias in node.names], []
        case ast.Attribute(value=ast.Name(id="os" | "signal" | "select" | "socket" | "time")):
            names, inside = [ast.unparse(node)], []
        case _:
            names, inside = [], ast.iter_child_nodes(node)
    found = [name for name in names if ONLY_ON_POSIX.fullmatch(name)]
    return found + [name for child in inside for name in unguarded(child)]


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("import fcntl", ["fcntl"]),
        ("from os import fork, getpid", ["os.fork"]),
        ("def f(): signal.signal(signal.SIGHUP, signal.SIG_IGN)", ["signal.SIGHUP"]),
        ("if sys.platform == 'win32': os.getuid()\nelse: import pwd", ["os.getuid"]),
        ("if sys.platform != 'win32': select.poll()", []),
    ],
)
def test_the_search_finds_what_windows_lacks(code, found):
    assert unguarded(ast.parse(code)) == found


def test_only_the_server_names_what_windows_lacks():
    found = {
        name: unguarded(ast.parse(file.read_bytes()))
        for file in (ROOT / "arco_tui").rglob("*.py")
        if not (name := file.relative_to(ROOT).as_posix()).startswith(SERVER)
    }
    assert {name: uses for name, uses in found.items() if uses} == {}


def test_all_but_the_server_imports_without_the_modules_of_posix():
    code = f"""
import sys, importlib, pkgutil
import asyncio, multiprocessing, subprocess  # these choose their own way by platform
sys.modules.update(dict.fromkeys(set({MODULES.split()}) - {{"posix"}}))
import arco_tui
for module in pkgutil.walk_packages(arco_tui.__path__, "arco_tui."):
    name = module.name.removeprefix("arco_tui.")
    if not name.startswith(("ssh.", "web.", "hosting.", "cli.preload", "__main__")):
        importlib.import_module(module.name)
from arco_tui.cli import main
main(["serve"])
"""
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, timeout=60
    )
    assert done.stderr.startswith("arco: the server needs ptys")


@pytest.mark.parametrize("name", ["constraints.txt", "pyproject.toml"])
def test_no_dependency_is_tied_to_a_host(name):
    assert not re.search(r"://|index-url|find-links", (ROOT / name).read_text("utf-8"))

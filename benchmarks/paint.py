"""How long after a key the fight is on screen, in a real pty, beside a one-widget Textual app.

python benchmarks/paint.py [COLUMNS ROWS]
"""

import sys
from pathlib import Path
from statistics import median

from arco_tui.games.arena.view import ArenaView
from arco_tui.journal.replay import Replay
from arco_tui.ui.widgets.mashing import PAUSE
from rig import ARCO, ONE_WIDGET, SMALL, Terminal, p99, report, running, scratch
from saves import before_the_last_boss, in_a_fight

PLAYS, OPENINGS = 200, 15
SETTLING = 0.3


def fight_view(file: Path) -> ArenaView | None:
    replay = Replay(file)
    fight = getattr(replay.game_at(replay.last), "hosted", None)
    view = fight and fight.view()
    return view if isinstance(view, ArenaView) and not view.choice else None


def fight(terminal: Terminal, file: Path, picks: list[float], plays: list[float]) -> None:
    """Play the first playable card until the fight is over. An unbound key ends each animation."""
    while view := fight_view(file):
        places = [place for place, held in enumerate(view.hand, 1) if held.plays]
        if places:
            picks.append(terminal.press(str(places[0] % 10)))
            terminal.settle()
            plays.append(terminal.press("\r"))
        else:
            terminal.press("e")
            if fight_view(file) == view:  # it asks before a fatal pass
                terminal.settle("e")
        terminal.settle("z")
        terminal.watch(PAUSE)  # or the next key could be taken for mashing


def openings(home: Path, size: tuple[int, int]) -> dict[str, float]:
    """Until the new screen's key line is painted, on the chart before a run's last boss."""
    times: dict[str, list[float]] = {"d": [], "\x1b": []}
    with running(home, size, *ARCO, "continue", str(before_the_last_boss(home))) as terminal:
        terminal.watch(SETTLING)
        for _ in range(OPENINGS):
            for key, sign in (("d", b"combo book"), ("\x1b", b"Abandon")):
                times[key].append(terminal.press(key, until=sign))
                terminal.watch(SETTLING)
                terminal.settle("\x1b")
                terminal.watch(SETTLING)
    return {"deck_ms": median(times["d"]), "dialog_ms": median(times["\x1b"])}


def measure(size: tuple[int, int] = SMALL) -> dict[str, float]:
    picks: list[float] = []
    plays: list[float] = []
    bare: list[float] = []
    with scratch() as home, running(home, size, *ONE_WIDGET) as one_widget:
        # Putting a hint away is a frame of its own, which would pass for the answer.
        (home / "settings.toml").write_text("hints = false")
        while len(plays) < PLAYS:
            file = in_a_fight(home, f"paint {len(plays)}")
            with running(home, size, *ARCO, "continue", str(file)) as terminal:
                terminal.watch(SETTLING)
                terminal.settle("z")
                fight(terminal, file, picks, plays)
            while len(bare) < len(picks):
                one_widget.settle()
                bare.append(one_widget.press("ab"[len(bare) % 2]))
        opened = openings(home, size)
    return opened | {
        "one_widget_ms": median(bare),
        "pick_ms": median(picks),
        "pick_ratio": median(picks) / median(bare),
        "play_ms": median(plays),
        "play_p99_ms": p99(plays),
    }


if __name__ == "__main__":
    columns, rows = map(int, sys.argv[1:] or SMALL)
    report(measure((columns, rows)))

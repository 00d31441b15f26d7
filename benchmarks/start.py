"""From the command to its first paint, beside a one-widget Textual app.

python benchmarks/start.py
"""

from statistics import median

from arco_tui.content.loader import builtin
from arco_tui.journal.session import Session
from rig import ARCO, ONE_WIDGET, SMALL, cpu_ms, report, running, scratch
from saves import on_the_last_floor

GLANCE = 0.7
"""Seconds at the menu before Enter picks Continue."""
IN_A_FIGHT = b"Hype"
"""On the screen of a fight, and not on the menu."""


def measure(rounds: int = 41) -> dict[str, float]:
    with scratch() as home:
        file = on_the_last_floor(home / "runs")[0]
        commands = {
            "one_widget": ONE_WIDGET,
            "menu": ARCO,
            "continue": (*ARCO, "continue", str(file)),
        }
        times: dict[str, list[float]] = {name: [] for name in commands}
        from_menu = []
        for _ in range(1 + rounds):
            for name, command in commands.items():
                with running(home, SMALL, *command) as terminal:
                    times[name].append(terminal.first_paint_ms)
                    if name == "menu":
                        terminal.watch(GLANCE)
                        from_menu.append(terminal.press("\r", until=IN_A_FIGHT))
        reading = cpu_ms(lambda: Session.resume(file, builtin()).close())
    # The first round compiles the bytecode and fills the catalog's cache.
    usual = {name: median(each[1:]) for name, each in times.items()}
    # Round by round, since a shared host's speed wanders by more than the whole difference.
    beyond = [ours - menu for ours, menu in zip(times["continue"], times["menu"], strict=True)]
    return {f"{name}_ms": each for name, each in usual.items()} | {
        "menu_ratio": usual["menu"] / usual["one_widget"],
        "resume_ms": median(beyond[1:]),
        "resume_from_the_menu_ms": median(from_menu[1:]),
        "reading_the_log_ms": reading,
    }


if __name__ == "__main__":
    report(measure())

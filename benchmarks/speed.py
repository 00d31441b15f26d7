"""Every speed target in one table, as docs/speed.md shows it. It takes a few minutes.

python benchmarks/speed.py [BENCHMARK ...]

It exits with 1 if a must is missed.
"""

import sys
from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple


class Target(NamedTuple):
    what: str
    benchmark: str
    figure: str
    unit: str
    must: float
    aim: float | None = None
    detail: str = ""
    """Formatted with all the benchmark's figures."""
    higher_is_better: bool = False

    def meets(self, value: float, limit: float) -> bool:
        value = round(value, self.decimals)  # judged as it is printed
        return value >= limit if self.higher_is_better else value <= limit

    @property
    def decimals(self) -> int:
        return {"×": 2, " ms": 0, "": 0}.get(self.unit, 1)

    def row(self, figures: Mapping[str, float]) -> str:
        value = figures[self.figure]
        if not self.meets(value, self.must):
            verdict = "**missed**"
        elif self.aim is None:
            verdict = "met"
        else:
            verdict = "aim met" if self.meets(value, self.aim) else "must met, aim missed"
        aim = "" if self.aim is None else f"{self.aim:g}{self.unit}"
        measured = f"{value:.{self.decimals}f}{self.unit}"
        if self.detail:
            measured += f" ({self.detail.format_map(figures)})"
        return f"| {self.what} | {self.must:g}{self.unit} | {aim} | {measured} | {verdict} |"


TARGETS = (
    Target(
        "Start to main menu, against a one-widget Textual app",
        *("start", "menu_ratio", "×", 1.7, 1.3),
        detail="{menu_ms:.0f} against {one_widget_ms:.0f} ms",
    ),
    Target(
        "Resuming a run on its last floor, from the menu",
        *("start", "resume_from_the_menu_ms", " ms", 300, 100),
    ),
    Target(
        "Resuming it with `arco continue`, beyond start-up",
        *("start", "resume_ms", " ms", 300, 100),
        detail="{reading_the_log_ms:.0f} ms of it reading the log",
    ),
    Target(
        "Key to paint when picking a card, against the same app",
        *("paint", "pick_ratio", "×", 5, 3),
        detail="{pick_ms:.1f} against {one_widget_ms:.1f} ms",
    ),
    Target(
        "Playing a card, sync to disk included, p99",
        *("paint", "play_p99_ms", " ms", 60, 33),
        detail="median {play_ms:.0f} ms",
    ),
    Target("Opening the deck viewer", "paint", "deck_ms", " ms", 120, 60),
    Target("Opening a dialog", "paint", "dialog_ms", " ms", 120, 60),
    Target(
        "Random decisions per CPU second, against `decapitate-the-spire`",
        *("decisions", "ratio", "×", 3),
        detail="{arco_per_second:,.0f} against {peer_per_second:,.0f}",
        higher_is_better=True,
    ),
    Target("Memory after three runs in one sitting", "memory", "after_run_3_mb", " MB", 120, 80),
    Target("Memory stays level: its rise in the third run", "memory", "last_rise_mb", " MB", 3),
    Target("CPU while waiting at the main menu", "idle", "menu", "%", 1, 0),
    Target("CPU while waiting in a fight", "idle", "fight", "%", 1, 0),
    Target("CPU while waiting on the moving sea", "idle", "sea", "%", 5, 2),
    Target(
        "The coach's slowest tip",
        *("thinking", "tip_slowest_ms", " ms", 300),
        detail="median {tip_median_ms:.0f} ms",
    ),
    Target(
        "The expert's slowest run",
        *("thinking", "expert_slowest_s", " s", 15),
        detail="mean {expert_mean_s:.1f} s; {runs_to_the_third_act} of {runs} reach act 3",
    ),
    Target(
        "JSON steps per CPU second with `--compact --no-save`, in the expert's runs",
        *("pipe", "expert_per_second", "", 500),
        detail="{expert_without_flags_per_second:.0f} without the flags",
        higher_is_better=True,
    ),
    Target(
        "The same in the random bot's runs, which end early",
        *("pipe", "random_per_second", "", 500),
        detail="{random_without_flags_per_second:.0f} without the flags",
        higher_is_better=True,
    ),
    Target(
        "The median compact line, in the expert's runs",
        *("pipe", "expert_median_kb", " KB", 4),
        detail="{expert_without_flags_median_kb:.0f} KB in full",
    ),
)
BENCHMARKS = tuple(dict.fromkeys(target.benchmark for target in TARGETS))


def main(names: list[str]) -> int:
    if not set(names) <= set(BENCHMARKS):
        sys.exit(f"choose among: {' '.join(BENCHMARKS)}")
    print("| What | Must | Aim | Measured | |\n|---|---|---|---|---|")
    missed = False
    for name in names or BENCHMARKS:
        figures = import_module(name).measure()
        for target in TARGETS:
            if target.benchmark == name:
                print(target.row(figures), flush=True)
                missed |= not target.meets(figures[target.figure], target.must)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

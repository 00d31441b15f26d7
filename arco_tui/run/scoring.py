"""What a run's score counts beside SP: swift wins, bosses, the win and the tier."""

from arco_tui.content.schemas.voyage import tuning
from arco_tui.games.arena import crowd
from arco_tui.games.arena.state import Fight
from arco_tui.run import events
from arco_tui.run.helm import Helm
from arco_tui.run.state import RunState

SPECTACLE, SWIFT, BOSSES, WIN, TIER = "Spectacle", "Swift wins", "Bosses", "The win", "The tier"
MOST_BONUS = crowd.MOST_SP
"""For each reason, so that no mod's numbers add up to more than a log may hold."""
MOST_SCORE = 99_999_999


def add_sp(helm: Helm, sp: int) -> None:
    _raise(helm, sp, "")


def fight_won(helm: Helm, fight: Fight) -> None:
    """A turn to spare is worth about what stalling would score with it."""
    run = helm.state
    spare = crowd.patience(fight) - fight.turn
    _add(helm, SWIFT, spare * run.act.number * tuning(run.lore).score.spare_turn)


def boss_beaten(helm: Helm) -> None:
    run = helm.state
    _add_with_tier(helm, BOSSES, run.act.number * tuning(run.lore).score.boss)


def voyage_won(helm: Helm) -> None:
    _add_with_tier(helm, WIN, tuning(helm.state.lore).score.win)


def items(run: RunState, score: int) -> dict[str, int]:
    """The parts of this score, which may hold the SP of a fight under way."""
    reasons = dict.fromkeys((SWIFT, BOSSES, WIN, TIER, *run.bonuses))
    bonuses = {reason: run.bonuses[reason] for reason in reasons if reason in run.bonuses}
    return {SPECTACLE: score - sum(bonuses.values()), **bonuses}


def _add_with_tier(helm: Helm, reason: str, points: int) -> None:
    _add(helm, reason, points)
    _add(helm, TIER, points * helm.state.tier * tuning(helm.state.lore).score.tier // 100)


def _add(helm: Helm, reason: str, points: int) -> None:
    _raise(helm, min(points, MOST_BONUS - helm.state.bonuses.get(reason, 0)), reason)


def _raise(helm: Helm, points: int, reason: str) -> None:
    if (points := min(points, MOST_SCORE - helm.state.score)) > 0:
        helm.emit(events.ScoreRose(points, reason))

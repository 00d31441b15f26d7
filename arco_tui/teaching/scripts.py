"""A side game's guide. It is a script: each task allows one move, and gives the reply."""

from collections.abc import Sequence
from typing import cast

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.guides import Guide, ScriptedTask
from arco_tui.engine.game import Move
from arco_tui.teaching.practice import Practice
from arco_tui.teaching.staging import STAGED, Staged

OFF_SCRIPT = ScriptedTask(
    "Play on as you like.", "A mod has changed this game, and the guide no longer fits it.", move=""
)


class ScriptedGame(Practice):
    def __init__(self, catalog: Catalog, game: str, guide: Guide) -> None:
        super().__init__(STAGED[game].stage(catalog, guide))
        self._tasks = guide.tasks

    @property
    def task(self) -> ScriptedTask:
        """Once a task cannot be done, the script is given up for good."""
        if len(self.steps) > len(self._tasks):
            return OFF_SCRIPT
        pairs = zip(self.steps, self._tasks, strict=False)
        fits = all(cast(Staged, step.game).moves_for(task.move) for step, task in pairs)
        return self._tasks[len(self.steps) - 1] if fits else OFF_SCRIPT

    def wanted(self) -> Sequence[Move]:
        task = self.task
        return () if task is OFF_SCRIPT else cast(Staged, self.game).moves_for(task.move)

    def _next_game(self) -> Staged:
        game = cast(Staged, self.game.clone())
        game.replies = self.task.replies
        return game

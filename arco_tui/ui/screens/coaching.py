"""Asking the coach. It thinks on another thread, so the game can go on meanwhile."""

import asyncio
from typing import Any, cast

from arco_tui.bots.coach import advise, tip
from arco_tui.bots.counsel import counsel
from arco_tui.games.arena.rules import Arena
from arco_tui.games.side import SideGame
from arco_tui.games.table import AnyTable
from arco_tui.run.game import Run
from arco_tui.ui.scenes.base import Scene
from arco_tui.ui.scenes.snapshot import game_in_play
from arco_tui.ui.scenes.voyage.base import VoyageScene


async def coach(scene: Scene[Any], game: AnyTable) -> None:
    """Its answer is dropped if the player has moved on."""
    asked, game = scene.snapshot, game_in_play(game).clone()
    scene.app.say("The coach is thinking…")
    with scene.app.reporting_errors():
        if isinstance(game, Arena):
            advice: object = await asyncio.to_thread(tip, game)
        elif isinstance(game, Run):
            advice = await asyncio.to_thread(counsel, game, cast(VoyageScene, scene).verb_in_hand)
        else:
            advice = await asyncio.to_thread(advise, cast(SideGame[Any], game))
        scene.app.clear_notifications()
        if scene.snapshot is asked and scene.screen.is_active:
            scene.advise(advice)
            scene.redraw()
            if not isinstance(game, Arena):  # where Enter only sets a step up
                scene.app.mash_guard.arm()
            scene.app.settled.publish(None)

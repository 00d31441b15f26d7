"""The fight's scene over fights laid out by hand, with cards that no rebalance touches."""

from contextlib import asynccontextmanager

from arco_tui.games.arena.state import Die
from arco_tui.ui.scenes.snapshot import Snapshot, Transcript
from arco_tui.ui.screens.coaching import coach
from arco_tui.ui.screens.game import GameScreen
from arco_tui.ui.widgets.key_line import KeyLine
from tests.scene import Scene, card, dummy
from tests.ui.driving import Player, driving

JAB = card("damage|X", name="Jab", slots="any", stunt="punch", sp=10)
BOOT = card("damage|5", name="Boot", slots="+3", rank=2, school="bones", height="low")
WALL = card("guard_high|1", name="Wall", slots="-4", school="stones")
METEOR = card("damage|10, burn|5", name="Meteor", slots="5|6", school="stars", rarity=3)
CRUSH = card("damage|20", name="Crush", slots="any", rank=4)
SIFT = card("discard|1, shield|2", name="Sift", slots="any")
HAND = (JAB, BOOT, WALL, METEOR, CRUSH)

BITE = card("damage|6", name="Bite", slots="any", pool="enemy")
SPIT = card("damage|2, poison|1", name="Spit", slots="any", pool="enemy", height="low")


def hound(name="Hound", hp=30, tactics=(BITE,), **fields):
    return dummy(*tactics, name=name, hp=hp, art=("^..^__", "(oo)  )~", " || ||"), **fields)


def laid_out(hand=HAND, dice=(2, 4, 5, 6), enemies=None, **options):
    return Scene(hand, dice, enemies or [hound()], draw=[JAB] * 10, **options)


def crowded(**options):
    dice = (1, Die(1, "freeze"), 3, Die(4, "stun"), 5, 5, Die(6, "burn"), 6)
    enemies = [hound(tactics=(BITE, SPIT)), hound("Cur", tactics=(SPIT,)), hound("Mastiff")]
    return laid_out([*HAND, SIFT, JAB, BOOT, WALL, CRUSH], dice, enemies, **options)


class FightScreen(GameScreen):
    """Plays an `Arena` that no log records."""

    def compose(self):
        yield self.scenes
        yield KeyLine()

    async def begin(self, game):
        self.steps = [(game, ())]
        await self._show((), fresh=True)

    async def on_scene_moved(self, event):
        for move in event.moves:
            game = self.steps[-1][0].clone()
            self.steps.append((game, game.play(move)))
            await self._show(self.steps[-1][1])

    async def on_scene_choice_undone(self):
        del self.steps[max(1, len(self.steps) - 1) :]
        while self.steps[-1][0].asking:
            self.steps.pop()
        await self._show(())

    def on_scene_coach_asked(self):
        self.run_worker(coach(self.scene, self.steps[-1][0]))

    def action_back(self):
        pass

    async def _show(self, events, fresh=False):
        transcript = Transcript(Snapshot(*step) for step in self.steps)
        await self.scenes.show(Snapshot(self.steps[-1][0], events), transcript, fresh)


class Fight(Player):
    """One app serves for many fights, since starting it is what takes time."""

    async def begin(self, *arguments, **options):
        return await self.show(laid_out(*arguments, **options))

    async def show(self, scene):
        self.app.clear_notifications()
        await self.host.begin(scene.game)
        return await self.send()

    @property
    def view(self):
        return self.host.scene.view

    @property
    def faces(self):
        return [die.face for die in self.view.dice]

    @property
    def health(self):
        return [fighter.hp for fighter in (self.view.hero, *self.view.enemies)]

    @property
    def words(self):
        """The panel beside the dice, with its line breaks taken out."""
        return " ".join(" ".join(self.host.scene.prompt.canvas.lines()).split())

    def die(self, place):
        return tuple(map(int, self.host.scene.tray.dice[place - 1].region.center))


@asynccontextmanager
async def fighting(**options):
    async with driving(**options) as player:
        fight = Fight(player.pilot)
        fight.host = FightScreen(playable=True)
        await fight.app.push_screen(fight.host)
        yield fight

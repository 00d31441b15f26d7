"""Plays one short script twice, with a thing and without it, and says what the thing changed.

assert change([hit(5)], passive="might|1") == {"foe.hp": -1}
"""

from collections import Counter
from typing import NamedTuple

from arco_tui.content.language.passives import Boon
from arco_tui.content.loader import builtin
from arco_tui.games.arena.moves import Play
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.state import ArenaSetup, Copy, Die
from tests.scene import Scene, card, dummy


class Step(NamedTuple):
    id: str
    dice: tuple[Die, ...]


def play(effect="", face=0, mark="", **fields):
    """A step that plays a made-up card, with an extra die if it is given a face. It strays."""
    id = card(effect, slots="any" if face else "", **fields)
    return Step(id, (Die(face, mark),) * bool(face))


def hit(damage, **fields):
    return play(f"damage|{damage}", **fields)


def fall(school, rungs):
    """A finisher of that school and severity."""
    return play(f"finish|{school}|{rungs}")


PASS = "pass"
STRAY = play()
COMBO = (play(stunt="punch", sp=10),) * 2
"""Pummel, which draws a card."""
WIND_UP = ("wind-up", "pick 1", "pick 2", "done")
OPENING = None
"""In place of a script: a fight as it begins, with a real deck to draw from."""


def acted(script, *, foe="", foes=2, foe_hp=100, rule="", wines=(), **scene):
    """The hero holds three blanks and three dice. Of the dummies, only the first does anything."""
    steps = [each for step in script for each in (step if type(step) is tuple else [step])]
    cards = [step.id for step in steps if isinstance(step, Step)]
    enemies = [dummy(foe, hp=foe_hp, rule=rule), *[dummy(hp=200)] * (foes - 1)]
    blank = card(only="never")
    scene = Scene(
        [*cards, *[blank] * 3], (2, 3, 4), enemies, draw=[blank] * 40, wines=wines, **scene
    )
    fight = scene.fight
    waiting, fight.hand = list(fight.hand[: len(cards)]), fight.hand[len(cards) :]
    for step in steps:
        if isinstance(step, Step):
            fight.hand = (waiting.pop(0), *fight.hand)
            fight.hero.dice = step.dice + fight.hero.dice
            scene.do(_first_play(scene, step))
        else:
            scene.do(step)
    return scene.game


def opening(passive=""):
    setup = ArenaSetup(
        seed="opening",
        name="Hero",
        hat="warrior",
        weapon="fire",
        hp=70,
        boons=(Boon("Base", "max_hp|70"), Boon("Passive", passive)),
        deck=tuple(Copy(uid, "punch") for uid in range(1, 21)),
        enemies=("pit_hound", "stevedore"),
    )
    return Arena.start(builtin(), setup)


def facts(game):
    fight = game.state
    found = Counter(
        hand=len(fight.hand),
        dice=len(fight.hero.dice),
        rung=fight.counter,
        hype=fight.hype,
        sp=fight.sp,
        gold=fight.gold,
        foes=len(fight.foes),
        chain=len(fight.chain),
        rerolls=any(str(move).startswith("reroll") for move in game.legal_moves()),
    )
    for name, fighter in zip(("", "foe.", "other.", "third."), fight.fighters, strict=False):
        found[name + "hp"] = max(0, fighter.hp)
        found.update({name + mark: count for mark, count in fighter.marks.items()})
        found.update(name + die.mark for die in fighter.dice if die.mark)
        found.update([name + fighter.posture] * bool(fighter.posture))
    return found


def difference(before, after):
    return {key: after[key] - before[key] for key in {*before, *after} if after[key] != before[key]}


def change(script, *, passive="", rule="", **scene):
    """What the hero's passive, or the first enemy's rule, does to how the script ends."""
    if script is OPENING:
        return difference(facts(opening()), facts(opening(passive)))
    plain = facts(acted(script, **scene))
    return difference(plain, facts(acted(script, passive=passive, rule=rule, **scene)))


def row(script, expected, **scene):
    return script, expected, scene


def _first_play(scene, step):
    plays = [move for move in scene.game.legal_moves() if isinstance(move, Play) and move.card == 1]
    assert plays, f"{scene.fight.card(step.id).effect!r} cannot be played"
    return plays[0]

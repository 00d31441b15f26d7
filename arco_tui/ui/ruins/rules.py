"""The Ruins explained: in a few lines the first time, and in full on the rules page."""

from typing import TYPE_CHECKING

from arco_tui.games.ruins.state import Mode
from arco_tui.ui.keys import Keymap
from arco_tui.ui.widgets.popup import Popup
from arco_tui.ui.words import Words, joined

if TYPE_CHECKING:
    from arco_tui.ui.shell import Shell

GOALS: dict[Mode, str] = {
    "visit": "Each cache holds a Gem. Take what you dare, and leave by the exit before the tide "
    "comes. The HP that you lose here stays lost, and death ends the run.",
    "delve": "Open at least one cache and leave by the exit before the tide comes, or kill every "
    "mob. Each cache holds a Gem with one free spell in it.",
    "skirmish": "Kill the other party before the tide drowns you both. Each cache holds a Gem "
    "with one free spell in it.",
}


def legend(solid: bool, playing: bool = True) -> Words:
    things: list[Words] = [
        [("◆◆", "gold"), " cache"],
        [(">>", "good"), " exit"],
        [("rz", "bad underline"), " a sleeping mob"],
    ]
    overlays: list[Words] = [
        [("·" if solid else "+", "focus"), " in reach"],
        [("!", "bad"), " wakes a mob"],
    ]
    return joined(things + overlays * playing, "   ")


def _entry(name: str, text: str) -> Words:
    return [(name, "title"), f" {text}"]


RULES: list[Words] = [
    "A side picks a fighter, who spends all its actions. Sides alternate until all have acted, "
    "and then the turn ends: mana comes back, and poison and the tide do their harm.",
    "",
    _entry("Move", "up to your speed in steps, in eight directions, never across a wall's corner."),
    _entry("Melee", "an enemy in your own cell. Fighters may share a cell."),
    _entry("Shoot", "an enemy in sight and in range, if you have a ranged weapon."),
    _entry("Cast", "an attack spell, which costs mana hit or miss, or a friendly one."),
    _entry("Search", "a cache in your cell or the next. The noise wakes mobs close by."),
    _entry("Use", "a wine, which heals, or a Gem: its spell once, for no mana."),
    "",
    "An attack lands when its hit roll is higher than both the parry and the dodge of its target. "
    "A tie misses. Range is the straight distance. Sight is the line between the centres of two "
    "cells, and any wall that it touches blocks it, even at a corner. What you see is lit.",
    "",
    "Every number is a sum. Strength feeds melee and parry, Speed speed, Reflex dodge, Magic mana "
    "and spell power, and Technique hit and ranged damage. A timed spell counts the turn of its "
    "casting, and never stacks with itself.",
    "",
    "Mobs sleep until an enemy stops in their sight and near enough. A guardian lies by the last "
    "cache. Kill every mob, and all the caches are yours. Once the tide is in, its damage doubles "
    "each turn; mobs are used to it.",
]


def _controls(keys: Keymap) -> list[Words]:
    def key(*actions: str) -> tuple[str, str]:
        return keys.label(*actions), "key"

    return [
        [key("left", "right", "up", "down"), " or the mouse point. ", key("next"), " jumps to the "
         "next enemy, cache or exit."],
        [key("confirm"), " or a click does what the line under the map says: it moves towards "
         "that cell, attacks, searches or leaves. Digits pick an attack, spell or item."],
        [key("pass"), " ends a fighter's go, ", key("fighter"), " picks another, and ",
         key("inspect"), " opens up anybody's numbers."],
    ]  # fmt: skip


def introduction(ui: "Shell", mode: Mode) -> Popup:
    actions = "You have two actions a turn. Melee needs the enemy's own cell, and walls stop shots."
    more: Words = [(ui.keymap.label("ruins_rules"), "key"), " shows the whole rules."]
    parts: list[Words] = [
        GOALS[mode],
        "",
        actions,
        "",
        legend(ui.look.solid),
        "",
        *_controls(ui.keymap),
        more,
    ]
    return Popup(ui, "The Ruins", parts, width=72)


def rules_page(ui: "Shell", mode: Mode) -> Popup:
    parts = [GOALS[mode], "", *RULES, "", legend(ui.look.solid), "", *_controls(ui.keymap)]
    return Popup(ui, "The Ruins", parts, width=74)

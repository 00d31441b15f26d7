"""The Ruins, worked out and ready to draw. Every seat sees the same."""

from collections.abc import Iterable
from itertools import groupby

from msgspec import Struct
from msgspec.structs import astuple

from arco_tui.content.grid import Cell, squared
from arco_tui.content.schemas.ruins import Ruin, in_words
from arco_tui.engine.game import Result, View
from arco_tui.engine.modifiers import Modifier
from arco_tui.engine.text import counted
from arco_tui.games.ruins import actions, legal, odds
from arco_tui.games.ruins.moves import Aimed, Cast, Leave, Melee, Search, Shoot, Use, Wait, Walk
from arco_tui.games.ruins.state import SPENT, Fighter, Mode, Roll, RuinsState

_NEAREST = 8
"""So many targets of each ability are listed even when refused, with the reason."""


class Effect(Struct, frozen=True):
    source: str
    text: str
    turns: int


class FighterView(Struct, frozen=True, kw_only=True):
    number: int
    name: str
    glyph: str
    art: tuple[str, ...]
    text: str
    side: int
    at: Cell
    hp: int
    max_hp: int
    mana: int
    max_mana: int
    actions: int
    speed: int
    range: int
    guardian: bool
    asleep: bool
    notice: int
    fallen: bool
    spells: tuple[str, ...]
    """Each with its printed text."""
    effects: tuple[Effect, ...]
    modifiers: tuple[Modifier, ...]


class Aim(Struct, frozen=True):
    target: int
    move: str
    refusal: str
    chance: int | None
    """In percent. None where there is no roll."""
    least: int
    most: int
    """Of damage or healing."""
    also: tuple[int, ...] = ()
    """The others whom a blast would catch."""


class Ability(Struct, frozen=True):
    kind: str
    """melee, shoot, cast, use (a Gem) or drink."""
    name: str
    text: str
    mana: int
    range: int
    attacks: bool
    aims: tuple[Aim, ...]
    """The legal ones first, and the nearest first."""

    @property
    def usable(self) -> bool:
        return not self.aims[0].refusal


class Step(Struct, frozen=True, omit_defaults=True):
    at: Cell
    steps: int
    move: str
    wakes: tuple[int, ...] = ()


class Errand(Struct, frozen=True):
    """Searching a cache, or leaving."""

    at: Cell
    move: str
    refusal: str
    wakes: tuple[int, ...] = ()


class Choices(Struct, frozen=True):
    """All that one fighter could do next."""

    fighter: int
    reach: tuple[Step, ...]
    abilities: tuple[Ability, ...]
    searches: tuple[Errand, ...]
    leave: Errand
    wait: str


class RuinsView(View, frozen=True, kw_only=True):
    seat: int
    result: Result | None
    mode: Mode
    ruin: Ruin
    turn: int
    low_tide: int
    """The last turn that the tide does no harm."""
    tide: int
    """What it does at the end of this turn."""
    health: tuple[int, int]
    opened: tuple[int, ...]
    left: bool
    fighters: tuple[FighterView, ...]
    choices: tuple[Choices, ...]
    rolls: tuple[Roll, ...]

    def fighter(self, number: int) -> FighterView:
        return self.fighters[number - 1]


def view_of(state: RuinsState) -> RuinsView:
    return RuinsView(
        seat=state.side,
        result=state.result,
        mode=state.mode,
        ruin=state.ruin,
        turn=state.turn,
        low_tide=state.low_tide,
        tide=state.tide,
        health=state.health,
        opened=state.opened,
        left=state.left,
        fighters=tuple(_fighter_view(state, each) for each in state.fighters),
        choices=tuple(_choices(state, each) for each in state.actors()),
        rolls=state.recent,
    )


def aim_of(state: RuinsState, move: Aimed) -> Aim:
    fighter, target = state.fighter(move.fighter), state.fighter(move.target)
    spell, refusal = actions.spell_of(state, move), legal.refusal(state, move)
    if actions.is_attack(state, move):
        chance = odds.percent(odds.hit_chance(state, fighter, target))
        also = tuple(each.number for each in actions.blasted(state, target, spell)[1:])
        least, most = odds.span(odds.strength(state, move))
        return Aim(target.number, str(move), refusal, chance, least, most, also)
    if not spell:
        least = most = actions.wine_heals(state, fighter)
    else:
        least, most = odds.span(odds.strength(state, move)) if spell.heals else (0, 0)
    wounds = state.wounds(target)
    return Aim(target.number, str(move), refusal, None, min(least, wounds), min(most, wounds))


def ability_name(state: RuinsState, move: Aimed) -> str:
    if isinstance(move, Melee | Shoot):
        return "Melee" if isinstance(move, Melee) else "Shoot"
    if isinstance(move, Cast):
        return state.spell(move.spell).name
    return state.fighter(move.fighter).items[move.item - 1].name


def modifiers_in_words(modifiers: Iterable[Modifier]) -> str:
    return in_words((each.attribute, each.amount) for each in modifiers)


def _fighter_view(state: RuinsState, fighter: Fighter) -> FighterView:
    timed = [m for m in fighter.modifiers if m.end is not None and m.source != SPENT]
    idle = fighter.rested or fighter.asleep or fighter.fallen
    return FighterView(
        number=fighter.number,
        name=fighter.name,
        glyph=fighter.glyph,
        art=fighter.art,
        text=fighter.text,
        side=fighter.side,
        at=fighter.at,
        hp=state.hp(fighter),
        max_hp=state.value(fighter, "max_hp"),
        mana=state.value(fighter, "mana"),
        max_mana=state.value(fighter, "max_mana"),
        actions=0 if idle else max(0, state.value(fighter, "actions")),
        speed=max(0, state.value(fighter, "speed")),
        range=state.value(fighter, "range"),
        guardian=fighter.guardian,
        asleep=fighter.asleep,
        notice=fighter.notice,
        fallen=fighter.fallen,
        spells=tuple(f"{spell.name}: {spell.text}" for spell in map(state.spell, fighter.spells)),
        effects=tuple(
            Effect(source, modifiers_in_words(lines), (end or 0) - state.turn)
            for (source, end), lines in groupby(timed, lambda m: (m.source, m.end))
        ),
        modifiers=fighter.modifiers,
    )


def _choices(state: RuinsState, fighter: Fighter) -> Choices:
    me = fighter.number

    def numbers(fighters: list[Fighter]) -> tuple[int, ...]:
        return tuple(each.number for each in fighters)

    def search(cache: int, at: Cell) -> Errand:
        move = Search(me, cache)
        wakes = numbers(actions.hearing(state, cache))
        return Errand(at, str(move), legal.refusal(state, move), wakes)

    # An aimed move without its target is one ability.
    aimed = legal.aimed(state, fighter, state.standing(1 - fighter.side))
    abilities = groupby(aimed, lambda m: (type(m), astuple(m)[:-1]))
    return Choices(
        me,
        tuple(
            Step(at, steps, str(Walk(me, *at)), numbers(actions.noticing(state, fighter.side, at)))
            for at, steps in actions.reach(state, fighter).items()
            if steps
        ),
        tuple(_ability(state, fighter, list(moves)) for _, moves in abilities),
        tuple(search(cache, at) for cache, at in state.closed().items()),
        Errand(state.ruin.exit, str(Leave(me)), legal.refusal(state, Leave(me))),
        str(Wait(me)),
    )


def _ability(state: RuinsState, fighter: Fighter, moves: list[Aimed]) -> Ability:
    def order(move: Aimed) -> tuple[bool, int]:
        away = squared(state.fighter(move.target).at, fighter.at)
        return bool(legal.refusal(state, move)), away

    first, spell = moves[0], actions.spell_of(state, moves[0])
    distance = actions.range_of(state, first)
    if spell:
        text = spell.text if isinstance(first, Cast) else f"Once, for no mana. ({spell.text})"
    elif isinstance(first, Melee):
        text = "Strike an enemy in the same cell."
    elif isinstance(first, Shoot):
        text = f"Shoot an enemy in sight within {counted(distance, 'cell')}."
    else:
        text = f"Heals {actions.wine_heals(state, fighter)} HP."
    moves = sorted(moves, key=order)
    moves[_NEAREST:] = [move for move in moves[_NEAREST:] if not legal.refusal(state, move)]
    return Ability(
        "drink" if isinstance(first, Use) and not spell else str(first.__struct_config__.tag),
        ability_name(state, first),
        text,
        spell.mana if spell and isinstance(first, Cast) else 0,
        distance,
        actions.is_attack(state, first),
        tuple(aim_of(state, move) for move in moves),
    )

"""The cursor, and what confirming would do there. It only picks among the view's choices."""

from typing import NamedTuple

from arco_tui.content.grid import Cell, spot, squared
from arco_tui.engine.text import counted
from arco_tui.games.ruins.view import Ability, Aim, Choices, Errand, FighterView, RuinsView

WALKING = 0
"""The tool of plain moving. Tool n is the fighter's nth ability."""


class Intent(NamedTuple):
    """With no move, the words say why there is none."""

    words: str
    move: str = ""
    path: tuple[Cell, ...] = ()
    onward: tuple[Cell, ...] = ()
    """The rest of the way to a goal that one move does not reach."""
    wakes: tuple[int, ...] = ()
    ability: Ability | None = None
    aim: Aim | None = None


class Aiming:
    def __init__(self, view: RuinsView) -> None:
        self.view = view
        self.actor = 0
        self.cursor: Cell = view.ruin.start
        self.tool: int | None = None
        """With none, the cursor's cell suggests one."""
        self._chosen = 0
        """Which of several in the cursor's cell is meant; -1 for the cache or exit beneath them."""
        self.take(view)

    @property
    def choices(self) -> Choices | None:
        return next((each for each in self.view.choices if each.fighter == self.actor), None)

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return self.choices.abilities if self.choices else ()

    @property
    def ability(self) -> Ability | None:
        return self.abilities[self.tool - 1] if self.choices and self.tool else None

    @property
    def pointed(self) -> FighterView | None:
        """The fighter under the cursor: the one that was picked, or else an enemy first."""
        here = [each for each in self.view.fighters if each.at == self.cursor and not each.fallen]
        friendly = bool(self.ability and not self.ability.attacks)

        def order(each: FighterView) -> tuple[bool, bool]:
            return each.number != self._chosen, (each.side == self.view.seat) != friendly

        return min(here, key=order, default=None)

    def take(self, view: RuinsView) -> None:
        """A new view. The cursor stays on a goal, follows a target, and else goes to the actor."""
        target, old = self.pointed, self.view
        self.view, self.tool = view, None
        if not self.choices:
            if view.choices:
                self.choose(view.choices[0].fighter)
        elif target and (now := view.fighter(target.number)):
            self.point_at(view.fighter(self.actor) if now.fallen else now)
        elif view.opened != old.opened:
            self.point(view.fighter(self.actor).at)

    def choose(self, number: int) -> None:
        self.actor, self.tool = number, None
        self.point(self.view.fighter(number).at)

    def may_hand_to(self, fighter: FighterView) -> bool:
        """Whether choosing this fighter means that it should act, rather than be aimed at."""
        ready = any(each.fighter == fighter.number for each in self.view.choices)
        return ready and self.tool is None and fighter.number != self.actor

    def point(self, cell: Cell) -> None:
        grid = self.view.ruin.grid
        self.cursor = max(1, min(cell[0], grid.width)), max(1, min(cell[1], grid.height))
        self._chosen = 0

    def point_at(self, fighter: FighterView) -> None:
        self.cursor = fighter.at
        self._chosen = fighter.number if fighter.number != self.actor or self.tool else 0

    def pick(self, tool: int) -> None:
        """Take up a tool, and aim it at the best target unless it is on a legal one."""
        self.tool = tool
        if self.ability:
            self._chosen = self._chosen if self._chosen != self.actor else 0
            legal = [aim.target for aim in self.ability.aims if not aim.refusal]
            if not (self.pointed and self.pointed.number in legal):
                self.point_at(self.view.fighter(self.ability.aims[0].target))

    def look_round(self, step: int) -> None:
        """To the next fighter of either side, while there is nothing to aim."""
        if standing := [each for each in self.view.fighters if not each.fallen]:
            now = standing.index(self.pointed) if self.pointed else -1
            fighter = standing[(now + step) % len(standing)]
            self.cursor, self._chosen = fighter.at, fighter.number

    def cycle(self, step: int) -> None:
        """To the next target of the tool; with none, the next enemy, cache or exit."""
        view = self.view
        stops: list[tuple[Cell, int]]
        if self.ability:
            aims = [aim for aim in self.ability.aims if not aim.refusal] or self.ability.aims
            stops = [(view.fighter(aim.target).at, aim.target) for aim in aims]
        else:
            stops = [
                (f.at, f.number) for f in view.fighters if f.side != view.seat and not f.fallen
            ]
            stops += [(at, 0) for n, at in enumerate(view.ruin.caches, 1) if n not in view.opened]
            stops += [(view.ruin.exit, 0)] * (view.mode != "skirmish")
            origin = view.fighter(self.actor).at if self.actor else view.ruin.start
            stops.sort(key=lambda stop: squared(origin, stop[0]))
        now = self.cursor, max(0, self._chosen)
        if now not in stops and self.pointed:
            now = self.cursor, self.pointed.number
        if stops:
            index = stops.index(now) + step if now in stops else min(0, step)
            self.cursor, number = stops[index % len(stops)]
            self._chosen = number or -1

    def intent(self) -> Intent:
        choices, target = self.choices, self.pointed
        if not choices:
            return Intent("")
        me = self.view.fighter(self.actor)
        if self.ability:
            return self._aimed(self.ability, target)
        if self.tool is None:
            # A cache or the exit that was tabbed to is meant, whoever stands on it.
            foe = target and target.side != me.side and self._chosen >= 0
            if target and foe and (ability := _best(choices, target)):
                return self._aimed(ability, target)
            for search in choices.searches:
                if self.cursor in (search.at, me.at) and not search.refusal:
                    return Intent("Search the cache", search.move, wakes=search.wakes)
            if self.cursor == choices.leave.at and not choices.leave.refusal:
                return self._leaving(me, choices.leave)
        return self._walking(me, choices)

    def _aimed(self, ability: Ability, target: FighterView | None) -> Intent:
        aim = next((aim for aim in ability.aims if target and aim.target == target.number), None)
        if not aim or not target:
            whom = "an enemy" if ability.attacks else "a friend"
            return Intent(f"{ability.name}: point at {whom} in range", ability=ability)
        if aim.refusal:
            return Intent(f"{ability.name}: {aim.refusal}", ability=ability, aim=aim)
        words = ability.name
        if target.number != self.actor:
            words += f" {'at' if ability.attacks else 'on'} {target.name}"
        return Intent(words, aim.move, ability=ability, aim=aim)

    def _leaving(self, me: FighterView, leave: Errand) -> Intent:
        haul = counted(len(self.view.opened), "cache") if self.view.opened else "no cache"
        return Intent(f"Leave with {haul}", leave.move, self.view.ruin.grid.path(me.at, leave.at))

    def _walking(self, me: FighterView, choices: Choices) -> Intent:
        view, grid = self.view, self.view.ruin.grid
        if self.cursor == me.at:
            return Intent("Point at a cell to move to, or at an enemy")
        way = grid.path(me.at, self.cursor)
        steps = {step.at: step for step in choices.reach}
        path = tuple(cell for cell in way if cell in steps)
        if not path:
            if not grid.is_ground(self.cursor):
                return Intent("A wall")
            return Intent(f"{me.name} cannot move" if way else "There is no way there")
        goal = spot(self.cursor)
        if self.cursor == view.ruin.exit and view.mode != "skirmish":
            goal = "the exit"
        elif any(self.cursor == search.at for search in choices.searches):
            goal = "the cache"
        elif self.pointed:
            goal = self.pointed.name
        words = f"Move {counted(len(path), 'step')} to {goal}"
        if len(path) < len(way):
            words = f"Move {len(path)} of {len(way)} steps towards {goal}"
        step = steps[path[-1]]
        return Intent(words, step.move, path, way[len(path) :], step.wakes)


def _best(choices: Choices, target: FighterView) -> Ability | None:
    """The hardest-hitting attack that spends no item. None if walking up to strike is that."""
    can_close = any(step.at == target.at for step in choices.reach)
    attacks = [
        (aim.least + aim.most, not aim.refusal, -ability.mana, place)
        for place, ability in enumerate(choices.abilities)
        for aim in ability.aims
        if aim.target == target.number and ability.kind != "use"
        if not aim.refusal or (ability.kind == "melee" and can_close)
    ]
    if not attacks:
        return None
    _, legal, _, place = max(attacks)
    return choices.abilities[place] if legal else None

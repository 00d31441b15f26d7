"""Sending the hero into a game, and settling up afterwards."""

from typing import cast

from msgspec.structs import replace

from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.base import STATS, Stats
from arco_tui.content.schemas.fighters import Encounter, Standing
from arco_tui.content.schemas.kit import Gear
from arco_tui.content.schemas.voyage import Act
from arco_tui.engine.modifiers import Amount, Modifier, total
from arco_tui.games.arena import crowd, harm
from arco_tui.games.arena.state import CROWD, PILES, ArenaSetup, Fight
from arco_tui.games.side import SideGame, SideState, Visitor
from arco_tui.games.table import AnyTable, Setup
from arco_tui.run import events, scoring
from arco_tui.run.chart import acts
from arco_tui.run.fortune import MOST_GOLD, change_gold
from arco_tui.run.guests import Guest, guest_type
from arco_tui.run.helm import Helm
from arco_tui.run.state import RunState


def start_fight(helm: Helm, id: str) -> None:
    run, encounter = helm.state, helm.define(Encounter, id)
    standing = encounter.standing
    setup = ArenaSetup(
        seed=_guest_seed(helm),
        name=run.hero.name,
        hat=run.hero.hat,
        weapon=run.hero.weapon,
        hp=run.hp,
        boons=(*run.boons(), *run.for_next_fight),
        deck=run.deck,
        enemies=encounter.enemies,
        standing=standing,
        wines=run.wines,
        gold=run.gold,
        enemy_boons=enemy_boons(run, standing),
        enemy_hp=enemy_hp(run, standing),
        repertoire=run.repertoire,
        own_dice=run.own_dice,
        opening_hand=tuple(copy.uid for copy in run.deck if copy.uid in helm.opening_hand),
    )
    _admit(helm, "arena", setup)


def enemy_boons(run: RunState, standing: Standing) -> tuple[Boon, ...]:
    act = _enemies_act(run)
    sources = {act.name: act.enemies} | {f"Tier {t.number}": t.enemies for t in run.tiers}
    return (
        *(Boon(name, each[standing]) for name, each in sources.items() if standing in each),
        *(Boon(edict.name, edict.enemies) for edict in run.edicts if edict.enemies),
    )


def enemy_hp(run: RunState, standing: Standing) -> int:
    """Extra HP, as a percentage. A tier's is a share of the act's, and an edict's of both."""
    by_tier = sum(tier.enemy_hp.get(standing, 0) for tier in run.tiers)
    percent = (100 + _enemies_act(run).enemy_hp.get(standing, 0)) * (100 + by_tier) // 100
    for edict in run.edicts:
        percent = harm.scaled(percent, edict.enemy_hp.get(standing, 0))
    return percent - 100


def _enemies_act(run: RunState) -> Act:
    """A run from 1.0.0 may have missed the boss Gems that this act's enemies are sized for."""
    if run.repertoire.known is not None or run.encore_after:
        return run.act
    sailed = [act for act in acts(run.lore) if act.number <= run.act.number]
    return sailed[: 1 + len(run.kit.boss_gems)][-1]


def start_side_game(helm: Helm, name: str) -> None:
    game = cast(type[SideGame[SideState]], guest_type(name))
    _admit(
        helm, cast(Guest, name), game.visit(helm.catalog, _guest_seed(helm), visitor(helm.state))
    )


def visitor(run: RunState) -> Visitor:
    return Visitor(
        name=run.hero.name,
        hat=run.hero.hat,
        weapon=run.hero.weapon,
        stats=stats(run),
        hp=run.hp,
        max_hp=run.max_hp,
        act=run.act.number,
        modifiers=ruins_modifiers(run),
        spells=tuple(gem.spell for gem in map(run.gem, run.kit.at_work) if gem.spell),
        wines=run.wines,
    )


def stats(run: RunState) -> Stats:
    modifiers = run.modifiers()
    return Stats(*(max(0, total(modifiers, stat, 0)) for stat in STATS))


def ruins_modifiers(run: RunState) -> tuple[Modifier, ...]:
    gear = [run.lore.get(Gear, worn.gear) for worn in run.kit.worn if worn]
    return tuple(
        Modifier(each.name, attribute, Amount.parse(amount))
        for each in (*gear, *map(run.gem, run.kit.at_work))
        for attribute, amount in each.ruins.items()
    )


def settle_if_over(helm: Helm, guest: AnyTable) -> None:
    if not guest.result:
        return
    run = helm.state
    helm.agenda[:] = run.queue
    if isinstance(guest, SideGame):
        takings = guest.takings()
        hp = run.hp if takings.hp is None else max(0, min(run.max_hp, takings.hp))
        wines = run.wines if takings.wines is None else takings.wines
        helm.emit(events.GuestLeft(hp, run.gold, wines, takings.caches))
    else:
        _settle_fight(helm, guest.state)
    if run.hp <= 0:
        helm.emit(events.VoyageEnded("lost"))


def _settle_fight(helm: Helm, fight: Fight) -> None:
    run, gold = helm.state, min(MOST_GOLD, fight.gold)
    helm.emit(events.GuestLeft(min(run.max_hp, fight.hero.hp), gold, fight.wines, 0))
    scoring.add_sp(helm, fight.sp)
    if fight.result == "won":
        scoring.fight_won(helm, fight)
        change_gold(helm, crowd.takings(fight), CROWD)
    played_with = {copy.uid: copy for pile in PILES for copy in fight.pile(pile)}
    for copy in run.deck:
        after = played_with.get(copy.uid, copy)
        if after is not copy and (after.damage, after.sp) != (copy.damage, copy.sp):
            grown = replace(copy, damage=after.damage, sp=after.sp)
            helm.emit(events.CardChanged(grown, "grown"))


def _admit(helm: Helm, name: Guest, setup: Setup) -> None:
    helm.emit(events.GuestArrived(name, helm.set_aside()))
    guest = helm.guest
    assert guest is not None
    guest.open(setup)
    helm.overhear(guest)
    settle_if_over(helm, guest)


def _guest_seed(helm: Helm) -> str:
    return f"{helm.luck('game').bits():x}"

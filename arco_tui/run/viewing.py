"""From a run to its view."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from arco_tui.content.language.describe import Describer
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Archetype, Calling, Encounter, Enemy
from arco_tui.content.schemas.kit import Gear, Gem, Wine
from arco_tui.content.schemas.ruins import RuinsTuning
from arco_tui.content.schemas.voyage import Room, tuning
from arco_tui.engine.modifiers import Amount, Modifier, Sum, explain
from arco_tui.games import attributes
from arco_tui.games.arena import faces
from arco_tui.games.arena.state import Fight
from arco_tui.games.arena.view import ComboView
from arco_tui.run import choices, hosting, repertoire, scoring, view
from arco_tui.run.chart import VEILED
from arco_tui.run.helm import Helm
from arco_tui.run.state import SLOTS, RunState
from arco_tui.run.stop_views import item_view as item_view
from arco_tui.run.stop_views import stop_view


def run_view(helm: Helm, seat: int) -> view.RunView:
    run, lore, guest = helm.state, helm.state.lore, helm.guest
    hp, gold, score, wines = run.hp, run.gold, run.score, run.wines
    if run.hosting and isinstance(fight := run.guest_state, Fight):
        hp, gold, score, wines = fight.hero.hp, fight.gold, score + fight.sp, fight.wines
    return replace(
        _around_the_game(helm) if run.hosting else _own_view(helm),
        hp=hp,
        gold=gold,
        score=score,
        wines=tuple(item_view(lore, lore.get(Wine, id)) for id in wines),
        game=guest.view(seat) if guest else None,
        score_items=tuple(scoring.items(run, score).items()),
    )


def _around_the_game(helm: Helm) -> view.RunView:
    """The run stands still while it hosts a game, so one view of it serves every step."""
    standing = replace(helm.state, guest_state=None, lore=None), helm.catalog
    return helm.state.lore.latest("run view", standing, lambda: _own_view(helm))


def _own_view(helm: Helm) -> view.RunView:
    """Without the parts that a hosted game can change, which `run_view` puts in."""
    run, lore = helm.state, helm.state.lore
    boss = lore.get(Encounter, run.boss)
    chief = max((lore.get(Enemy, id) for id in boss.enemies), key=lambda enemy: enemy.hp)
    return view.RunView(
        scene=helm.scene,
        result=run.result,
        hero=_hero(run),
        hp=run.hp,
        max_hp=run.max_hp,
        gold=run.gold,
        score=run.score,
        tier=run.tier,
        hardships=tuple(tier.text for tier in run.tiers),
        daily=run.daily,
        act=run.act.number,
        act_name=run.act.name,
        act_text=run.act.text,
        floor=run.floor,
        room=run.room,
        chart=_chart(run, helm.scene == "map"),
        boss=view.BossView(boss.name, chief.text, chief.large_art or chief.art, chief.id),
        route=run.route,
        deck=tuple(faces.card_view(lore, copy) for copy in run.deck),
        combos=_combos(run),
        wines=(),
        flasks=run.attribute("flasks"),
        kit=_kit(helm),
        stop=None if run.result or not run.stop else stop_view(helm, run.stop),
        game=None,
        dice=tuple(faces.die_view(lore, die) for die in run.dice),
        repertoire=repertoire.capacity(run),
        encore=run.act.encore,
        edicts=tuple(map(_rule, run.edicts)),
        challenge=_rule(lore.get(Challenge, run.challenge)) if run.challenge else None,
    )


def _rule(rule: Edict | Challenge) -> view.RuleView:
    return view.RuleView(rule.id, rule.name, rule.text, rule.flavour)


def _combos(run: RunState) -> tuple[ComboView, ...]:
    deck, prompted = [copy.card for copy in run.deck], run.attribute("prompter") > 0
    return faces.combo_book(run.lore, deck, run.repertoire, prompted)


def _hero(run: RunState) -> view.HeroView:
    hero, archetype = run.hero, run.lore.get(Archetype, run.hero.archetype)
    hat, weapon = run.lore.get(Calling, hero.hat), run.lore.get(Calling, hero.weapon)
    return view.HeroView(
        name=hero.name,
        id=str(hero),
        archetype=archetype.name,
        callings=(hat.name, weapon.name),
        passive=archetype.text,
        hat=hat.hat,
        weapon=weapon.weapon,
        stats=hosting.stats(run),
    )


def _chart(run: RunState, sailing: bool) -> tuple[tuple[view.SpotView, ...], ...]:
    visited = run.visited
    ahead = {(run.floor + 1, room) for room in choices.open_rooms(run) if sailing}

    def spot_view(floor: int, room: int) -> view.SpotView:
        spot, been = run.floors[floor - 1][room], (floor, room) in visited
        if spot.veiled and not been:
            kind, name, text = VEILED, "Uncharted", "Anything may be here."
        else:
            kind, known = spot.kind, run.lore.get(Room, spot.kind)
            name, text = known.name, known.text
        return view.SpotView(kind, name, text, spot.links, spot.nudge, been, (floor, room) in ahead)

    return tuple(
        tuple(spot_view(floor, room) for room in range(len(spots)))
        for floor, spots in enumerate(run.floors, 1)
    )


def _kit(helm: Helm) -> view.KitView:
    run = helm.state
    lore, numbers, describer = run.lore, tuning(run.lore), Describer(run.lore)

    def items(kind: type[Gem] | type[Gear], ids: Iterable[str]) -> tuple[view.ItemView, ...]:
        return tuple(item_view(lore, lore.get(kind, id)) for id in ids)

    turn = [Modifier("Base", each, Amount(getattr(numbers, each))) for each in ("dice", "hand")]
    return view.KitView(
        worn=tuple(
            view.WornView(slot, items(Gear, [worn.gear])[0], items(Gem, worn.gems))
            if worn
            else view.WornView(slot, None, ())
            for slot, worn in zip(SLOTS, run.kit.worn, strict=True)
        ),
        spare=items(Gear, run.kit.spare),
        pouch=items(Gem, run.kit.pouch),
        can_change=helm.scene == "map",
        boons=(
            *(f"{boon.source}: {describer.text(boon.effect)}" for boon in run.gained),
            *(f"{b.source}, next fight: {describer.text(b.effect)}" for b in run.for_next_fight),
        ),
        sums=_sums([*turn, *run.modifiers()]),
        ruins_sums=_ruins_sums(helm),
        boss_gems=items(Gem, run.kit.boss_gems),
    )


def _sums(modifiers: Sequence[Modifier]) -> tuple[Sum, ...]:
    named = dict.fromkeys(modifier.attribute for modifier in modifiers)
    return tuple(explain(modifiers, attribute, 0) for attribute in named)


def _ruins_sums(helm: Helm) -> tuple[Sum, ...]:
    """A log that lacks the Ruins' numbers, if it is read with no catalog, has only the kit's."""
    run = helm.state
    numbers = {**helm.catalog.all(RuinsTuning), **run.lore.all(RuinsTuning)}.get("standard")
    inborn = attributes.inborn(numbers, hosting.stats(run)) if numbers else []
    return attributes.sums([*inborn, *hosting.ruins_modifiers(run)])

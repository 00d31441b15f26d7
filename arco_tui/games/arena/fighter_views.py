"""The hero and the enemies as they are shown, with their intents and statuses."""

from collections.abc import Iterator
from functools import lru_cache

from arco_tui.content.language import tree
from arco_tui.content.language.describe import Describer
from arco_tui.content.lore import Lore
from arco_tui.content.schemas.cards import Stunt
from arco_tui.content.schemas.fighters import Calling
from arco_tui.content.schemas.statuses import Status
from arco_tui.engine.modifiers import explain
from arco_tui.games.arena import enemy_combos, harm, narrate, view
from arco_tui.games.arena.intents import intent_view
from arco_tui.games.arena.names import titles
from arco_tui.games.arena.plans import plan
from arco_tui.games.arena.ring import Foresight, Ring
from arco_tui.games.arena.state import CROWD, HERO, Fight, Watch

_ALWAYS_SHOWN = ("might", "armour", "power")
_explain = lru_cache(maxsize=512)(explain)  # most sums stay the same for a whole turn


def fighter_view(ring: Ring, who: int, foresight: Foresight) -> view.FighterView:
    fight, fighter = ring.state, ring.state.fighters[who]
    enemy = fight.enemy(who) if who != HERO else None
    callings = enemy.callings if enemy else (fight.hat, fight.weapon)
    hat, weapon = [fight.lore.get(Calling, id) for id in callings] or (None, None)
    intents = []
    for card, index in plan(fight, who):
        foreseen = foresight.intents.get((who, index))
        if not foreseen or (foreseen.card, foreseen.die) != (card, fighter.dice[index]):
            foreseen = intent_view(ring, who, fight.card(card), fighter.dice[index])
        intents.append(foreseen)
    sums = [_explain(each, attribute, fight.turn) for attribute, each in fighter.modifiers.items()]
    return view.FighterView(
        who=who,
        name=fighter.name,
        title=titles(fight)[who],
        enemy=fighter.enemy,
        standing=enemy.standing if enemy else None,
        hp=fighter.hp,
        max_hp=fight.attribute(who, "max_hp"),
        gone=fighter.gone,
        shield=fight.mark(who, "shield"),
        guard_high=fight.mark(who, "guard_high"),
        guard_low=fight.mark(who, "guard_low"),
        posture="" if fighter.gone else fighter.posture,
        statuses=() if fighter.gone else tuple(_statuses(fight, who)),
        triggers=tuple(_triggers(fight, who)),
        sums=tuple(each for each in sums if each.terms),
        dice=fighter.dice,
        hand=tuple(fight.card(id).name for id in fighter.hand),
        intents=tuple(intents),
        text=enemy.text if enemy else "",
        art=enemy.art if enemy else (),
        large_art=enemy.large_art if enemy else (),
        hat=hat.hat if hat else (),
        weapon=weapon.weapon if weapon else (),
        callings=tuple(callings),
        combo=_combo(fight, who, foresight) if enemy else None,
        heckles=fight.lore.get(Stunt, enemy.heckles).name if enemy and enemy.heckles else "",
    )


def _combo(fight: Fight, who: int, foresight: Foresight) -> view.EnemyComboView | None:
    if not (combo := fight.enemy(who).combo):
        return None
    built, lands = fight.mark(who, enemy_combos.BUILT), who in foresight.enemy_combos
    return view.EnemyComboView(combo.name, combo.attacks, built, combo.outcome(fight.lore), lands)


def _statuses(fight: Fight, who: int) -> Iterator[view.Status]:
    fighter = fight.fighters[who]
    for mark, (label, keyword) in narrate.MARKS.items():
        if amount := fighter.marks.get(mark):
            bite = harm.poison_damage(fight, who) if mark == "poison" else amount
            label = label.format(n=amount) + f" (bites {bite})" * (bite != amount)
            yield view.Status(mark, label, amount, keyword, None if bite == amount else bite)
    for id, borne in fighter.statuses.items():
        if held := borne.stacks:
            it = fight.lore.get(Status, id)
            shown = f"status.{id}", it.label(held), held
            yield view.Status(*shown, "", sign=it.sign, text=it.text, helpful=it.helpful)
    for attribute, modifiers in fighter.modifiers.items():
        # What a fighter walks in with starts at turn 0, and the view has the gifts apart.
        gained = [each for each in modifiers if each.start and each.source != CROWD]
        now, later = fight.turn, fight.turn + 1
        telling = attribute in _ALWAYS_SHOWN or any(each.counts(now) for each in gained)
        if attribute == "footing":  # it has done its work by the time that the turn is seen
            telling = any(each.counts(now) and each.counts(later) for each in gained)
        if telling and (amount := narrate.net(modifiers, now)):
            label = narrate.attribute_phrase(fight, attribute, amount)
            yield view.Status(attribute, label, amount, attribute)
        if sum(each.amount.flat for each in gained if each.start == later):
            amount = narrate.net(modifiers, later)
            label = f"{narrate.attribute_phrase(fight, attribute, amount)} next turn"
            yield view.Status(attribute, label, amount, attribute)


def _triggers(fight: Fight, who: int) -> Iterator[str]:
    worded = fight.lore.derived(_trigger_cache)
    for watches in fight.watches.values():
        for watch in watches:
            waits = watch.end is None or watch.end > fight.turn
            if watch.owner == who and waits and not watch.status:  # a status has its own text
                if watch not in worded:
                    step = tree.Trigger(watch.trigger, watch.effect, watch.limit)
                    worded[watch] = Describer(fight.lore, enemy=who != HERO).step(step, "")
                yield f"{watch.source}: {worded[watch]}"


def _trigger_cache(lore: Lore) -> dict[Watch, str]:
    return {}

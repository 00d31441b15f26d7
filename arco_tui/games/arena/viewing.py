"""From a fight to its view and its previews."""

from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile

from msgspec.structs import replace

from arco_tui.content.language import tree
from arco_tui.content.language.describe import Describer
from arco_tui.content.language.prices import prices
from arco_tui.content.schemas.cards import TOP_RANK
from arco_tui.content.schemas.fighters import Calling, Enemy
from arco_tui.content.schemas.kit import Wine
from arco_tui.engine.modifiers import explain
from arco_tui.games.arena import crowd, events, faces, legal, narrate, turns, view
from arco_tui.games.arena.aiming import is_aimed
from arco_tui.games.arena.foresight import blind, foresee
from arco_tui.games.arena.intents import intent_view
from arco_tui.games.arena.moves import Play
from arco_tui.games.arena.names import titles
from arco_tui.games.arena.outlooks import outlook, outlooks, stopped
from arco_tui.games.arena.plans import plan
from arco_tui.games.arena.play import card_sp, plays_left
from arco_tui.games.arena.preference import best_first
from arco_tui.games.arena.recipes import recipes_of
from arco_tui.games.arena.ring import Foresight, Ring
from arco_tui.games.arena.state import HERO, PILES, Choice, Copy, Fight
from arco_tui.games.ladder import highest_rank, least_wind_up


def arena_view(ring: Ring) -> view.ArenaView:
    fight, lore = ring.state, ring.state.lore
    plays = [] if fight.result else legal.plays(ring)
    on_pass, fighters = _fighters_and_pass(ring, bool(plays and fight.hero.dice))
    deck = [copy.card for pile in PILES if pile != "exhausted" for copy in fight.pile(pile)]
    book = faces.combo_book(lore, deck)
    rungs = {fight.card(copy.card).rank: faces.card_view(lore, copy) for copy in fight.ladder}
    least = least_wind_up(fight.counter)
    return view.ArenaView(
        standing=fight.standing,
        result=fight.result,
        turn=fight.turn,
        patience=crowd.patience(fight),
        tired=crowd.tired(fight),
        hero=fighters[HERO],
        heal_cap=fight.hero.entry_hp,
        enemies=fighters[1:],
        aim=fight.default_target(),
        dice=fight.hero.dice,
        rerolls=legal.rerolls_left(fight),
        hand=tuple(
            _hand_card(ring, copy, [play for play in plays if play.card == place])
            for place, copy in enumerate(fight.hand, 1)
        ),
        draw=faces.in_order(lore, fight.draw),
        discards=faces.in_order(lore, fight.discards),
        exhausted=faces.in_order(lore, fight.exhausted),
        ladder=tuple(rungs.get(rank) for rank in range(1, TOP_RANK + 1)),
        counter=fight.counter,
        highest_rank=min(TOP_RANK, highest_rank(legal.reached_rung(fight))),
        wind_up=least if len(fight.hand) >= least else 0,
        stem=faces.stunt_names(lore, fight.stem),
        chain=faces.stunt_names(lore, [link.stunt for link in fight.chain]),
        prospects=_prospects(fight, {combo.id for combo in book if combo.makeable}),
        openings=_openings(fight, book),
        combos=book,
        last_combo=narrate.combo_name(fight, fight.last_combo),
        streak=fight.streak,
        hype=fight.hype,
        most_hype=crowd.MOST_HYPE,
        sp=fight.sp,
        purse=crowd.takings(fight),
        gold=fight.gold,
        wines=tuple(wine_view(lore.get(Wine, id)) for id in fight.wines),
        choice=_choice_view(fight, fight.choice) if fight.choice else None,
        on_pass=on_pass,
        plays_left=plays_left(fight),
        plays_warning="" if fight.result else narrate.plays_warning(plays_left(fight)),
    )


def preview(ring: Ring, act: Callable[[Ring], None]) -> view.Preview:
    ahead, foresight = foresee(ring, act, into_next_turn=True)
    after, happened = ahead.state, ahead.events
    on_pass, fighters = _fighters_and_pass(ahead, False)
    landed = [event.combo for event in happened if isinstance(event, events.ComboLanded)]
    entered = [event for event in happened if isinstance(event, events.Entered)]
    played = any(isinstance(event, events.CardPlayed) for event in happened)
    return view.Preview(
        lines=tuple(narrate.tell_briefly(after, happened)),
        odds=(*foresight.odds, *(f"Next turn: {odds}" for odds in _later_odds(foresight))),
        hero=fighters[HERO],
        enemies=tuple(
            _succeeded(ring, who) if any(each.who == who for each in entered) else fighters[who]
            for who in range(1, len(ring.state.fighters))
        ),
        arrivals=tuple(each.name for each in entered),
        rescue=_rescue(ahead),
        counter=after.counter,
        finisher=narrate.finishers(happened),
        combo=narrate.combo_name(after, landed[0]) if landed else "",
        stray=any(isinstance(event, events.Strayed) for event in happened),
        guarded=stopped(happened),
        breaks_chain=bool(ring.state.chain or ring.state.stem) and events.ChainBroke() in happened,
        hype=after.hype,
        sp_gain=after.sp - ring.state.sp,
        draws=foresight.draws,
        result=after.result,
        on_pass=on_pass,
        outlook=outlook(ring.state, ahead, foresight) if played else None,
    )


def wine_view(wine: Wine) -> view.WineView:
    return view.WineView(wine.id, wine.name, wine.text, is_aimed(wine.effect))


def _fighters_and_pass(
    ring: Ring, wastes_dice: bool
) -> tuple[view.PassView | None, tuple[view.FighterView, ...]]:
    """Intents get their exact numbers from a rehearsal of the pass."""
    fight, on_pass, foresight = ring.state, None, Foresight()
    if not (fight.result or fight.passed or (ring.foresight and ring.foresight.unrolled)):
        ahead, foresight = foresee(ring, lambda r: turns.end_turn(r, ()), into_next_turn=True)
        on_pass = _pass_view(ahead, foresight, wastes_dice)
    now, _ = blind(ring)
    return on_pass, tuple(_fighter(now, who, foresight) for who in range(len(fight.fighters)))


def _pass_view(ahead: Ring, foresight: Foresight, wastes_dice: bool) -> view.PassView:
    happened = ahead.events
    next_turn = list(dropwhile(lambda event: not isinstance(event, events.TurnBegan), happened))
    return view.PassView(
        finisher=narrate.finishers(happened),
        damage=sum(e.amount for e in happened if isinstance(e, events.Hurt) and e.who == HERO),
        hp=ahead.state.hero.hp,
        fatal=ahead.result == "lost",
        rescue=_rescue(ahead),
        odds=tuple(foresight.odds),
        wastes_dice=wastes_dice,
        healing=sum(e.amount for e in happened if isinstance(e, events.Healed) and e.who == HERO),
        wins=ahead.result == "won",
        then=tuple(narrate.tell_briefly(ahead.state, next_turn[1:])),
        may=_later_odds(foresight),
    )


def _later_odds(foresight: Foresight) -> tuple[str, ...]:
    return tuple(foresight.next_turn.odds) if foresight.next_turn else ()


def _fighter(ring: Ring, who: int, foresight: Foresight) -> view.FighterView:
    fight, fighter = ring.state, ring.state.fighters[who]
    enemy = fight.lore.get(Enemy, fighter.enemy) if who != HERO else None
    callings = enemy.callings if enemy else (fight.hat, fight.weapon)
    hat, weapon = [fight.lore.get(Calling, id) for id in callings] or (None, None)
    intents = []
    for card, index in plan(fight, who):
        foreseen = foresight.intents.get((who, index))
        if not foreseen or (foreseen.card, foreseen.die) != (card, fighter.dice[index]):
            foreseen = intent_view(ring, who, fight.card(card), fighter.dice[index])
        intents.append(foreseen)
    sums = [explain(each, attribute, fight.turn) for attribute, each in fighter.modifiers.items()]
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
    )


def _rescue(ahead: Ring) -> str:
    return "" if ahead.result == "lost" else narrate.rescuer(ahead.state, ahead.events)


def _succeeded(ring: Ring, who: int) -> view.FighterView:
    now = _fighter(blind(ring)[0], who, Foresight())
    return now if now.gone else replace(now, hp=0, gone=True, statuses=(), intents=())


def _statuses(fight: Fight, who: int) -> Iterator[view.Status]:
    fighter = fight.fighters[who]
    for mark, (label, keyword) in narrate.MARKS.items():
        if amount := fighter.marks.get(mark):
            yield view.Status(mark, label.format(n=amount), amount, keyword)
    for attribute, modifiers in fighter.modifiers.items():
        # What a fighter walks in with starts at turn 0; might and armour always matter.
        telling = [m for m in modifiers if m.start or attribute in ("might", "armour")]
        for turn, when in ((fight.turn, ""), (fight.turn + 1, " next turn")):
            counting = [m for m in telling if m.counts(turn) and (not when or m.start == turn)]
            if amount := sum(each.amount.flat for each in counting):
                label = narrate.attribute_phrase(fight, attribute, amount) + when
                yield view.Status(attribute, label, amount, attribute)


def _triggers(fight: Fight, who: int) -> Iterator[str]:
    describer = Describer(fight.lore, enemy=who != HERO)
    for watches in fight.watches.values():
        for watch in watches:
            if watch.owner == who and (watch.end is None or watch.end > fight.turn):
                step = tree.Trigger(watch.trigger, watch.effect, watch.limit)
                yield f"{watch.source}: {describer.step(step, '')}"


def _hand_card(ring: Ring, copy: Copy, plays: list[Play]) -> view.HandCard:
    fight, card = ring.state, ring.state.card(copy.card)
    matched, plays = crowd.match(fight, card.stunt), best_first(fight, card, plays)
    drop = fight.counter - card.rank
    severity = drop + fight.attribute(HERO, card.school)
    return view.HandCard(
        card=replace(faces.card_view(fight.lore, copy), sp=card_sp(fight, copy)),
        plays=tuple((play.dice, play.target) for play in plays),
        why_not="" if plays else legal.why_not(ring, copy),
        aimed=is_aimed(card.effect, card.only),
        crowd=crowd.fit(matched),
        combo=matched.combo.name if matched.combo else "",
        drop=narrate.finisher_phrase(card.school, severity) if drop > 0 else "",
        outlooks=outlooks(ring, plays),
    )


def _prospects(fight: Fight, makeable: set[str]) -> tuple[view.Prospect, ...]:
    chain, lore = tuple(link.stunt for link in fight.chain), fight.lore
    begun = [fight.stem + chain] * bool(fight.stem) + [chain[i:] for i in range(len(chain))]
    prospects = [
        view.Prospect(
            c.name, faces.stunt_names(lore, rest), c.id in makeable, prices(lore, c.effect)
        )
        for stunts in begun
        for c in recipes_of(lore).begun_by(stunts)
        if (rest := c.recipe[len(stunts) :])
    ]
    return tuple(sorted(prospects, key=lambda each: (not each.makeable, len(each.needs))))


def _openings(fight: Fight, book: Sequence[view.ComboView]) -> tuple[view.Prospect, ...]:
    hand, recipes = [copy.card for copy in fight.hand], recipes_of(fight.lore)
    stunts = {fight.card(id).stunt for id in hand}
    begun = {combo.id for stunt in stunts if stunt for combo in recipes.begun_by((stunt,))}
    whole = faces.makeable(fight.lore, hand)
    return tuple(
        view.Prospect(combo.name, combo.recipe, combo.makeable, combo.costs)
        for combo in sorted(book, key=lambda combo: combo.id not in whole)
        if combo.makeable and combo.id in begun
    )


def _choice_view(fight: Fight, choice: Choice) -> view.ChoiceView:
    copies = {copy.uid: copy for copy in fight.pile(choice.pile)}
    return view.ChoiceView(
        purpose=choice.purpose,
        prompt=narrate.prompt(choice),
        pile=choice.pile,
        cards=tuple(faces.card_view(fight.lore, copies[uid]) for uid in choice.among),
        picked=tuple(choice.among.index(uid) + 1 for uid in choice.picked),
        least=choice.least,
        most=choice.most,
        can_cancel=choice.can_cancel,
    )

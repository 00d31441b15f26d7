"""From a fight to its view and its previews."""

from collections import Counter
from collections.abc import Callable
from itertools import dropwhile

from msgspec.structs import replace

from arco_tui.content.language.describe import Describer
from arco_tui.content.schemas.cards import TOP_RANK
from arco_tui.content.schemas.kit import Wine
from arco_tui.games.arena import cheering, crowd, events, faces, legal, narrate, turns, view
from arco_tui.games.arena.aiming import is_aimed
from arco_tui.games.arena.fighter_views import fighter_view
from arco_tui.games.arena.finishers import severity_of
from arco_tui.games.arena.foresight import blind, foresee
from arco_tui.games.arena.incoming import all_incoming, hp_lost
from arco_tui.games.arena.moves import Play
from arco_tui.games.arena.names import titles_during
from arco_tui.games.arena.outlooks import outlook, outlooks, roared, stopped
from arco_tui.games.arena.play import card_sp, plays_left
from arco_tui.games.arena.preference import best_first
from arco_tui.games.arena.prospects import openings, prospects
from arco_tui.games.arena.ring import Foresight, Ring
from arco_tui.games.arena.state import HERO, PILES, Choice, Copy, Fight
from arco_tui.games.ladder import highest_rank, least_wind_up


def arena_view(ring: Ring) -> view.ArenaView:
    """A pick changes only the choice, so while one is open the rest is rehearsed only once."""
    fight = ring.state
    if not fight.choice:
        return _whole_view(ring)
    standing = replace(fight.clone(), choice=replace(fight.choice, picked=()), lore=None)
    shown = fight.lore.latest("arena view", standing, lambda: _whole_view(ring))
    return replace(shown, choice=_choice_view(fight, fight.choice))


def _whole_view(ring: Ring) -> view.ArenaView:
    fight, lore = ring.state, ring.state.lore
    plays = [] if fight.result else legal.plays(ring)
    on_pass, fighters = _fighters_and_pass(ring, bool(plays and fight.hero.dice))
    deck = [copy.card for pile in PILES if pile != "exhausted" for copy in fight.pile(pile)]
    book = faces.combo_book(lore, deck, fight.repertoire, fight.attribute(HERO, "prompter") > 0)
    makeable = [combo.id for combo in book if combo.makeable]
    if volume := cheering.volume_at(fight, fight.default_target()):
        book = tuple(replace(combo, volume=volume) for combo in book)
    sitting = sorted(fight.ladder, key=lambda copy: fight.card(copy.card).stance)
    rungs = {fight.card(copy.card).rank: faces.card_view(lore, copy) for copy in sitting}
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
        prospects=prospects(fight, makeable),
        openings=openings(fight, makeable),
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
        gifts=tuple(
            view.GiftView(gift.hype, Describer(lore).joined(gift.effect), fight.hype >= gift.hype)
            for gift in cheering.gifts(fight)
        ),
        held_rungs=tuple(sorted(fight.held_rungs())),
        own_dice=tuple(
            faces.die_view(lore, die, shattered=place in fight.shattered)
            for place, die in enumerate(fight.own_dice, 1)
        ),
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
        roar=roared(happened),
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
        if on_pass.fatal:
            on_pass = replace(on_pass, incoming=max(on_pass.damage, all_incoming(ring)))
    now, _ = blind(ring)
    return on_pass, tuple(fighter_view(now, who, foresight) for who in range(len(fight.fighters)))


def _pass_view(ahead: Ring, foresight: Foresight, wastes_dice: bool) -> view.PassView:
    happened = ahead.events
    next_turn = list(dropwhile(lambda event: not isinstance(event, events.TurnBegan), happened))
    damage = hp_lost(happened)
    return view.PassView(
        finisher=narrate.finishers(happened),
        damage=damage,
        hp=ahead.state.hero.hp,
        fatal=ahead.result == "lost",
        rescue=_rescue(ahead),
        odds=tuple(foresight.odds),
        wastes_dice=wastes_dice,
        healing=sum(e.amount for e in happened if isinstance(e, events.Healed) and e.who == HERO),
        wins=ahead.result == "won",
        then=tuple(narrate.tell_briefly(ahead.state, next_turn[1:])),
        may=_later_odds(foresight),
        hype=sum(event.change for event in happened if isinstance(event, events.HypeSet)),
        enemy_combos=tuple(foresight.enemy_combos.values()),
        dealt=_dealt(ahead),
        incoming=damage,
    )


def _dealt(ahead: Ring) -> tuple[tuple[str, int], ...]:
    dealt: Counter[str] = Counter()
    for event, titles in zip(ahead.events, titles_during(ahead.state, ahead.events), strict=True):
        if isinstance(event, events.Hurt) and event.who != HERO and event.amount:
            dealt[titles[event.who]] += event.amount
    return tuple(dealt.items())


def _later_odds(foresight: Foresight) -> tuple[str, ...]:
    return tuple(foresight.next_turn.odds) if foresight.next_turn else ()


def _rescue(ahead: Ring) -> str:
    return "" if ahead.result == "lost" else narrate.rescuer(ahead.state, ahead.events)


def _succeeded(ring: Ring, who: int) -> view.FighterView:
    now = fighter_view(blind(ring)[0], who, Foresight())
    return now if now.gone else replace(now, hp=0, gone=True, statuses=(), intents=())


def _hand_card(ring: Ring, copy: Copy, plays: list[Play]) -> view.HandCard:
    fight, card = ring.state, ring.state.card(copy.card)
    matched = crowd.match(fight, card.stunt)
    plays, foreseen = outlooks(ring, best_first(fight, card, plays))
    drop = fight.counter - card.rank
    severity = severity_of(fight, card.school, drop)
    return view.HandCard(
        card=replace(faces.card_view(fight.lore, copy), sp=card_sp(fight, copy)),
        plays=tuple((play.dice, play.target) for play in plays),
        why_not="" if plays else legal.why_not(ring, copy),
        aimed=is_aimed(card.effect, card.only),
        crowd=crowd.fit(matched),
        combo=matched.combo.name if matched.combo else "",
        drop=narrate.finisher_phrase(card.school, severity) if drop > 0 else "",
        outlooks=foreseen,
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

"""The course of a fight: its opening, each round, and its end."""

from arco_tui.content.language.passives import Boon
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.fighters import Calling
from arco_tui.content.schemas.kit import RareDie, Wine
from arco_tui.content.schemas.voyage import Tuning
from arco_tui.engine.errors import BadSetup
from arco_tui.engine.game import Ended
from arco_tui.engine.modifiers import Amount, Modifier, total
from arco_tui.games.arena import (
    cheering,
    conditions,
    crowd,
    dice,
    enemies,
    events,
    finishers,
    harm,
    piles,
    statuses,
)
from arco_tui.games.arena.play import MOST_PLAYS, leave_ladder
from arco_tui.games.arena.ring import Foresight, Ring
from arco_tui.games.arena.state import HERO, ArenaSetup, Cast, Choice, Job, uids_of
from arco_tui.games.arena.triggers import equip, fire, fire_for_cards

SETTLE = Job("settle")


def open_fight(ring: Ring, setup: ArenaSetup) -> None:
    if not setup.enemies:
        raise BadSetup("a fight needs an enemy")
    tuning = ring.define(Tuning, "standard")
    ring.define_every(Combo)
    ring.define_all(Calling, (setup.hat, setup.weapon))
    ring.define_all(Card, [copy.card for copy in setup.deck])
    ring.define_all(Wine, setup.wines)
    ring.define_all(RareDie, [die.kind for die in setup.own_dice if die.kind])
    ring.emit(
        events.FightBegan(
            *(setup.standing, setup.hat, setup.weapon, setup.deck, setup.wines, setup.gold),
            *(setup.enemy_hp, setup.enemy_boons, setup.repertoire, setup.own_dice),
        )
    )
    ring.emit(events.Entered(HERO, setup.name, "", setup.hp))
    for boon in (Boon("Base", f"dice|{tuning.dice},hand|{tuning.hand}"), *setup.boons):
        equip(ring, HERO, boon)
    for who, id in enumerate(setup.enemies, 1):
        enemies.enter(ring, who, id)
    piles.shuffle(ring, setup.opening_hand)
    if setup.opening_hand:
        _make_room_in_hand(ring, len(setup.opening_hand))
    ring.then(Job("turn"))


def _make_room_in_hand(ring: Ring, cards: int) -> None:
    """For the first turn alone."""
    usual = total(ring.state.hero.modifiers["hand"], "hand", 1)
    if cards > usual:
        more = Modifier("Opening hand", "hand", Amount(cards - usual), end=2)
        ring.emit(events.Modified(HERO, more))


def start_turn(ring: Ring, job: Job) -> None:
    fight = ring.state
    if (foresight := ring.foresight) is not None:
        if foresight.next_turn is None:
            harm.poison_bites(ring, HERO)
            return
        ring.foresight = foresight.next_turn
        ring.foresight.piles_known = foresight.piles_known and not foresight.draws
    ring.emit(events.TurnBegan(fight.turn + 1))
    conditions.drop_defences(ring, HERO)
    harm.poison_bites(ring, HERO)
    if crowd.tired(fight):
        _tire(ring)
    cheering.give_gifts(ring)
    ring.then(Job("roll"))


def roll(ring: Ring, job: Job) -> None:
    fight = ring.state
    if ring.foresight is not None:
        _foresee_roll(ring, ring.foresight)
        return
    for who in fight.foes:
        enemies.make_plan(ring, who)
    if conditions.loses_turn(ring, HERO):
        statuses.at(ring, HERO, "turn_start", "turn_end")
        ring.emit(events.Passed())
        ring.then(Job("pass", uids=uids_of(fight.hand)))
        return
    dice.roll(ring, HERO)
    _deal_hand(ring)


def _foresee_roll(ring: Ring, foresight: Foresight) -> None:
    if conditions.loses_turn(ring, HERO):
        statuses.at(ring, HERO, "turn_start", "turn_end")
        foresight.odds.append("The enemies act again")
    else:
        _deal_hand(ring)


def _deal_hand(ring: Ring) -> None:
    fight = ring.state
    piles.draw(ring, fight.attribute(HERO, "hand"), extra=False)
    finishers.set_counter(ring, 1 + max(0, fight.attribute(HERO, "footing")), 1)
    statuses.at(ring, HERO, "turn_start")
    if fight.turn == 1:
        fire(ring, "on_fight_start")
    fire(ring, "on_turn_start", HERO)
    ring.then(SETTLE)


def settle(ring: Ring, job: Job) -> None:
    """The last stage of every move, where a turn may end by itself."""
    fight = ring.state
    ran_out = fight.tally.get("played", 0) >= MOST_PLAYS
    if ran_out:
        ring.emit(events.PlaysRanOut(MOST_PLAYS))
    if ran_out or "ending" in fight.fighters[HERO].marks:
        ring.spend_mark(HERO, "ending")
        end_turn(ring, ())


def offer_pass(ring: Ring) -> None:
    fight = ring.state
    keep = min(fight.attribute(HERO, "keep"), len(fight.hand))
    if keep > 0 and ring.foresight is None:
        uids = uids_of(fight.hand)
        ring.ask(Choice("keep", "Pass", "hand", uids, 0, keep))
    else:
        end_turn(ring, ())


def end_turn(ring: Ring, kept: tuple[int, ...]) -> None:
    statuses.at(ring, HERO, "turn_end")
    fire_for_cards(ring, "on_held", ring.state.hand)
    fire(ring, "on_turn_end", HERO)
    ring.emit(events.Passed())
    ring.then(Job("pass", uids=kept))


def finish_pass(ring: Ring, job: Job) -> None:
    fight = ring.state
    ring.emit(events.HandDiscarded(job.uids))
    finishers.move_counter(ring, 1)
    for copy in fight.ladder:
        if not fight.card(copy.card).stance:
            leave_ladder(ring, copy)
    conditions.end_posture_if_due(ring, HERO)
    ring.spend_mark(HERO, "echo")
    ring.then(Job("enemies"))


def enemy_phase(ring: Ring, job: Job) -> None:
    fire(ring, "on_enemy_start")
    turns = [Job("enemy turn", Cast(actor=who)) for who in ring.state.foes]
    ring.then(*turns, Job("round end"))


def end_round(ring: Ring, job: Job) -> None:
    for who in ring.state.foes:
        conditions.end_posture_if_due(ring, who)
    ring.spend_mark(HERO, "ending")
    fire(ring, "on_enemy_end")
    ring.then(Job("turn"))


def victory(ring: Ring, job: Job) -> None:
    """Winning ends the turn, so what waited for that still happens."""
    ring.agenda.clear()
    if not ring.state.passed:
        statuses.at(ring, HERO, "turn_end")
        fire(ring, "on_turn_end", HERO)
    fire(ring, "on_victory", HERO)
    ring.then(Job("won"))


def won(ring: Ring, job: Job) -> None:
    crowd.empty_chain(ring)
    ring.emit(Ended("won"))


def defeat(ring: Ring, job: Job) -> None:
    if ring.state.hero.hp <= 0:
        ring.emit(Ended("lost"))


def _tire(ring: Ring) -> None:
    fight = ring.state
    overtime = fight.turn - crowd.patience(fight)
    if overtime == 1:
        ring.emit(events.CrowdTired())
    harder = Modifier("Tired crowd", "might", Amount(overtime), fight.turn, fight.turn + 1)
    for who in fight.foes:
        ring.emit(events.Modified(who, harder))

from collections import Counter

import pytest

from arco_tui.content.language import tree
from arco_tui.content.language.parse import parse
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.base import STATS
from arco_tui.content.schemas.cards import Card
from arco_tui.content.schemas.fighters import Calling
from arco_tui.content.schemas.kit import PLAIN_FACES
from arco_tui.content.schemas.voyage import Event
from arco_tui.games.arena.crowd import patience
from arco_tui.run import course, hosting, repertoire
from arco_tui.run.stops import Aftermath, Draft, Picking, Question, Scene, Treasure
from tests.content.trials import COMBO, OPENING, PASS, change, difference, hit, play, row
from tests.content.voyages import befall, voyage

EVENTS = builtin().all(Event)
CALLINGS = list(builtin().all(Calling))
ATTRIBUTES = ("max_hp", "flasks", "prices", "purse", *STATS)
EVERY_STAT = ", ".join(f"{stat}|{{0}}" for stat in STATS)
ABLE = f"this_run:(max_hp|40, {EVERY_STAT.format(5)}), lose_hp|60, gold|200, wine|1"
UNABLE = f"this_run:(max_hp|-50, {EVERY_STAT.format(-9)}), lose_hp|999, gold|-999"

# For each option in turn: the stops on the way, then what has changed. Luck, or a game that is won
# and then lost, gives two accounts parted by "|". A boon is tried in a fight further down.
# fmt: off
ACCOUNTS = {
    "patron": [
        "gold+70", "upgrade upgrade upgraded+2", "gem×3 max_hp-6", "rare hp-8",
        "remove remove cards-2 max_hp-4", "transform transform upgraded+1", "gear×2 purse-20",
        "flasks+1 wines+3", "hp+10 max_hp+10", "boon", "boon prices+15",
        "cards+1 curses+1 gold+160", "draft duplicate cards+1",
        "magic+1 reflex+1 speed+1 strength+1 technique+1 upgraded+1",
    ],
    "tavern_door": ["tavern gold+40 | tavern gold-20", "tavern gem×2 | tavern gold-60", ""],
    "duel_door": ["duel rare | duel hp-10", "duel upgrade gold+10 upgraded+1 | duel hp-6",
                  "duel combo×3 rehearse levels+1 | duel hp-6", ""],
    "ruins_door": ["ruins die×2 gem×1 gold+45 | ruins", ""],
    "barber": ["remove cards-1 gold-30", "gold-20 hp+22", "remove cards-1 hp-8",
               "hp+12 wines+1", ""],
    "shrine": ["gem×1 gold-25 | gold-25", "boon hp-7", "gold+35",
               "cards+1 curses+1 gilded+1", ""],
    "wine_merchant": ["cards+1 curses+1 hp+25", "gold-30 wines+2", "gold+20 wines+1",
                      "flasks+1 wines-1", ""],
    "poet": ["transform", "duplicate cards+1 gold-35", "boon cards+1 curses+1"],
    "old_gladiator": ["upgrade hp-9 upgraded+2", "upgrade upgraded+1", "hp+10", "combo×2"],
    "bookmaker": ["boon gold+55", "boon gold-20", "elite gem×2 gold+30", ""],
    "bottle": ["rare | cards+1 curses+1", "boon", "wines+1"],
    "gulls": ["gull,gull,gull draft hp+12", "hp+14", "boon"],
    "customs": ["remove cards-1 gold-15", "stevedore,pit_hound gear×1", "gold+40", ""],
    "statue": ["boon gold-30", "hp+6 max_hp+6", "cards+1 curses+1 gold+45", "gear×1 hp-10"],
    "fish_market": ["gem×1 hp-8", "hp+20 max_hp+5", "gold+50", "gold+18"],
    "school": ["gold+40 hp-6", "draft", "upgrade gold+15 upgraded+1", "boon",
               "rehearse levels+1"],
    "oracle": ["rare max_hp-5", "boon", "gold+45"],
    "moneylender": ["cards+1 curses+1 gold+110", "gold+75 max_hp-7", "boon gold-40", ""],
    "ferry": ["camp gold-15", "hp-5 strength+1 upgraded+1", "shop"],
    "wreck": ["drowned_man,drowned_man gem×1,gear×1 gold+30", "gold+60", "wines+1"],
    "oyster": ["black_pearl+1 hp-16", "black_pearl+1", "cards+1 curses+1 hp+30", ""],
    "lighthouse": ["gem×1", "upgrade upgraded+2 wines-1", "boon hp-6", "hp+12"],
    "storm": ["remove cards-2", "gold-35 hp+15", "boon hp-12"],
    "bell": ["gem×2 cards+1 curses+1", "rare", "hp+14"],
    "quarantine": ["boon gold+25", "hp+10 max_hp+10 | max_hp-4", "boon", "gold-25 hp+28"],
    "smugglers": ["gear×2 gold-50", "boon prices-25", "wines+2", "shop"],
    "ghost": ["remove boon cards-1", "transform transform", "boon max_hp-12"],
    "vending": ["gem×2 gold-55", "gem×1", "hp-10 wines+2", "gold+12"],
    "sleeper": ["sentry,sentry captains_key+1", "captains_key+1", "boon hp+45", ""],
    "copier": ["duplicate cards+1", "cards+1 curses+1 gold+120",
               "duplicate upgrade cards+1 upgraded+1", "score+300"],
    "helpdesk": ["boon hp+20", "remove upgrade cards-1 hp-14 upgraded+1", "rare gold+30"],
    "forge": ["gear×3 gold-40", "hp-18 upgraded+4", "boon", "hp+10",
              "reforge reforge faces+2"],
    "telescope": ["hp+8 max_hp+8", "gem×1 cards+1 curses+1", "upgrade upgrade upgraded+2"],
    "button": ["gem×2 gold+50 | hp-15", "gear×1", "boon"],
    "choreographer": ["combo×3 gold-25", "rehearse boon levels+1", "combo×3 rehearse levels+1", ""],
    "dice_carver": ["die×3 gold-45", "bone+1 hp-9", "reforge reforge reforge faces+3",
                    "reforge faces+1"],
    "mosaic": ["cards+1 sweep_the_leg+1", "cards+1 cover_to_cover+1",
               "combo×3 upgrade upgraded+1", "hp+14"],
    "choir": ["rehearse rehearse cards+1 curses+1 levels+2", "cards+1 this_is_arco+1",
              "bell+1 hp-12", ""],
    "generator": ["reforge reforge reforge reforge faces+4 hp-12", "glass+1",
                  "die×3 reforge faces+1", "gold+44"],
}

WIN = hit(500)
BOONS = {
    ("patron", "A hired claque"): row(OPENING, {"hype": 2}),
    ("patron", "A physician, paid by the stitch"): row([WIN], {"hp": 4}, foes=1, hp=50),
    ("shrine", "Put in a finger"): row(OPENING, {"dice": 2}),
    ("poet", "Believe every word"): row([COMBO], {"sp": 15}),
    ("bookmaker", "Go in with a limp"): row(OPENING, {"dice": -1}),
    ("bookmaker", "Bet on a quick win"): row([PASS, PASS, WIN], {"gold": 90}, foes=1),
    ("bottle", "Don't"): row(OPENING, {"evade": 1}),
    ("gulls", "Pay them off"): row(OPENING, {"foe.exposed": 4, "other.exposed": 4}),
    ("statue", "Pay for the head"): row([play()], {"sp": 4}),
    ("school", "Teach shouting"): row(OPENING, {"hype": 1}),
    ("oracle", "Ask about your next fight"): row(OPENING, {"hand": 1, "rerolls": 1}),
    ("moneylender", "Invest"): row([WIN], {"gold": 8}, foes=1),
    ("lighthouse", "Take a turn at shouting"): row([COMBO], {"hype": 2, "foe.hp": -2}),
    ("storm", "Be lashed to the mast"): row(OPENING, {"foe.hp": -5}),
    ("quarantine", "Work the wards"): row([play("heal|1")], {"hp": 1}, hp=50),
    ("quarantine", "Collect samples"): row([play("poison|1")], {"foe.poison": 1}),
    ("smugglers", "Join the firm"): row([*[PASS] * 5, play("sp|9")], {"sp": -9}),
    ("ghost", "Hear her out"): row(OPENING, {"hand": -1}),
    ("ghost", "Take her sword arm"): row([hit(1)], {"foe.hp": -1}),
    ("sleeper", "Try the next box"): row(OPENING, {"dice": -1, "hand": -1}),
    ("helpdesk", "Hold"): row([PASS], {"stun": 1}),
    ("forge", "Hold your shield there"): row(OPENING, {"shield": 6}),
    ("choreographer", "Take it from the top"): row(OPENING, {"dice": -1}),
    ("button", "Leave it"): row([hit(1)], {"foe.hp": -2}),
}
# fmt: on

OPTIONS = {
    f"{event.id}: {option.label}": (event, place)
    for event in EVENTS.values()
    for place, option in enumerate(event.options)
}
each_option = pytest.mark.parametrize(("event", "place"), OPTIONS.values(), ids=OPTIONS)


def facing(event, place, hero, calling="", seed="voyage"):
    """A run at this event, with this one option first among those offered."""
    others = [each for each in CALLINGS if each != event.options[place].only]
    run = voyage(hero, callings=(calling or others[0], others[1]), seed=seed)
    befall(run, f"event|{event.id}")
    rest = [index for index in run.state.stop.options if index != place]
    run.state.stop = Scene(event.id, (place, *rest))
    return run


def able(event, place, seed="voyage"):
    only = event.options[place].only
    return facing(event, place, ABLE, only if only in CALLINGS else "", seed)


def facts(run):
    cards = [run.lore.get(Card, copy.card) for copy in run.deck]
    return Counter(
        hp=run.hp,
        gold=run.gold,
        score=run.score,
        wines=len(run.wines),
        cards=len(cards),
        upgraded=sum(card.upgraded for card in cards),
        curses=sum(card.pool == "curse" for card in cards),
        levels=len(run.repertoire.rehearsed),
        faces=sum((Counter(d.faces) - Counter(PLAIN_FACES)).total() for d in run.dice),
        **Counter(die.kind for die in run.dice if die.kind),
        **Counter(run.repertoire.known),
        **{attribute: run.attribute(attribute) for attribute in ATTRIBUTES},
        **Counter(id for _, id in run.kit.owned),
    )


def fight_boons(run):
    """Those that the hero's attributes between fights do not account for."""
    return [
        boon
        for boon in (*run.gained, *run.for_next_fight)
        if any(
            getattr(step, "attribute", "") not in ATTRIBUTES for step in parse(boon.effect).steps
        )
    ]


def leave_game(run, result):
    """Fights are always won; a side game ends as asked. Gives the game's name."""
    game, name = run.hosted, run.state.guest
    if name == "arena":
        fight = game.state
        fight.turn = patience(fight)  # which leaves no score for a swift win
        enemies = ",".join(foe.enemy for foe in fight.fighters[1:])
        name, result = enemies if fight.standing == "bout" else fight.standing, "won"
    elif name == "ruins" and result == "won":
        game.state.opened = (1, 2, 3)
    game.state.result = result
    hosting.settle_if_over(run, game)
    course.work(run)
    return name


def choices(run):
    return [move for move in map(str, run.legal_moves()) if move.startswith("choose")]


def leave_stop(run):
    """Picks the first card that it must, and takes nothing that it need not. Names the stop."""
    stop, name, move = run.state.stop, run.scene, "leave"
    match stop:
        case Picking(purpose):
            name, move = purpose, run.legal_moves()[0]
        case Question("reforge"):
            # The last side of the last die becomes the lowest face on offer.
            run.play(choices(run)[-1])
            name, move = "reforge", choices(run)[0]
        case Question(purpose):
            name, move = purpose, choices(run)[0]
        case Treasure(wares):
            name = ",".join(f"{k}×{n}" for k, n in Counter(ware.kind for ware in wares).items())
        case Draft(offers):
            rarities = {run.state.lore.get(Card, id).rarity for each in offers for id in each.cards}
            name = "rare" if rarities == {3} else "draft"
        case Aftermath():
            name = ""
    run.play(move)
    return name


def account(run, result="won"):
    before, words = facts(run.state), []
    run.play("choose 1")
    while run.hosted or run.state.stop:
        words.append(leave_game(run, result) if run.hosted else leave_stop(run))
    words += ["boon"] * len(fight_boons(run.state))
    words += [f"{key}{by:+}" for key, by in sorted(difference(before, facts(run.state)).items())]
    return " ".join(filter(None, words))


@each_option
def test_what_an_option_does(event, place):
    option, expected = event.options[place], ACCOUNTS[event.id][place].split(" | ")
    if "chance" in option.effect:
        assert {account(able(event, place, f"luck {n}")) for n in range(10)} == set(expected)
    elif "play|" in option.effect:
        assert [account(able(event, place), end) for end in ("won", "lost")] == expected
    else:
        run = able(event, place)
        assert [account(run)] == expected
        if boons := fight_boons(run.state):
            script, changed, scene = BOONS[event.id, option.label]
            assert change(script, passive=boons[0].effect, **scene) == changed


@each_option
def test_an_option_is_closed_to_a_hero_who_cannot_pay_or_is_not_fit(event, place):
    option = event.options[place]
    run = facing(event, place, UNABLE)
    for combo in repertoire.rehearsable(run.state):
        repertoire.rehearse(run, combo.id)
    assert ("choose 1" in choices(run)) == (not option.only)
    for step in parse(option.effect).steps:
        match step:
            case tree.Action("gold", tree.Number(amount)) if amount < 0:
                assert option.only == f"gold>={-amount}"
            case tree.Action("lose_hp", tree.Number(amount)):
                assert option.only == f"hp>{amount}"


def test_a_drawn_game_moves_no_stake():
    assert account(able(EVENTS["tavern_door"], 0), "drawn") == "tavern"


@pytest.mark.parametrize("event", EVENTS.values(), ids=EVENTS)
def test_an_event_has_a_scene_a_choice_and_art_that_fits(event):
    assert event.text
    assert len(event.options) == len(ACCOUNTS[event.id]) >= 2
    assert 0 < len(event.art) <= 7
    assert max(map(len, event.art)) <= 22


def test_there_are_enough_events():
    met = [event for event in EVENTS.values() if event.acts]
    assert len(met) >= 26
    assert all(sum(act in event.acts for event in met) >= 10 for act in (1, 2, 3))
    assert len(EVENTS["patron"].options) >= 12
    opened_by = " ".join(option.only for event in met for option in event.options)
    assert [word for word in (*STATS, *CALLINGS) if word not in opened_by] == []

"""Every word of the effect language, with how it is printed.

The arena and the run each hold a table of what these words do; a test keeps them in step.
"""

from typing import Literal

from msgspec import Struct

Place = Literal["fight", "run"]
FIGHT: frozenset[Place] = frozenset({"fight"})
RUN: frozenset[Place] = frozenset({"run"})
BOTH = FIGHT | RUN


class Verb(Struct, frozen=True):
    phrase: str
    """`{it}` is the thing named, `{n}` the amount, and `{s}` its plural ending.

    `{times}` is the amount as "twice", and `{of}` as a choice among so many.
    """
    side: Literal["self", "foe", "hero"] = "self"
    """Who it acts on unless aimed. A "hero" verb is "self", and does nothing to an enemy."""
    names: str = ""
    """The kind of thing that its first argument names."""
    places: frozenset[Place] = FIGHT

    @property
    def takes_amount(self) -> bool:
        return any(field in self.phrase for field in ("{n}", "{times}", "{of}"))


VERBS = {
    # Harm
    "damage": Verb("{n} damage", "foe"),
    "divide": Verb("{n} damage split among foes"),
    "pierce": Verb("{n} piercing", "foe"),
    "reflect": Verb("take {n} recoil"),
    "lose_hp": Verb("lose {n} HP", places=BOTH),
    "slay": Verb("slay it", "foe"),
    # Defence
    "heal": Verb("heal {n}", places=BOTH),
    "shield": Verb("shield {n}"),
    "guard_high": Verb("{n} high guard{s}"),
    "guard_low": Verb("{n} low guard{s}"),
    "evade": Verb("evade {n} hit{s}"),
    "cleanse": Verb("cleanse"),
    "unguard": Verb("break all guards", "foe"),
    "strip": Verb("break {n} random guard{s}", "foe"),
    "shatter": Verb("break shield", "foe"),
    "drop_guards": Verb("lose your guards"),
    "drop_shield": Verb("lose your shield"),
    # Conditions and postures
    "poison": Verb("poison {n}", "foe"),
    "fester": Verb("its poison bites now", "foe"),
    "freeze": Verb("freeze {n}", "foe"),
    "burn": Verb("burn {n}", "foe"),
    "stun": Verb("stun {n}", "foe"),
    "stagger": Verb("stagger", "foe"),
    "disarm": Verb("knock out {n} intent{s}", "foe"),
    "enrage": Verb("its next attack is doubled", "foe"),
    "daunt": Verb("daunt", "foe"),
    "expose": Verb("expose {n}", "foe"),
    "call_shot": Verb("your next hit on it juggles if high, grounds if low", "foe"),
    "juggle": Verb("juggle", "foe"),
    "ground": Verb("ground", "foe"),
    "grapple": Verb("grapple", "foe"),
    "hold_aloft": Verb("it stays Juggled through your next turn", "foe"),
    "release": Verb("end the grapple"),
    "stand": Verb("stand up"),
    "charge": Verb("charge {n}"),
    "discharge": Verb("lose all charge"),
    # Statuses that content defines
    "give": Verb("{it} {n}", "foe", "status"),
    "reduce": Verb("remove {n} {it} from it", "foe", "status"),
    "clear": Verb("remove all {it} from it", "foe", "status"),
    # Cards
    "draw": Verb("draw {n}", "hero"),
    "discard": Verb("discard {n}", "hero"),
    "discard_random": Verb("discard {n} at random", "hero"),
    "discard_all": Verb("discard each {it}", "hero", "stunt"),
    "discard_hand": Verb("discard your hand", "hero"),
    "exhaust": Verb("exhaust {n} card{s} in hand", "hero"),
    "recall": Verb("take {n} card{s} from the discards", "hero"),
    "flashback": Verb("take back a card played last turn, needing no die", "hero"),
    "create": Verb("add {it} to your hand", "hero", "card"),
    "shuffle_in": Verb("shuffle {it} into your deck", "hero", "card"),
    "banish": Verb("{it} leaves the fight", "hero", "card"),
    "improvise": Verb("gain a random card with SP ×{n} this turn", "hero"),
    "play_top": Verb("your deck's top card takes effect {times}", "hero"),
    "grow": Verb("this copy gains {n} damage for the run", "hero"),
    "grow_sp": Verb("this copy gains {n} SP for the run", "hero"),
    # Dice
    "roll": Verb("roll {n} new di{ce}", "hero"),
    "die": Verb("gain a die showing {n}", "hero"),
    "split": Verb("get the die back as two halves", "hero"),
    "flip": Verb("get the die back flipped, as 7−X", "hero"),
    "reroll": Verb("reroll your dice"),
    "raise": Verb("raise your dice by {n}"),
    "lower": Verb("lower its dice by {n}", "foe"),
    # The ladder and the crowd
    "climb": Verb("climb {n} rung{s}", "hero"),
    "finish": Verb("fire a {it} finisher of {n}", "hero", "school"),
    "end_turn": Verb("your turn ends", "hero"),
    "sp": Verb("score {n} SP", "hero", places=BOTH),
    "spend": Verb("spend {n} SP", "hero"),
    "hype": Verb("Hype {signed}{n}", "hero"),
    "roar": Verb("the crowd roars for Hype ×{n}", "hero"),
    "flair": Verb("SP ×{n}", "hero"),
    "show_off": Verb("your next combo scores double", "hero"),
    "echo": Verb("this turn's next combo happens twice", "hero"),
    "blindfold": Verb("your next attack deals nothing but has SP ×{n}", "hero"),
    "break_chain": Verb("the chain breaks", "hero"),
    "gold": Verb("{signed}{n} gold", "hero", places=BOTH),
    # Enemies
    "summon": Verb("summon {it}", names="enemy"),
    "flee": Verb("flee"),
    # Between fights
    "gain": Verb("gain {it}", names="card", places=RUN),
    "gain_gem": Verb("gain {it}", names="gem", places=RUN),
    "gain_gear": Verb("gain {it}", names="gear", places=RUN),
    "gain_wine": Verb("gain {it}", names="wine", places=RUN),
    "gain_die": Verb("gain {it}", names="rare_die", places=RUN),
    "draft": Verb("draft a pack of cards", places=RUN),
    "draft_rare": Verb("choose a rare card", places=RUN),
    "gem": Verb("gain a Gem{of}", places=RUN),
    "boss_gem": Verb("gain a boss Gem{of}", places=RUN),
    "rare_die": Verb("gain a rare die{of}", places=RUN),
    "reforge": Verb("change a face of a die", places=RUN),
    "learn": Verb("learn a combo{of}", places=RUN),
    "teach": Verb("learn {it}", names="combo", places=RUN),
    "rehearse": Verb("raise a combo one level", places=RUN),
    "gear": Verb("gain a piece of gear{of}", places=RUN),
    "treasure": Verb("gain a Gem or gear", places=RUN),
    "wine": Verb("gain {n} random wine{s}", places=RUN),
    "spill": Verb("lose a wine", places=RUN),
    "curse": Verb("gain a random curse", places=RUN),
    "remove": Verb("remove a card", places=RUN),
    "upgrade": Verb("upgrade a card", places=RUN),
    "transform": Verb("transform a card", places=RUN),
    "duplicate": Verb("copy a card", places=RUN),
    "upgrade_random": Verb("upgrade {n} random card{s}", places=RUN),
    "remove_random": Verb("lose a random card", places=RUN),
    "fight": Verb("fight {it}", names="encounter", places=RUN),
    "bout": Verb("fight a bout", places=RUN),
    "elite": Verb("fight an elite", places=RUN),
    "boss": Verb("fight the boss", places=RUN),
    "shop": Verb("visit a shop", places=RUN),
    "camp": Verb("make camp", places=RUN),
    "event": Verb("see what comes of it", names="event", places=RUN),
    "wander": Verb("something happens", places=RUN),
    "play": Verb("play the {it}", names="game", places=RUN),
}

SCHOOLS = ("blades", "stones", "stars", "bones")
SIDE_GAMES = ("duel", "ruins", "tavern")
FIXED_NAMES = {"school": SCHOOLS, "game": SIDE_GAMES}
"""Things that a verb can name which are not definitions."""

ATTRIBUTES = {
    "max_hp": "{n} max HP",
    "dice": "{n} di{ce}",
    "hand": "{n} card{s} in hand",
    "might": "{n} might",
    "armour": "{n} armour",
    "power": "all damage {n}%",
    "frailty": "hits taken {n}%",
    "potency": "poison given {n}",
    "venom": "poison bites foes {n}%",
    "mending": "healing {n}",
    "bracing": "shield gains {n}",
    "kindling": "burn deals {n} to foes",
    "tempering": "{n} armour against burn and recoil",
    "bulwark": "keep up to {bare} shield between turns",
    "unshakable": "immune to stagger and postures",
    "reach": "cards may skip {bare} rung{s}",
    "footing": "start {bare} rung{s} higher",
    "momentum": "wind-ups climb {bare} extra rung{s}",
    "finishers": "finishers fire {bare} extra time{s}",
    "severity": "finishers {n}%",
    "blades": "Blades finishers {n}",
    "stones": "Stones finishers {n}",
    "stars": "Stars finishers {n}",
    "bones": "Bones finishers {n}",
    "ones_high": "ones count as sixes",
    "evens": "odd dice count one higher",
    "rerolls": "{bare} reroll{s} a turn",
    "keep": "keep {bare} card{s} over the pass",
    "grace": "strays cost no Hype",
    "poise": "guards don't break your chain",
    "volume": "roars {n}%",
    "uproar": "roars hit all foes",
    "favour": "gifts come {bare} Hype sooner",
    "prompter": "every combo you know gives cues",
    "repertoire": "know {n} combo{s}",
    "levels": "combos can rise {n} level{s}",
    "flourish": "cards score {n} SP",
    "bravado": "combos score {n} SP",
    "toll": "each card costs {bare} SP",
    "silence": "no more SP",
    "truce": "no more attacks",
    "patience": "the crowd's patience {n} turn{s}",
    "purse": "prize gold {n}%",
    "prices": "shop prices {n}%",
    "rest": "rest heals {n}% of max HP",
    "flasks": "{n} wine flask{s}",
    "packs": "{n} pack{s} in drafts",
    "free_trade": "you are offered every calling's cards",
    "strength": "{n} Strength",
    "speed": "{n} Speed",
    "reflex": "{n} Reflex",
    "magic": "{n} Magic",
    "technique": "{n} Technique",
}
"""Used as verbs, these add a modifier. `{n}` is signed, `{bare}` is not."""


class Counter(Struct, frozen=True):
    label: str
    per: str = ""
    """How "2 damage per …" goes on, where that reads well."""
    places: frozenset[Place] = FIGHT

    @property
    def many(self) -> str:
        """How "with 3+ …" goes on, where that reads well."""
        if self.label.startswith("foe's"):
            return f"{self.label.split(maxsplit=1)[1]} on target"
        return "" if self.label in _NOT_COUNTED else self.label


_NOT_COUNTED = ("X", "Y", "turn", "rung", "its rank", "act", "HP%")


COUNTERS = {
    "x": Counter("X"),
    "y": Counter("Y"),
    "turn": Counter("turn", "turn so far"),
    "hype": Counter("Hype", "Hype"),
    "sp": Counter("SP"),
    "counter": Counter("rung", "rung you are on"),
    "drop": Counter("rungs dropped", "rung dropped"),
    "rank": Counter("its rank"),
    "chain": Counter("cards in the chain", "card in the chain"),
    "ladder": Counter("cards on the ladder", "card on the ladder"),
    "stances": Counter("stances", "stance"),
    "hand": Counter("cards in hand", "card in hand"),
    "discards": Counter("cards in the discards", "card in the discards"),
    "exhausted": Counter("exhausted cards", "exhausted card"),
    "dice": Counter("dice left", "die left"),
    "pips": Counter("pips left", "pip on your dice"),
    "foes": Counter("foes", "foe"),
    "allies": Counter("allies", "ally"),
    "dealt": Counter("damage dealt", "damage dealt"),
    "played": Counter("cards played", "card played this turn"),
    "attacks": Counter("attacks played", "attack this turn"),
    "drawn": Counter("draws", "extra draw this turn"),
    "discarded": Counter("discards", "discard this turn"),
    "combos": Counter("combos this turn", "combo this turn"),
    "finishers": Counter("finishers this turn", "finisher this turn"),
    "felled": Counter("kills this turn", "kill this turn"),
    "upsets": Counter("upsets", "ground, juggle or stagger this turn"),
    "taken": Counter("HP lost this turn", "HP lost this turn"),
    "spent": Counter("SP spent this turn"),
    "hp": Counter("HP", places=BOTH),
    "max_hp": Counter("max HP", places=BOTH),
    "health": Counter("HP%", places=BOTH),
    "wounds": Counter("missing HP", "missing HP", BOTH),
    "shield": Counter("shield", "point of shield"),
    "guards": Counter("guards", "guard"),
    "poison": Counter("poison", "poison on you"),
    "charge": Counter("charge", "charge"),
    "foe_hp": Counter("foe's HP"),
    "foe_health": Counter("foe's HP%"),
    "foe_shield": Counter("foe's shield", "shield on target"),
    "foe_guards": Counter("foe's guards", "guard on target"),
    "foe_poison": Counter("foe's poison", "poison on target"),
    "foe_burning": Counter("foe's burning dice", "burning die on target"),
    "foe_frozen": Counter("foe's frozen dice", "frozen die on target"),
    "foe_stunned": Counter("foe's stunned dice", "stunned die on target"),
    "gold": Counter("gold", "gold you have", BOTH),
    "act": Counter("act", "act", RUN),
    "deck": Counter("cards in your deck", "card in your deck", BOTH),
    "wines": Counter("wines", "wine", RUN),
    "gems": Counter("Gems", "Gem", RUN),
    "caches": Counter("caches", "cache opened", RUN),
    "strength": Counter("Strength", "Strength", RUN),
    "speed": Counter("Speed", "Speed", RUN),
    "reflex": Counter("Reflex", "Reflex", RUN),
    "magic": Counter("Magic", "Magic", RUN),
    "technique": Counter("Technique", "Technique", RUN),
}

STATUS_COUNTERS = {
    "stacks": Counter("{it}", "{it}"),
    "foe_stacks": Counter("foe's {it}", "{it} on target"),
}
"""Each is followed by a status in brackets, as in `stacks(soaked)`."""
STATUS_TESTS = {"has": "stacks", "foe_has": "foe_stacks"}
"""Written in the same way, each holds if that counter is above zero."""


class Test(Struct, frozen=True):
    yes: str
    no: str
    places: frozenset[Place] = FIGHT


def _against(state: str) -> Test:
    return Test(f"vs {state}", f"unless it is {state}")


def _subject(what: str) -> Test:
    return Test(f"if {what}", f"if not {what}")


TESTS = {
    # The die
    "odd": Test("if odd", "if even"),
    "even": Test("if even", "if odd"),
    "pair": Test("on a pair", "without a pair"),
    "burning_die": Test("with a burning die", "unless the die burns"),
    "frozen_die": Test("with a frozen die", "unless the die is frozen"),
    # The target
    "juggled": _against("Juggled"),
    "grounded": _against("Grounded"),
    "grappled": _against("Grappled"),
    "upright": Test("if it has no posture", "if it has a posture"),
    "staggered": _against("staggered"),
    "poisoned": _against("poisoned"),
    "burning": _against("burning"),
    "frozen": _against("frozen"),
    "stunned": _against("stunned"),
    "aggressor": Test("if it attacked last round", "unless it attacked last round"),
    "boss": Test("vs a boss", "except bosses"),
    "guarded": Test("if guarded", "if it lands"),
    "killed": Test("on a kill", "if it lives"),
    # The turn
    "floored": Test("while Grounded", "while not Grounded"),
    "first": Test("as the turn's first card", "after your first card"),
    "dropping": Test("on a drop", "without a drop"),
    "classic": Test("after a classic", "unless after a classic"),
    "stale": Test("after a repeated combo", "unless after a repeated combo"),
    "after_combo": Test("right after a combo", "unless right after a combo"),
    "repeated": Test("after the same card twice running", "unless after the same card twice"),
    "unhurt": Test("if unhurt last round", "if hurt last round"),
    "never": Test("never", "always", BOTH),
    # The card or finisher that set off a trigger
    "attack": _subject("an Attack"),
    "block": _subject("a Defence"),
    "setup": _subject("a Set-up"),
    **{school: _subject(school.title()) for school in SCHOOLS},
    # Between fights
    "can_rehearse": Test("with a combo to raise", "with no combo to raise", RUN),
    "won": Test("if you win", "if you don't win", RUN),
    "lost": Test("if you lose", "if you don't lose", RUN),
    **{
        calling: Test(f"as {name}", f"unless {name}", RUN)
        for calling, name in {
            "warrior": "a Warrior",
            "fire": "a Fire mage",
            "protector": "a Protector",
            "healer": "a Healer",
            "ice": "an Ice mage",
            "assassin": "an Assassin",
        }.items()
    },
}

AIMS = {
    "self": "yourself",
    "foe": "the target",
    "all": "all foes",
    "others": "other foes",
    "random": "a random foe",
    "weakest": "the weakest foe",
    "allies": "its whole side",
    "ally": "the weakest on its side",
}

SPANS = {
    "this_turn": "this turn",
    "this_round": "this round",
    "next_turn": "next turn",
    "this_fight": "this fight",
    "next_fight": "next fight",
    "this_run": "for the run",
}
RUN_SPANS = ("next_fight", "this_run")

LIMITS = {"once": "once a fight", "once_a_turn": "once a turn"}

TRIGGERS = {
    "on_fight_start": "at a fight's start",
    "on_turn_start": "at turn start",
    "on_turn_end": "at turn end",
    "on_enemy_start": "before enemies act",
    "on_enemy_end": "after enemies act",
    "on_victory": "on victory",
    "on_play": "after each play",
    "on_draw": "for each extra card drawn",
    "on_discard": "for each card discarded",
    "on_exhaust": "for each card exhausted",
    "on_held": "for each card held at the pass",
    "on_wind_up": "on a wind-up",
    "on_wine": "after drinking wine",
    "on_finisher": "on a finisher",
    "on_combo": "on a combo",
    "on_roar": "on a roar",
    "on_hype": "on gaining Hype",
    "on_stray": "on a stray",
    "on_strike": "on landing a hit",
    "on_attacked": "when attacked",
    "on_hit": "when hit",
    "on_guard": "on guarding a hit",
    "on_hurt": "when hurt",
    "on_recoil": "on burn or recoil",
    "on_heal": "on healing",
    "on_kill": "on a kill",
    "on_death": "on death",
    "on_ally_death": "when an ally falls",
}
TRIGGER_SIZES = {
    "on_play": " with a die showing {}",
    "on_wind_up": " of {} cards",
    "on_finisher": " of severity {}",
    "on_combo": " of {} cards",
    "on_roar": " of {}",
    "on_hype": " by {}",
    "on_strike": " for {}",
    "on_attacked": " for {}",
    "on_hit": " for {}",
    "on_guard": " of {}",
    "on_hurt": " for {}",
    "on_recoil": " of {}",
    "on_heal": " {}",
}
"""How a trigger goes on to say what its X is."""
OWN_TRIGGERS = {
    "on_exhaust": "when exhausted",
    "on_draw": "when drawn",
    "on_discard": "when discarded",
    "on_held": "if held at the pass",
}
"""On a card that is no stance, these speak of the card itself and need no duration."""

"""A small fixed world, so that no screen's test depends on the shipped content or its wording."""

from contextlib import asynccontextmanager

from arco_tui.content.catalog import Catalog
from arco_tui.content.schemas.base import Stats
from arco_tui.content.schemas.cards import Card, Combo, Stunt
from arco_tui.content.schemas.fighters import Archetype, Calling, Encounter, Enemy
from arco_tui.content.schemas.kit import Gear, Gem, Pack, Share, Wine
from arco_tui.content.schemas.voyage import Act, Event, Keyword, Option, Room, Tier, Tuning
from arco_tui.journal.starting import start_run
from arco_tui.ui.screens.navigation import Play
from arco_tui.ui.settings import Settings
from tests.ui.driving import driving

SEED = "harbour"
_ROOMS = ("elite", "shop", "camp", "treasure", "event", "tavern", "duel", "ruins")
_WARES = {"card": 4, "trick": 1, "gem": 2, "gear": 1, "wine": 2}


def _card(id, rank, damage, stunt, **fields):
    for name, amount, upgrade in ((id, damage, f"{id}+"), (f"{id}+", damage + 2, "")):
        yield Card(
            id=name,
            name=name.title(),
            text=f"{amount} damage.",
            effect=f"damage|{amount}",
            slots="any",
            rank=rank,
            stunt=stunt,
            sp=10,
            height="high",
            upgrade=upgrade,
            **fields,
        )


def _calling(id, face, hat, weapon):
    return Calling(
        id=id, name=id.title(), face=face, owns="burn", deck=(), hat=(hat,), weapon=weapon
    )


def _archetype(id, name, card, callings):
    return Archetype(
        id=id,
        name=id.title(),
        hero_name=name,
        text=f"The {id}'s passive.",
        schools=("blades",),
        passive="blades|1",
        hp=50,
        stats=Stats(2, 2, 2, 2, 2),
        deck=(card,),
        gear=("oar",),
        suggested=callings,
    )


def _kit(table, id, hp, **fields):
    return table(id=id, name=id.title(), text=f"+{hp} max HP.", effect=f"max_hp|{hp}", **fields)


WORLD = (
    *(Stunt(id=id, name=id.title()) for id in ("punch", "kick", "throw")),
    *_card("jab", 1, 2, "punch", pool="token"),
    *_card("boot", 2, 5, "kick", pool="token", school="bones"),
    *_card("hook", 2, 4, "punch"),
    *_card("heave", 3, 6, "throw", school="stones"),
    *_card("stomp", 3, 7, "kick", school="bones", rarity=2),
    *_card("comet", 4, 9, "", school="stars", rarity=3),
    *_card("nudge", 1, 1, "", pool="trick"),
    Combo(id="one_two", name="One-Two", text="Draw 1.", recipe=("punch", "punch"), sp=10),
    Combo(id="man_over", name="Man Overboard", text="Burn 1.", recipe=("kick", "throw"), sp=20),
    Pack(id="brawl", name="Brawl", cards=(Share("heave", 2, 2), Share("stomp"))),
    _calling("sailor", 6, " _n_ ", (" | ", " | ", "-+ ")),
    _calling("cook", 5, " /^\\ ", ("( )", " Y ", " | ")),
    _calling("diver", 2, "[===]", (" * ", " | ", " | ")),
    _archetype("deckhand", "Mara", "boot", ("sailor", "cook")),
    _archetype("pilot", "Ivo", "comet", ("diver", "sailor")),
    _kit(Gear, "oar", 0, kind="weapon", found=False, ruins={"melee": "1d4"}),
    _kit(Gear, "gaff", 1, kind="weapon", sockets=2),
    _kit(Gear, "harpoon", 2, kind="weapon", sockets=3, found=False),
    _kit(Gem, "pearl", 3, flavour="Somebody's grit, once."),
    _kit(Gem, "amber", 4, rarity=2),
    Wine(id="tonic", name="Tonic", text="Heal 5.", effect="heal|5"),
    Wine(id="grog", name="Grog", text="Burn 2.", effect="burn|2"),
    Enemy(
        id="crab",
        name="King Crab",
        text="It walks sideways.",
        hp=1,
        deck=("jab",),
        art=("(\\/)  (\\/)", "  \\(oo)/", "  //  \\\\"),
    ),
    *(
        Encounter(id=f"crab{act}", name="King Crab", enemies=("crab",), act=act, standing="boss")
        for act in (1, 2)
    ),
    *(
        Act(
            id=name.lower(),
            name=f"The {name}",
            text="Mind the rocks.",
            number=number,
            rooms={"bout": 30, **dict.fromkeys(_ROOMS, 10)},
            rarity=(6, 3, 1),
        )
        for number, name in enumerate(("Shallows", "Deeps"), 1)
    ),
    *(
        Room(id=id, name=id.title(), text=f"Here is a {id}.", effect="gold|1", veiled=15)
        for id in (*_ROOMS, "boss")
    ),
    Event(
        id="toll",
        name="The Toll",
        text="A chain hangs across the strait, and a hand hangs out of a hut.",
        art=("  /\\", " /__\\ o-o-o-o", " |[]|"),
        options=(
            Option("Pay", "gold|-10, gain_gem|pearl", "", "The chain sinks."),
            Option("Bribe", "gold|-500", "gold>=500"),
            Option("Jettison", "remove"),
        ),
    ),
    Tier(id="one", number=1, text="Thinner skin.", hero="max_hp|-5"),
    Tier(id="two", number=2, text="Dearer shops.", hero="prices|10"),
    Keyword(id="burn", name="Burn", text="A burning die hurts to use."),
    Tuning(
        id="standard",
        dice=4,
        hand=5,
        burn_damage=5,
        stun_failure=50,
        patience={"bout": 6, "elite": 8, "boss": 12},
        basics=("jab",) * 5 + ("boot",) * 2,
        stat_points=10,
        gold=30,
        flasks=3,
        rest=30,
        early_floors=3,
        packs=3,
        pack_chance=100,
        own_weight=1,
        shop_stock=_WARES,
        prices=dict.fromkeys(_WARES, (20, 40, 60)),
        price_spread=0,
        removal=25,
        removal_rise=10,
    ),
)


def harbour(bout="gold|1", world=WORLD):
    """Every room but a bout pays 1 gold. The first floor is all bouts."""
    world = [*world, Room(id="bout", name="Bout", text="A fight.", effect=bout)]
    needs = [(each.table(), each.id) for each in world if not isinstance(each, Tier | Tuning)]
    return Catalog(world, {("tuning", "standard"): needs}, "harbour")


def new_run(bout="gold|1", seed=SEED, catalog=None):
    return start_run(catalog or harbour(bout), seed)[0]


def in_port(bout="gold|1", seed=SEED, **options):
    """`async with in_port() as game`: on the chart, before the first room."""
    return playing(new_run(bout, seed), harbour(bout), **options)


def in_room(effect, **options):
    """The same, one move later: in a room that does this."""
    session = new_run(effect)
    session.play("go 2")
    return playing(session, harbour(effect), **options)


@asynccontextmanager
async def playing(session, catalog, **options):
    settings = Settings.load()
    settings.hints = False
    settings.save()
    async with driving(Play(session), catalog=catalog, **options) as game:
        yield game


def run_of(game):
    """The view of the run being played."""
    screen = next(each for each in game.app.screen_stack if hasattr(each, "session"))
    return screen.session.game.view()


def deck_of(game):
    return [card.name for card in run_of(game).deck]

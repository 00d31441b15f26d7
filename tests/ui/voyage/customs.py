"""The harbour, with a kit, edicts and challenges of its own."""

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import StartingKit
from arco_tui.content.schemas.kit import RareDie
from arco_tui.content.schemas.ruins import RuinsTuning
from arco_tui.journal.career.counting import count
from tests.ui.voyage.harbour import WORLD, harbour


def _challenge(id, name, **fields):
    hero = {"archetype": "pilot", "hat": "cook", "weapon": "diver"}
    return Challenge(id=id, name=name, text=f"The idea of {name}.", **hero, **fields)


CUSTOMS = (
    builtin().get(RuinsTuning, "standard"),
    RareDie(id="cork", name="Cork Die", text="It floats."),
    StartingKit(
        id="stoker",
        name="Stoker",
        text="Kick, then throw.",
        flavour="Warm to the touch.",
        archetype="deckhand",
        deck=("heave", "stomp"),
        combos=("man_over",),
        dice=("cork",),
    ),
    Edict(id="thin", name="Thin Skin", text="You have 9 HP.", max_hp=9, daily=True),
    Edict(id="thick", name="Thick Skin", text="You have 90 HP.", max_hp=90),
    Edict(id="hooks", name="All Hooks", text="Basics are Hooks.", basics=("hook",) * 6, daily=True),
    _challenge("calm", "Dead Calm", deck=("jab",) * 4, flavour="Nothing stirs."),
    _challenge("gale", "Full Gale", deck=("stomp",) * 3, edicts=("thin",), dice=("cork",)),
)


def customs():
    """A log of the harbour holds its whole world, and no log may hold a laurel."""
    catalog = harbour(world=[*WORLD, *CUSTOMS])
    ashore = Laurel(
        id="ashore", name="Ashore", text="Win a run.", when="run.voyage-ended", kit="stoker"
    )
    return Catalog([*catalog, ashore], catalog.named, "harbour")


def win(session):
    """No room of the harbour has a fight."""
    with session:
        while not session.game.result:
            session.play(session.moves()[0])
    count(session.file, customs())


def words_in(game, selector):
    """What shows of a widget's text, however it is wrapped."""
    region = game.screen.query_one(selector).content_region
    rows = (line[region.x : region.right] for line in game.lines[region.y : region.bottom])
    return " ".join(" ".join(rows).split())

"""What the form says about the row that has the focus, and about the run that it would start."""

from arco_tui.content.schemas.base import STATS
from arco_tui.engine.text import counted
from arco_tui.journal import venue
from arco_tui.journal.hero_builder import HeroBuilder
from arco_tui.ui.art.words import Words
from arco_tui.ui.text.glossary import highlighted
from arco_tui.ui.text.outset import RULE_STYLE, rule_names

WORN = ("hat", "weapon")


def welcome(builder: HeroBuilder, row: str, confirm: str) -> Words:
    """For the top of the screen. `confirm` is the key that sails."""
    if row in WORN:
        return "Hat and weapon stand for your two callings. Each brings cards."
    if row == "kit":
        return builder.kit.text if builder.kit else "A kit is your first cards, combos and dice."
    if row == "edicts":
        return "An edict changes the rules of a whole run."
    if builder.first_run:
        return ["Your first run? This hero is ready: ", (confirm, "key"), " sets sail."]
    return ["Three picks make a hero, or ", (confirm, "key"), " takes this one."]


def about(builder: HeroBuilder, row: str, roomy: bool) -> Words:
    if row in WORN:
        calling = builder.calling(row)
        return highlighted(
            calling.text or f"Its cards favour a {calling.face}, and {calling.owns}."
        )
    if row == "kit":
        return _about_kit(builder, roomy)
    if row in STATS:
        return "Stats count in events, the Duel and the Ruins. The arena asks for none."
    if row == "name":
        return "Type a name for the crowd to shout."
    if row == "seed" and not venue.current.ranks_typed_seeds:
        return "Leave this empty for a ranked run. Here, one from a typed seed is practice."
    if row == "seed":
        return "Type any text. The same seed gives the same maps, enemies and events."
    if row == "edicts":
        return "Any edict makes it a custom run, which is unranked."
    if row == "tier" and (tiers := builder.hardships):
        return [(tiers[0].text, "warn"), " And those of the tiers below." * (len(tiers) > 1)]
    if row == "tier":
        return "No hardships. A win opens the next tier, which adds one."
    return builder.archetype.flavour or "It gives your schools, a passive and some cards."


def edicts_chosen(builder: HeroBuilder) -> Words:
    if len(builder.edicts) > 1:
        return [(counted(len(builder.edicts), "edict"), RULE_STYLE)]
    return rule_names(builder.edicts) or [("none", "dim")]


def sailing(builder: HeroBuilder) -> str:
    """The button's label, which warns of a run that will not be ranked."""
    if builder.edicts:
        return "Set sail, unranked ▶"
    return "Set sail, as practice ▶" if builder.laurel_for(builder.hero.kit) else "Set sail ▶"


def _about_kit(builder: HeroBuilder, roomy: bool) -> Words:
    if not builder.kit:
        return "The archetype's own. Another kit plays differently, and is no stronger."
    if laurel := builder.laurel_for(builder.kit.id):
        until = ("It plays as practice until you earn the laurel ", "warn")
        return [until, (laurel.name, "gold bold"), (".", "warn"), f" {laurel.text}" * roomy]
    return builder.kit.flavour

"""Write the reference pages that are made from the content and the code.

python -m scripts.reference
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from arco_tui.content.language import words
from arco_tui.content.language.describe import Describer, describe_only
from arco_tui.content.language.stacks import meaning, with_names
from arco_tui.content.loader import builtin
from arco_tui.content.schemas.base import STATS, Definition
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.career import Laurel, Style
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Archetype, Calling, StartingKit
from arco_tui.content.schemas.kit import Gear, Gem, RareDie, Wine
from arco_tui.content.schemas.voyage import Service, Tier, tuning
from arco_tui.content.stats import stat_lines
from arco_tui.content.stunts import SIGN, signed
from arco_tui.games.arena.faces import card_view, stunt_names
from arco_tui.run.viewing import item_view
from scripts.shapes import NOTICE, events_page, json_page

DOCS = Path(__file__).resolve().parent.parent / "docs"
RARITIES = ("common", "uncommon", "rare")
POOLS = {
    "open": "Open to all",
    "trick": "Dice tricks",
    "curse": "Curses",
    "token": "Made in fights",
}
EXAMPLES = {"card": "kick", "stunt": "block", "enemy": "pit_hound", "school": "stars"}
EXAMPLES |= {"gem": "some_gem", "gear": "short_sword", "wine": "house_red", "game": "duel"}
EXAMPLES |= {"encounter": "some_encounter", "event": "patron"}
EXAMPLES |= {"rare_die": "glass", "combo": "one_two", "status": "soaked"}


def table(title: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield from ("", f"## {title}", "")
    for row in (heads, ["---"] * len(heads), *rows):
        yield "| " + " | ".join(str(cell).replace("|", "\\|") for cell in row) + " |"


def owner(card: Card) -> tuple[int, str]:
    catalog = builtin()
    if card.callings:
        names = sorted(catalog.get(Calling, id).name for id in card.callings)
        return len(names), " and ".join(names)
    if card.pool == "school":
        return 3, card.school.title()
    if card.archetype:
        return 4, catalog.get(Archetype, card.archetype).name
    return 0 if card.pool == "open" else 5, POOLS[card.pool]


def card_row(card: Card) -> list[object]:
    face, changes = card_view(builtin(), card.id), []
    if better := face.upgrade:
        changes = [
            f"Rank {better.rank}." * (better.rank != face.rank),
            f"Dice: {', '.join(better.slots) or 'none'}." * (better.slots != face.slots),
            f"{better.sp} SP." * (better.sp != face.sp),
            better.text * (better.text != face.text),
        ]
    return [
        *(face.name, face.rank, face.school.title(), RARITIES[face.rarity - 1]),
        *(", ".join(face.slots), face.height or "", face.text, signed(face.stunt), face.sp),
        " ".join(filter(None, changes)),
    ]


def cards_page() -> Iterator[str]:
    catalog, owners = builtin(), defaultdict(list)
    yield from ("# Cards, combos and Gems", "", f"{NOTICE} In the game, search the compendium.")
    yield f"The sign {SIGN} marks a stunt, which any card that counts as it can stand for."
    for card in catalog.all(Card).values():
        if not card.upgraded and card.pool != "enemy":
            owners[owner(card)].append(card)
    heads = ["Card", "Rank", "School", "Rarity", "Dice", "Hits", "Text", "Stunt", "SP", "Upgrade"]
    for (_, title), cards in sorted(owners.items()):
        yield from table(title, heads, map(card_row, sorted(cards, key=lambda c: (c.rank, c.name))))
    combos = catalog.all(Combo).values()
    recipes = {c.id: ", ".join(map(signed, stunt_names(catalog, c.recipe))) for c in combos}
    for title, classic in (("Classics", True), ("Combos to learn", False)):
        rows = ([c.name, recipes[c.id], c.text, c.sp] for c in combos if c.classic == classic)
        yield from table(title, ["Combo", "Recipe", "Effect", "SP"], rows)
    gems = [gem for gem in catalog.all(Gem).values() if gem.boss]
    rows = ([gem.name, gem.text, item_view(catalog, gem).note] for gem in gems)
    yield from table("Boss Gems", ["Name", "In the arena", "Elsewhere"], rows)
    for title, kind in (("Gems", Gem), ("Gear", Gear), ("Wine", Wine)):
        items = [item_view(catalog, i) for i in catalog.all(kind).values() if i not in gems]
        rows = (
            [
                each.name + f" ({each.kind}, {each.sockets})" * (kind is Gear),
                *(RARITIES[each.rarity - 1], each.text, each.note),
            ]
            for each in items
        )
        name = "Name (kind, sockets)" if kind is Gear else "Name"
        yield from table(title, [name, "Rarity", "In the arena", "Elsewhere"], rows)
    rows = (
        [die.name, RARITIES[die.rarity - 1], " ".join(map(str, die.faces)), die.text]
        for die in catalog.all(RareDie).values()
    )
    yield from table("Rare dice", ["Die", "Rarity", "Faces", "Rule"], rows)
    rows = ([s.name, s.at, s.price or "", s.text] for s in catalog.all(Service).values())
    yield from table("Services", ["Service", "At a", "Gold", "Does"], rows)
    rows = ([gift.hype, Describer(catalog).text(gift.effect)] for gift in tuning(catalog).gifts)
    yield from table("The crowd's gifts", ["Hype", "For the turn"], rows)
    rows = (
        [each.name, each.hp, each.text, ", ".join(catalog.get(Combo, c).name for c in each.combos)]
        for each in catalog.all(Archetype).values()
    )
    yield from table("Archetypes", ["Archetype", "HP", "Passive", "Knows"], rows)
    rows = ([stat.title(), " ".join(stat_lines(catalog, stat))] for stat in STATS)
    yield from table("Stats", ["Stat", "Does"], rows)
    yield from table(
        "Tiers", ["Tier", "Adds"], ([t.number, t.text] for t in catalog.all(Tier).values())
    )


def ways_page() -> Iterator[str]:
    catalog = builtin()

    def named(kind: type[Definition], ids: Iterable[str]) -> str:
        copies = Counter(catalog.get(kind, id).name for id in ids)
        return ", ".join(name + f" ×{count}" * (count > 1) for name, count in copies.items())

    def title(each: Definition) -> str:
        return f"{each.name} (`{each.id}`)"

    yield from ("# Edicts, challenges, kits and laurels", "")
    yield f"{NOTICE} [Edicts and challenges](edicts.md) says how to play with them."
    edicts = catalog.all(Edict).values()
    clashes = {e.id: [o.id for o in edicts if o is not e and e.why_not_with(o)] for e in edicts}
    rows = ([title(e), e.text, "yes" * e.daily, named(Edict, clashes[e.id])] for e in edicts)
    yield from table("Edicts", ["Edict", "Rule", "In dailies", "Not with"], rows)
    rows = (
        [
            *(title(c), c.text, f"{c.archetype}:{c.hat}:{c.weapon}", named(Edict, c.edicts)),
            named(Card, c.deck),
            ", ".join(filter(None, [named(RareDie, c.dice), named(Gem, c.gems)])),
        ]
        for c in catalog.all(Challenge).values()
    )
    heads = ["Challenge", "Idea", "Hero", "Edicts", "Deck", "Dice and Gems"]
    yield from table("Challenges", heads, rows)
    rows = (
        [
            *(title(kit), named(Archetype, [kit.archetype]), kit.text, named(Card, kit.deck)),
            *(named(Combo, kit.combos), named(RareDie, kit.dice)),
        ]
        for kit in catalog.all(StartingKit).values()
    )
    yield from table("Starting kits", ["Kit", "For", "Idea", "Own cards", "Knows", "Dice"], rows)

    def opens(laurel: Laurel) -> Iterator[str]:
        if laurel.kit:
            yield f"the kit {named(StartingKit, [laurel.kit])}"
        if laurel.title:
            yield f"the title {laurel.title}"
        if laurel.style:
            yield f"the style {named(Style, [laurel.style])}"

    rows = ([each.name, each.text, ", ".join(opens(each))] for each in catalog.all(Laurel).values())
    yield from table("Laurels", ["Laurel", "Earned by", "Opens"], rows)


def _of_a_status(table: Iterable[str], said: Callable[[str], str]) -> Iterator[list[str]]:
    for written in (f"{word}({EXAMPLES['status']})" for word in table):
        yield [f"`{written}`", with_names(said(written), builtin()), "fight"]


def words_page() -> Iterator[str]:
    def where(places: frozenset[str]) -> str:
        return ", ".join(sorted(places))

    def verb_row(word: str, verb: words.Verb) -> list[str]:
        written = "|".join(filter(None, [word, EXAMPLES.get(verb.names), "2" * verb.takes_amount]))
        on = {"foe": "the target", "self": "the actor", "hero": "the hero"}[verb.side]
        return [
            f"`{written}`",
            text(written),
            on if "fight" in verb.places else "",
            where(verb.places),
        ]

    text = Describer(builtin()).text
    yield from ("# Words of the effect language", "")
    yield f"{NOTICE} [The effect language](effects.md) says how they fit together."
    rows = (verb_row(*each) for each in words.VERBS.items())
    yield from table("Verbs", ["Verb", "Prints as", "Acts on", "Where"], rows)
    rows = ([f"`{word}|1`", text(f"{word}|1")] for word in words.ATTRIBUTES)
    yield from table("Attributes", ["Modifier", "Prints as"], rows)
    rows = ([f"`{word}`", each.label, where(each.places)] for word, each in words.COUNTERS.items())
    rows = chain(rows, _of_a_status(words.STATUS_COUNTERS, lambda w: meaning(w).label))
    yield from table("Counters", ["Counter", "Counts", "Where"], rows)
    rows = ([f"`{word}`", each.yes, where(each.places)] for word, each in words.TESTS.items())
    rows = chain(
        rows, _of_a_status(words.STATUS_TESTS, lambda w: describe_only(w).removeprefix("only "))
    )
    yield from table("Conditions", ["Condition", "Prints as", "Where"], rows)
    for title, meanings in (("Triggers", words.TRIGGERS), ("Aims", words.AIMS)):
        yield from table(title, ["Word", "Means"], ([f"`{w}`", m] for w, m in meanings.items()))


PAGES = {
    "cards.md": cards_page,
    "ways-to-play.md": ways_page,
    "effect-words.md": words_page,
    "log-events.md": events_page,
    "json.md": json_page,
}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / name).write_text("\n".join(page()) + "\n", "utf-8")

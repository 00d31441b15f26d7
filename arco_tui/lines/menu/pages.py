"""The compendium's pages, in sentences."""

from collections import Counter
from collections.abc import Iterator

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.base import Definition
from arco_tui.content.schemas.career import Laurel
from arco_tui.content.schemas.edicts import Challenge, Edict
from arco_tui.content.schemas.fighters import Archetype, Enemy, StartingKit
from arco_tui.content.schemas.voyage import Event
from arco_tui.engine.text import counted, listed
from arco_tui.games.arena.faces import card_view
from arco_tui.games.arena.view import CardView, ComboView
from arco_tui.journal.career.honours import laurel_for_kit, opens
from arco_tui.lines import fight, voyage
from arco_tui.lines.menu.home import stats_in_words
from arco_tui.lines.speech import sentence
from arco_tui.wording.compendium import Subject, caption, meetings, related
from arco_tui.wording.glossary import keywords_used

MOST_RELATED = 12


def page(subject: Subject, lore: Lore) -> Iterator[str]:
    thing, view = subject.definition, subject.view
    if isinstance(view, CardView):
        yield from (fight.card(view), f"{caption(thing, lore)}, {subject.note}.")
        yield from [f"Upgraded, {fight.card(view.upgrade)}"] if view.upgrade else ()
    elif view:
        yield fight.combo(view) if isinstance(view, ComboView) else voyage.item(view)
    else:
        yield from of_definition(thing, lore)
    flavour = getattr(thing, "flavour", "")
    yield from [flavour] * (flavour not in thing.text)
    if subject.kind != "Keywords":
        used = keywords_used([view.text if view else thing.text], lore)
        yield from (f"{each.name}: {each.text}" for each in used if each.id != "dice")


def of_definition(thing: Definition, lore: Lore) -> Iterator[str]:
    yield " ".join(map(sentence, filter(None, [thing.name, caption(thing, lore), thing.text])))
    yield from _particulars(thing, lore)
    if isinstance(thing, Archetype | StartingKit | Challenge) and thing.deck:
        yield f"Cards: {fight.card_names([card_view(lore, id) for id in thing.deck])}."
    for heading, names in related(thing, lore).items():
        more = [f"{len(names) - MOST_RELATED} more"] * (len(names) > MOST_RELATED)
        yield sentence(f"{heading}: {listed([*names[:MOST_RELATED], *more])}")


def _particulars(thing: Definition, lore: Lore) -> Iterator[str]:
    match thing:
        case Archetype():
            schools = listed([each.title() for each in thing.schools])
            yield f"{thing.hp} HP. Schools: {schools}. Stats: {stats_in_words(thing.stats)}."
        case Enemy():
            for hp, gift, where in meetings(thing, lore):
                yield sentence(" ".join(filter(None, [f"{hp} HP", gift and f"and {gift}", where])))
            yield f"It has {counted(thing.dice, 'die', 'dice')} and a hand of {thing.hand}."
            for card, count in Counter(card_view(lore, id) for id in thing.deck).items():
                name = (
                    f"{count} of " * (count > 1)
                    + card.name
                    + f", {card.height}" * bool(card.height)
                )
                yield f"{name}: {sentence(card.text)}"
        case Event():
            yield from (f"{sentence(each.label)} {each.text}".strip() for each in thing.options)
        case Challenge():
            edicts = (lore.get(Edict, id) for id in thing.edicts)
            yield from (f"Edict: {each.name}. {each.text}" for each in edicts)
        case StartingKit() if laurel := laurel_for_kit(lore, thing.id):
            yield f"The laurel {laurel.name} opens it: {laurel.text}"
        case Laurel() if gains := opens(thing, lore):
            yield f"It opens {listed(gains)}."

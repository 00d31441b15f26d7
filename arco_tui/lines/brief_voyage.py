"""A run between its games, in as few words as will do. The choices say the rest."""

from collections.abc import Iterator

from arco_tui.lines import fight, voyage
from arco_tui.lines.speech import sentence
from arco_tui.run import view as seen
from arco_tui.run.view import OfferView, RunView, WareView


def describe(view: RunView) -> Iterator[str]:
    """The first line names the place."""
    match view.stop:
        case None:
            yield "Where to?"
        case seen.DraftView() as draft:
            yield f"{draft.heading or 'A draft'}."
        case seen.ShopView(wares):
            yield "For sale, with prices. Type a name to hear more."
            yield from (f"{each.name}, {each.price}." for each in wares if not each.sold)
        case seen.TreasureView(wares):
            yield "A lesson." if all(each.combo for each in wares) else "Treasure."
        case seen.CampView():
            yield "A camp: do one thing."
        case seen.SceneView(_, _, text, _, _, purpose) if purpose in ("rehearse", "forget"):
            yield text
        case seen.SceneView(_, name, text, _, options, ""):
            yield from (sentence(name), text)
            yield from (
                f"Closed: {each.label}. {sentence(each.why_not)}"
                for each in options
                if each.why_not
            )
        case _:
            yield from voyage.stop(view)


def standing(view: RunView) -> list[str]:
    return [f"{view.hp} of {view.max_hp} HP", f"{view.gold} gold"]


def pack(offer: OfferView) -> str:
    """A pack of one kind of card is told by that card's text, and any other by its cards."""
    card = offer.cards[0]
    alike = len(set(offer.cards)) == 1
    facts = [fight.card_names(offer.cards)] * (offer.name != card.name or len(offer.cards) > 1)
    facts += [f"rank {card.rank}, {card.text}".removesuffix(".")] * alike
    completes = f". Completes {offer.completes.name}" if offer.completes else ""
    return f"{offer.name}: {', '.join(facts)}{completes}"


def prize(ware: WareView) -> str:
    if combo := ware.combo:
        fit = f" {sentence(ware.fit)}" * (not combo.makeable)
        return f"{ware.name}: {', '.join(combo.recipe)}. {sentence(combo.text)}{fit}"
    thing = ware.card or ware.item
    return f"{ware.name}: {thing.text}" if thing and thing.text else ware.name

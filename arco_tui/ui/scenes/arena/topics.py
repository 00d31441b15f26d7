"""Everything in a fight, explained: what the inspect key, the piles and the combo book show."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import groupby

from arco_tui.content.lore import Lore
from arco_tui.content.schemas.kit import PLAIN_FACES
from arco_tui.content.schemas.voyage import Keyword
from arco_tui.engine.modifiers import Sum
from arco_tui.games.arena.narrate import rescued_by
from arco_tui.games.arena.view import ArenaView, CardView, FighterView, HandCard, Preview
from arco_tui.games.ladder import SUITS
from arco_tui.ui.art.words import Words, joined, unstyled
from arco_tui.ui.scenes.arena import phrases
from arco_tui.ui.text.fighters import die_words, statuses
from arco_tui.ui.text.glossary import (
    card_names,
    explain,
    explain_combo,
    highlighted,
    keywords_in,
    steps_met,
)
from arco_tui.ui.widgets.dialogs import Topic
from arco_tui.ui.widgets.plate import combo_pips

_PART_OF = {"ladder": "ladder", "chain": "crowd", "crowd": "crowd"}
_VERDICTS = {
    "lands": "It would land {}.",
    "continues": "It would continue the chain.",
    "begins": "It would begin a chain.",
    "stray": "It would be a stray.",
    "breaks": "It would be stopped, and break the chain.",
    "unseen": "You would fall before it counted.",
}


def fight_topics(
    view: ArenaView, catalog: Lore, previews: dict[str, Preview], target: int, concealed: Set[str]
) -> list[Topic]:
    """`previews` are by topic: the chosen card's, the pass's, and a reroll's."""
    rules = (each for each in _rules(view, catalog) if _PART_OF.get(each.id) not in concealed)
    topics = [*_cards(view, catalog, target, concealed), *_fighters(view, catalog), *rules]
    for n, topic in enumerate(topics):
        if preview := previews.get(topic.id):
            told = map(highlighted, phrases.unconcealed([*preview.lines, *preview.odds], concealed))
            ahead = [
                _heading("What would happen" + " on a reroll" * (topic.id == "dice")),
                *told,
                "",
            ]
            topics[n] = topic._replace(paragraphs=[*ahead, *topic.paragraphs])
    return topics


def pile_topics(view: ArenaView, catalog: Lore) -> list[Topic]:
    topics = []
    for name, cards in _piles(view).items():
        if cards or name in ("Draw pile", "Discards"):
            names = card_names(cards) or "Empty"
            order = " The order of drawing is hidden." * (name == "Draw pile" and bool(cards))
            topics.append(
                Topic(name, [(name, "accent bold")], [f"{names}.{order}"], f"{len(cards)}")
            )
        for card, copies in groupby(cards):
            count = len(list(copies))
            topics.append(_card(card.id, card, explain(card, catalog), f"×{count}" * (count > 1)))
    return topics


def combo_topics(view: ArenaView, catalog: Lore) -> list[Topic]:
    deck = [card for name, pile in _piles(view).items() if name != "Exhausted" for card in pile]
    return [
        Topic(
            combo.id,
            [(combo.name + "+" * combo.level, "" if combo.makeable else "dim")],
            explain_combo(
                combo, catalog, steps_met(combo, catalog, deck), phrases.recipe_words(combo, view)
            ),
            "✓" * combo.makeable,
        )
        for combo in phrases.in_book_order(view)
    ]


def _piles(view: ArenaView) -> dict[str, Sequence[CardView]]:
    return {
        "Draw pile": view.draw,
        "Hand": [held.card for held in view.hand],
        "Ladder": [card for card in view.ladder if card],
        "Discards": view.discards,
        "Exhausted": view.exhausted,
    }


def _heading(text: str) -> Words:
    return [(text, "title")]


def _card(id: str, card: CardView, paragraphs: list[Words], note: str = "") -> Topic:
    label: Words = [(f"{card.rank}{SUITS[card.school]} ", card.school), card.name]
    return Topic(id, label, paragraphs, note)


def _cards(view: ArenaView, catalog: Lore, target: int, concealed: Set[str]) -> Iterator[Topic]:
    if view.choice:
        for place, card in enumerate(view.choice.cards, 1):
            yield _card(f"card {place}", card, explain(card, catalog))
        return
    for place, held in enumerate(view.hand, 1):
        prospect = [*_prospect(held, target, concealed)]
        new = re.findall(r"\b(?:roar|cues|heckled)\b", " ".join(map(unstyled, prospect)))
        paragraphs = [*prospect, *explain(held.card, catalog), *keywords_in(new, catalog)]
        yield _card(f"card {place}", held.card, paragraphs)


def _prospect(held: HandCard, target: int, concealed: Set[str]) -> Iterator[Words]:
    if not (outlook := held.outlook(target)):
        yield [(f"Cannot be played: {held.why_not}.", "warn")]
        return
    if "crowd" not in concealed:
        yield [(_VERDICTS[outlook.crowd].format(outlook.combo), "hype")]
    if outlook.roar and "crowd" not in concealed:
        yield [(f"The crowd would roar for {outlook.roar} damage.", "hype")]
    if outlook.cue:
        yield [(f"It cues {outlook.cue} into your hand.", "stunt")]
    if outlook.doubts:
        yield [(f"Left to luck (?): {', '.join(outlook.doubts)}.", "warn")]
    if outlook.costs:
        yield [(f"Its price (!): {', '.join(outlook.costs)}.", "warn")]
    if outlook.finisher and "ladder" not in concealed:
        yield [(f"It fires a finisher (↓): {outlook.finisher}.", "accent")]


def _fighters(view: ArenaView, catalog: Lore) -> Iterator[Topic]:
    for fighter in (view.hero, *view.enemies):
        health = f"{fighter.hp}/{fighter.max_hp}"
        yield Topic(
            f"fighter {fighter.who}", fighter.title, _fighter(fighter, view, catalog), health
        )


def _fighter(fighter: FighterView, view: ArenaView, catalog: Lore) -> list[Words]:
    conditions = statuses(fighter)
    lines: list[Words] = [
        highlighted(fighter.text) if fighter.who else f"Healing here stops at {view.heal_cap} HP.",
        joined([[each] for each in conditions]),
    ]
    if combo := fighter.combo:
        landing = [(" It lands if you pass now.", "bad bold")] * combo.lands
        built = f" {combo.built} of {combo.attacks} attacks: {combo.outcome}."
        lines += ["", _heading(combo.name), [*combo_pips(fighter), *highlighted(built), *landing]]
    if fighter.intents:
        lines += ["", _heading("Intents")]
        for each in fighter.intents:
            height = f" ({each.height})" if each.height else ""
            die = die_words(each.die)
            step = [(f" Step {each.combo_step} of its combo.", "gold")] * bool(each.combo_step)
            lines.append([die, f" {each.name}{height}: ", *highlighted(each.text), *step])
        dice = joined([[die_words(die)] for die in fighter.dice], " ")
        lines.append(
            [("It rolled ", "dim"), *dice, (f" and holds {', '.join(fighter.hand)}.", "dim")]
        )
    if fighter.triggers:
        lines += ["", _heading("Lying in wait"), *map(highlighted, fighter.triggers)]
    lines += ["", _heading("Sums"), *map(_sum, fighter.sums), ""]
    mentioned = [
        fighter.text,
        *(text for text, _ in conditions),
        *(i.text for i in fighter.intents),
    ]
    named = [catalog.all(Keyword).get(status.keyword) for status in fighter.statuses]
    return [*lines, *keywords_in([*mentioned, *(each.name for each in named if each)], catalog)]


def _sum(total: Sum) -> Words:
    terms = ", ".join(f"{term.amount} from {term.source}" for term in total.terms)
    name = total.attribute.replace("_", " ").replace("hp", "HP")
    plain = [term.source for term in total.terms] == ["Base"]
    return [f"{name} ", (str(total), "title"), (f" = {terms}" * (not plain), "dim")]


def _own_dice(view: ArenaView) -> Iterator[Words]:
    """Each that is not plain, with the face that it shows."""
    showing = {die.own: f"shows {die.face}" for die in view.dice}
    for place, own in enumerate(view.own_dice, 1):
        if own.kind or own.faces != PLAIN_FACES:
            state = "shattered" if own.shattered else showing.get(place, "spent")
            yield [(own.name, "rare bold"), (f" ({state}): ", "dim"), *phrases.die_rule(own)]


def _rules(view: ArenaView, catalog: Lore) -> Iterator[Topic]:
    def topic(id: str, name: str, note: str, about: str, *lines: Words) -> Topic:
        return Topic(id, name, [*filter(None, lines), "", *keywords_in([about], catalog)], note)

    marks = " ".join(die.mark for die in view.dice)
    rolled = joined([[die_words(die)] for die in view.dice], " ") or "None left."
    rerolls = f"Rerolls left: {view.rerolls}." * bool(view.rerolls)
    about = f"dice {marks}" + " rare die" * any(die.kind for die in view.own_dice)
    yield topic("dice", "Dice", str(len(view.dice)), about, rolled, rerolls, *_own_dice(view))
    reach = f"You are on rung {view.counter}, and may play ranks up to {view.highest_rank}."
    about = "ladder wind up finisher blades stones stars bones" + " stance" * bool(view.held_rungs)
    held = [
        f"{card.name} holds rung {card.rank} (↑), which you may step over."
        for card in view.ladder
        if card and card.rank in view.held_rungs
    ]
    yield topic("ladder", "Ladder", f"rung {view.counter}", about, reach, *held)
    chain = phrases.stunt_words([*view.stem, *view.chain]) or "The chain is empty."
    ways = map(phrases.prospect_words, view.prospects)
    yield topic("chain", "Chain", str(len(view.chain)), "chain stunt combo stray cue", chain, *ways)
    purse = f"{view.sp} SP so far, worth {view.purse} gold."
    streak = f"Last combo: {view.last_combo}, {view.streak} running." * bool(view.last_combo)
    gifts: Iterator[Words] = (
        [(f"{'✓' if each.reached else '·'} At {each.hype} Hype: ", "hype"), each.text]
        for each in view.gifts
    )
    yield topic("crowd", "Hype and SP", str(view.hype), "hype roar gift sp", purse, streak, *gifts)
    patience = f"This is turn {view.turn}. The crowd tires after turn {view.patience}."
    yield topic("turn", "Turn", f"{view.turn}/{view.patience}", "patience", patience)
    if view.on_pass:
        total: Words = ["In all: ", *phrases.pass_words(view.on_pass)]
        rescue = view.on_pass.rescue and rescued_by(view.on_pass.rescue)
        odds = [f"Left to luck (?): {each}" for each in view.on_pass.odds]
        then = [f"Next turn: {each}" for each in view.on_pass.then]
        may = [f"Next turn, possibly: {each}" for each in view.on_pass.may]
        yield topic("pass", "Passing", "", "pass", total, rescue, *odds, *then, *may)
    for place, wine in enumerate(view.wines, 1):
        yield topic(f"wine {place}", wine.name, "wine", wine.text, highlighted(wine.text))

"""An arena fight in sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from arco_tui.content.stunts import signed
from arco_tui.engine.text import counted, listed
from arco_tui.games.arena.state import Die
from arco_tui.games.arena.view import (
    ArenaView,
    CardView,
    ComboView,
    FighterView,
    GiftView,
    HandCard,
    IntentView,
    Outlook,
    PassView,
    Preview,
)
from arco_tui.lines.speech import sentence

_FIGHTS = {"bout": "A bout", "elite": "An elite fight", "boss": "A boss fight"}
_VERDICTS = {
    "lands": "lands {combo}",
    "continues": "continues the chain",
    "begins": "begins a chain",
    "stray": "a stray",
    "breaks": "{stopped}, so it does not count and breaks the chain",
    "unseen": "you fall before it counts",
}


def describe(view: ArenaView) -> list[str]:
    """One line for each thing, so that only what a move has changed is read out again."""
    tiring = "the crowd is tired" if view.tired else f"the crowd tires after turn {view.patience}"
    lines = [f"{_FIGHTS[view.standing]}, turn {view.turn}; {tiring}."]
    lines += [f"You: {_condition(view.hero)}.", *intents(view)]
    lines += [f"Hype {view.hype}, {view.sp} SP."]
    lines += [_gift(gift) for gift in view.gifts if not gift.reached][:1]
    lines += ladder(view)
    lines += chain(view)
    lines += [sentence(view.plays_warning)] * bool(view.plays_warning)
    lines += [rolled(view)]
    if choice := view.choice:
        picked = [choice.cards[place - 1].name for place in choice.picked]
        return [*lines, sentence(choice.prompt), f"Picked: {listed(picked)}."]
    lines += [f"Your hand: {listed([held.card.name for held in view.hand])}."]
    return lines + ([passing(view.on_pass)] if view.on_pass else [])


def rolled(view: ArenaView) -> str:
    return f"Your dice: {listed([die(each, view) for each in view.dice])}."


def ladder(view: ArenaView) -> Iterator[str]:
    yield f"Ladder at {view.counter}: you can play up to rank {view.highest_rank}."
    yield from (f"A stance holds rung {rung}." for rung in view.held_rungs)


def ranks(view: ArenaView) -> Iterator[str]:
    yield from ladder(view)
    for rank in sorted({held.card.rank for held in view.hand}):
        names = dict.fromkeys(held.card.name for held in view.hand if held.card.rank == rank)
        yield sentence(f"Rank {rank}: {listed(list(names))}")


def chain(view: ArenaView) -> Iterator[str]:
    yield f"Chain: {_stunts(view.chain)}."
    for prospect in view.prospects:
        if prospect.makeable:
            yield f"{prospect.combo} needs {_stunts(prospect.needs)}.{_costs(prospect.costs)}"


def condition(view: ArenaView) -> list[str]:
    return [f"You: {_condition(view.hero)}.", f"Hype {view.hype}, {view.sp} SP."]


def intents(view: ArenaView) -> Iterator[str]:
    for enemy in view.enemies:
        if not enemy.gone:
            plans = "; then ".join(map(_intent, enemy.intents)) or "nothing"
            yield f"Enemy {enemy.who}, {enemy.title}: {_condition(enemy)}. Intends {plans}."
            if own := enemy.combo:
                built = f"{own.built} of {own.attacks} attacks in a row"
                yield f"{enemy.title}'s combo {own.name}, at {built}: {own.outcome}."
            if enemy.heckles:
                yield f"{enemy.title} heckles {signed(enemy.heckles)}: each costs 1 Hype."


def enemies(view: ArenaView) -> Iterator[str]:
    for enemy in view.enemies:
        if not enemy.gone:
            traits = filter(None, [_condition(enemy), enemy.text, *enemy.triggers])
            yield f"{enemy.name}: {' '.join(map(sentence, traits))}"
            yield from (f"{intent.name}: {sentence(intent.text)}" for intent in enemy.intents)


def hand(view: ArenaView) -> list[str]:
    return _counted(_held(held, view) for held in view.hand) or ["Your hand is empty."]


def piles(view: ArenaView) -> list[str]:
    named = {"Draw pile": view.draw, "Discards": view.discards, "Exhausted": view.exhausted}
    return [f"{name}: {card_names(cards)}." for name, cards in named.items()]


def gifts(view: ArenaView) -> list[str]:
    return [*map(_gift, view.gifts), f"Your Hype is {view.hype}."]


def combo(entry: ComboView) -> str:
    name = entry.name + ", a classic" * entry.classic + f", level {entry.level}" * bool(entry.level)
    recipe, times = ", ".join(map(signed, entry.recipe)), f" ×{entry.roars}" * (entry.roars > 1)
    if entry.volume:
        times += f", {abs(entry.volume)}% {'louder' if entry.volume > 0 else 'quieter'}"
    facts = [f"{name}: {recipe}", f"{entry.sp} SP, and a roar of your Hype{times}", entry.text]
    return " ".join(map(sentence, filter(None, [*facts, "It gives cues" * entry.cues])))


def passing(outcome: PassView) -> str:
    notes = [f"Finisher: {outcome.finisher}"] if outcome.finisher else []
    harm = f"cost you {outcome.incoming} HP" + (" and your life" if outcome.fatal else "")
    harm += f" and spend {outcome.rescue}" * bool(outcome.rescue)
    harm += f" and heal {outcome.healing}" * bool(outcome.healing)
    harm += ", and win the fight" * outcome.wins
    notes += [f"{name} would land on you" for name in outcome.enemy_combos]
    notes += [f"Hype {outcome.hype:+}"] * bool(outcome.hype)
    notes += outcome.odds
    if later := [*outcome.then, *outcome.may]:
        notes += [f"Next turn: {later[0]}", *later[1:]]
    if dealt := [f"{damage} to {title}" for title, damage in outcome.dealt]:
        harm = f"deal {listed(dealt)}, and {harm}"
    return " ".join(map(sentence, [f"A pass would {harm}", *notes]))


def foreseen(preview: Preview) -> list[str]:
    lines = [*preview.lines, *map(sentence, preview.odds)]
    if outlook := preview.outlook:
        lines += map(sentence, outlook.doubts)
        lines += [_costs(outlook.costs).strip()] * bool(outlook.costs)
    return lines + ([passing(preview.on_pass)] if preview.on_pass else [])


def card(face: CardView) -> str:
    slots = f"takes {listed([_slot(slot) for slot in face.slots])}" if face.slots else "no die"
    facts = [f"rank {face.rank} of {face.school.title()}", slots]
    facts += [f"hits {face.height}"] if face.height else []
    facts += [signed(face.stunt) + f" for {face.sp} SP" * bool(face.sp)] if face.stunt else []
    return f"{face.name}: {', '.join(facts)}. {sentence(face.text)}".rstrip()


def cards(faces: Sequence[CardView]) -> list[str]:
    return _counted(map(card, faces))


def _counted(lines: Iterable[str]) -> list[str]:
    return [line if count == 1 else f"{count} of {line}" for line, count in Counter(lines).items()]


def card_names(cards: Sequence[CardView]) -> str:
    copies = Counter(face.name for face in cards)
    return listed([name if count == 1 else f"{count} of {name}" for name, count in copies.items()])


def _gift(gift: GiftView) -> str:
    return f"A turn begun with {gift.hype} Hype has a gift: {gift.text}."


def die(thrown: Die, view: ArenaView) -> str:
    rare = thrown.own and (own := view.own_dice[thrown.own - 1]).kind
    face = f"{own.name.lower().removesuffix(' die')} {thrown.face}" if rare else str(thrown.face)
    return f"{face} with {thrown.mark}" if thrown.mark else face


def _slot(label: str) -> str:
    if label.startswith("≤"):
        return f"a {label[1:]} or less"
    if label.endswith("+"):
        return f"a {label[:-1]} or more"
    words = {"any": "any die", "odd": "an odd die", "even": "an even die", "pair": "a matching die"}
    return words.get(label, f"a {label}")


def _stunts(names: Sequence[str]) -> str:
    return listed([signed(name) for name in names], "then")


def _costs(costs: Sequence[str]) -> str:
    return f" Its price: {'; '.join(costs)}." * bool(costs)


def _held(held: HandCard, view: ArenaView) -> str:
    notes = [_ways(each, held, view) + _outlook(each) for each in held.outlooks] or [held.why_not]
    return " ".join([card(held.card), *map(sentence, filter(None, notes))])


def _ways(outlook: Outlook, held: HandCard, view: ArenaView) -> str:
    """The dice and the targets that this outlook is for, where the card has others too."""
    dice, targets = (dict.fromkeys(column) for column in zip(*outlook.plays, strict=True))
    ways = []
    if any(paid not in dice for paid, target in held.plays if target in targets):
        faces = (" and ".join(die(view.dice[place - 1], view) for place in paid) for paid in dice)
        ways.append(f"with {listed(list(dict.fromkeys(faces)), 'or')}")
    if any(target not in targets for _, target in held.plays):
        ways.append(f"at {listed([view.enemies[who - 1].title for who in targets], 'or')}")
    return f"{' '.join(ways)}: " * bool(ways)


def _outlook(outlook: Outlook) -> str:
    verdict = _VERDICTS[outlook.crowd].format(combo=outlook.combo, stopped=outlook.stopped)
    doubts = f", but {listed(outlook.doubts)}" * bool(outlook.doubts)
    finisher = f" Finisher: {outlook.finisher}." * bool(outlook.finisher)
    roar = f" The crowd roars for {outlook.roar}." * bool(outlook.roar)
    cue = f" It cues {outlook.cue}." * bool(outlook.cue)
    return f"{verdict}{doubts}.{roar}{cue}{finisher}{_costs(outlook.costs)}"


def _condition(fighter: FighterView) -> str:
    facts = [f"{fighter.hp} of {fighter.max_hp} HP"]
    facts += [f"shield {fighter.shield}"] * bool(fighter.shield)
    facts += [counted(fighter.guard_high, "high guard")] * bool(fighter.guard_high)
    facts += [counted(fighter.guard_low, "low guard")] * bool(fighter.guard_low)
    facts += [fighter.posture] * bool(fighter.posture)
    return ", ".join([*facts, *(status.label for status in fighter.statuses)])


def _intent(intent: IntentView) -> str:
    parts = [
        f"{' plus '.join(map(str, part.hits))} damage {intent.height}" if part.hits else part.text
        for part in intent.parts
    ]
    return ", ".join([intent.name, *parts])

"""Events in words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile

from arco_tui.content.language import tree, words
from arco_tui.content.language.describe import Describer
from arco_tui.content.schemas.cards import Combo, School
from arco_tui.content.schemas.kit import RareDie, Wine
from arco_tui.content.schemas.statuses import Status
from arco_tui.engine.game import Ended, Event
from arco_tui.engine.modifiers import Modifier
from arco_tui.engine.text import counted
from arco_tui.games.arena import events
from arco_tui.games.arena.labels import dice_phrase, dice_showing
from arco_tui.games.arena.labels import die_phrase as die_phrase
from arco_tui.games.arena.labels import label as label
from arco_tui.games.arena.labels import prompt as prompt
from arco_tui.games.arena.names import titles_during
from arco_tui.games.arena.repeats import repeat_rules
from arco_tui.games.arena.state import CROWD, HERO, Fight
from arco_tui.games.ladder import finisher_size

MARKS = {
    "poison": ("poison {n}", "poison"),
    "freeze": ("freeze {n}", "freeze"),
    "burn": ("burn {n}", "burn"),
    "stun": ("stun {n}", "stun"),
    "staggered": ("staggered", "stagger"),
    "lost_turn": ("wary", "wary"),
    "evade": ("evade {n}", "evade"),
    "charge": ("charge {n}", "charge"),
    "enraged": ("enraged", "enraged"),
    "daunted": ("daunted", "daunt"),
    "exposed": ("exposed {n}", "expose"),
    "called": ("called", "call_the_shot"),
    "blindfold": ("blindfold ×{n}", "blindfold"),
    "showing_off": ("showing off", "showing_off"),
    "echo": ("echo", "echo"),
}
"""The marks that are shown as statuses: each one's label and keyword."""

_DEFENCES = {"shield": "shield {n}", "guard_high": "{n} high guard", "guard_low": "{n} low guard"}
_RESISTED = {
    "guard": "cannot guard while Grappled",
    "stagger": "shrugs off the stagger",
    "posture": "does not budge",
}
_FEW_PLAYS = 5
_ENDINGS = {"won": "Victory!", "lost": "You fall."}


def tell_all(fight: Fight, latest: Sequence[Event]) -> list[str]:
    told = [_tell(fight, *each) for each in zip(latest, titles_during(fight, latest), strict=True)]
    for place, event in enumerate(latest[:-1], 1):
        if type(event) is events.Cued:
            told[place] = ""  # the cue has said that the card comes to hand
    if fight.stale and (rules := repeat_rules(fight)) and (moved := _hype_of_last_combo(latest)):
        net, last = sum(event.change for event in moved.values()), max(moved)
        told = ["" if place in moved else each for place, each in enumerate(told)]
        told[last] = f"A repeat, under {rules}: {_hype_moves(moved[last].hype, net)}"
    return told


def _hype_of_last_combo(latest: Sequence[Event]) -> dict[int, events.HypeSet]:
    """Each change from its landing to the pass, by its place."""
    landed = [place for place, event in enumerate(latest) if type(event) is events.ComboLanded]
    since = list(enumerate(latest))[landed[-1] :] if landed else []
    in_turn = takewhile(lambda each: type(each[1]) is not events.Passed, since)
    return {place: event for place, event in in_turn if type(event) is events.HypeSet}


def _hype_moves(hype: int, change: int) -> str:
    return f"Hype {'rises to' if change > 0 else 'falls to' if change else 'stays at'} {hype}."


def rescuer(fight: Fight, happened: Sequence[Event]) -> str:
    """What was used up in answer to the hero's fall, if anything."""
    for event in happened:
        if isinstance(event, events.WatchRested) and event.trigger == "on_death":
            watches = fight.watches.get(event.trigger, ())[event.index : event.index + 1]
            if watches and watches[0].owner == HERO:
                return watches[0].source
    return ""


def rescued_by(source: str) -> str:
    return f"You go down, and {source} is spent."


def _tell(fight: Fight, event: Event, called: Sequence[str]) -> str:
    def name(who: int) -> str:
        return called[who]

    def card(id: str) -> str:
        return fight.card(id).name

    match event:
        case events.TurnBegan(turn):
            return f"Turn {turn}."
        case events.Entered(who) if who != HERO:
            return f"{name(who)} enters."
        case events.WatchRested() if spent := rescuer(fight, [event]):
            return rescued_by(spent)
        case events.Left(who, fled):
            return f"{name(who)} {'flees' if fled else 'falls'}."
        case events.TurnLost(who):
            return f"{name(who)} loses the turn."
        case events.PlaysRanOut(most):
            return f"That is {most} plays, the most that a turn allows: your turn ends."
        case events.CrowdTired():
            return "The crowd tires: no more SP or healing, and enemies hit harder."
        case events.Rolled(0, dice):
            return f"You roll {dice_phrase(fight, dice)}."
        case events.DiceChanged(who, dice, cause) if cause != "spend":
            whose = "Your" if who == HERO else f"{name(who)}'s"
            return f"{whose} {dice_showing(fight, dice)}."
        case events.Fizzled(who, id):
            return f"{name(who)}'s stunned die fails: no {card(id)}."
        case events.Shattered(own):
            rare = fight.lore.all(RareDie).get(fight.own_dice[own - 1].kind)
            return f"Your {rare.name if rare else 'die'} shatters."
        case events.Drawn(cards, extra) if extra:
            return f"You draw {', '.join(map(card, cards))}."
        case events.Moved(_, id, source, to) if source != "ladder":
            verb = {"hand": "take", "exhausted": "exhaust"}.get(to, "discard")
            return (
                f"You {'turn over' if (source, to) == ('draw', 'discards') else verb} {card(id)}."
            )
        case events.Created(copy, to):
            return f"{card(copy.card)} joins your {'deck' if to == 'draw' else to}."
        case events.Altered(copy) if not copy.free:
            return f"{card(copy.card)} grows."
        case events.CardPlayed(_, id, faces):
            return f"You play {card(id)}{_with(faces)}."
        case events.CardTookEffect(who, id):
            return f"{name(who)} plays {card(id)}."
        case events.IntentLost(who, id):
            return f"{name(who)} loses {card(id)}."
        case events.Drank(wine):
            return f"You drink {fight.lore.get(Wine, wine).name}."
        case events.GoldMoved(amount):
            return f"You {'gain' if amount > 0 else 'lose'} {abs(amount)} gold."
        case events.Hurt(who):
            return _hurt(fight, event, name(who))
        case events.Guarded(who, mark, source):
            return f"{name(who)} {'evades' if mark == 'evade' else 'guards'} {source}."
        case events.Healed(who, amount):
            return f"{name(who)} heals {amount}."
        case events.Marked(who, mark, change) if change > 0 and mark != "lost_turn":
            label = _DEFENCES.get(mark) or MARKS.get(mark, [""])[0]
            return label and f"{name(who)}: {label.replace('×', '').format(n=f'+{change}')}."
        case events.Stacked(who):
            return f"{name(who)}: {stacks_phrase(fight.lore.get(Status, event.status), event)}."
        case events.Modified(who, modifier) if modifier.start and modifier.amount.flat:
            phrase = attribute_phrase(fight, modifier.attribute, modifier.amount.flat)
            if modifier.source == CROWD and who == HERO:
                return f"The crowd's gift: {phrase}."
            return f"{name(who)}: {phrase} ({modifier.source}){_in_all(fight, who, modifier)}."
        case events.Staggered(who, guards):
            return f"{name(who)} is staggered{' out of all guard' * guards}."
        case events.Resisted(who, what):
            return f"{name(who)} {_RESISTED.get(what, 'resists')}."
        case events.Postured(who, posture) if posture:
            return f"{name(who)} is {posture.title()}."
        case events.WoundUp(to):
            return f"You wind up to rung {to}."
        case events.FinisherFired(school, severity):
            return f"{school.title()} finisher of {severity}: {finisher_phrase(school, severity)}."
        case events.ChainBroke():
            return "The chain breaks."
        case events.Strayed(id) if fight.hype or fight.sp:  # until then it costs nothing
            return f"{card(id)} is a stray."
        case events.ComboLanded(combo, streak):
            mood = {3: " Three in a row: the crowd chants!", 4: " Again? The crowd yawns."}
            return f"Combo: {combo_name(fight, combo)}!{mood.get(streak, '')}"
        case events.Cued(combo, id):
            return f"{combo_name(fight, combo)} cues {card(id)} into your hand."
        case events.Heckled(who, id):
            return f"{name(who)} heckles your {card(id)}."
        case events.EnemyComboLanded(who, combo):
            return f"{name(who)} lands {combo}!"
        case events.EnemyComboBroke(who, combo):
            return f"{name(who)}'s {combo} is broken."
        case events.HypeSet(hype, change):
            return _hype_moves(hype, change)
        case events.Scored(sp, source):
            return f"{source} {'scores' if sp > 0 else 'costs'} {abs(sp)} SP."
        case Ended(result):
            return _ENDINGS.get(result, "")
    return ""


def _hurt(fight: Fight, event: events.Hurt, name: str) -> str:
    amount, source = event.amount, event.source
    shield = f" ({event.soaked} shielded)" * bool(event.soaked)
    if event.is_roar:
        return f"The crowd roars: {name} takes {amount}{shield}."
    if event.hit:
        return f"{source} hits {name} for {amount}{shield}."
    if event.who != HERO and name in (source, f"{source} {event.who}") and event.by != HERO:
        whose = "its own" if event.by in (None, event.who) else f"another {source}'s"
        return f"{name} takes {amount} from {whose} rule{shield}."
    watches = (watch for each in fight.watches.values() for watch in each if not watch.status)
    if any(watch.owner == HERO and watch.source == source for watch in watches):
        # It may be named for the hero's archetype, which would read as somebody else.
        blow = f"{name} takes {amount}" if event.who == HERO else f"You deal {amount} to {name}"
        return f"{blow} ({source}){shield}."
    return f"{name} takes {amount} from {source}{shield}."


def stacks_phrase(status: Status, event: events.Stacked) -> str:
    if not event.stacks:
        return f"{status.name} ends"
    return status.name + f" {event.change:+}".replace("-", "−") * (status.most > 1)


def _in_all(fight: Fight, who: int, modifier: Modifier) -> str:
    """What a change brings its attribute to, where there is more to it than this."""
    modifiers = fight.fighters[who].modifiers.get(modifier.attribute, ())
    if modifier not in modifiers or modifiers.count(modifier) > 1:
        return ""
    total = net(modifiers[: modifiers.index(modifier) + 1], modifier.start)
    unit = "%" * ("%" in words.ATTRIBUTES.get(modifier.attribute, ""))
    return f", {total:+}{unit} in all".replace("-", "−") * (total != modifier.amount.flat)


def net(modifiers: Iterable[Modifier], turn: int) -> int:
    """How far they move an attribute from its base, leaving out what is rolled."""
    return sum(m.amount.flat for m in modifiers if m.counts(turn) and m.source != "Base")


def tell_briefly(fight: Fight, happened: Sequence[Event]) -> Iterator[str]:
    """A sentence for each event, but one for a run of discards."""
    lead, told = "You discard ", filter(None, tell_all(fight, happened))
    for discards, lines in groupby(told, lambda line: line.startswith(lead)):
        if discards:
            yield f"{lead}{', '.join(line[len(lead) : -1] for line in lines)}."
        else:
            yield from lines


def finisher_phrase(school: School, severity: int) -> str:
    size = finisher_size(school, severity)
    if size <= 0:
        return "too slight"
    return {
        "blades": f"{size} damage",
        "stones": f"heal {size}",
        "stars": f"draw {size}",
        "bones": f"knock out {size}",
    }[school]


def finishers(happened: Sequence[Event]) -> str:
    """What the finishers among these events come to."""
    fired = [event for event in happened if isinstance(event, events.FinisherFired)]
    healed = any(isinstance(e, events.Healed) and e.source == "Stones finisher" for e in happened)
    return ", ".join(
        "nothing to heal"
        if each.school == "stones" and each.severity and not healed
        else finisher_phrase(each.school, each.severity)
        for each in fired
    )


def plays_warning(left: int) -> str:
    return f"Your turn ends after {counted(left, 'more play')}" if 0 < left <= _FEW_PLAYS else ""


def attribute_phrase(fight: Fight, attribute: str, amount: int) -> str:
    if attribute not in words.ATTRIBUTES:
        return f"{amount:+} {attribute}"
    return Describer(fight.lore).step(tree.Modify(attribute, tree.Number(amount)), "")


def combo_name(fight: Fight, id: str) -> str:
    return fight.lore.get(Combo, id).name if id else ""


def _with(faces: tuple[int, ...]) -> str:
    return f" with {' and '.join(map(str, faces))}" if faces else ""

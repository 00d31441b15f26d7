"""What a player may ask in plain mode. Asking is never a move."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, cast

from arco_tui.content.schemas.base import STATS, Definition
from arco_tui.content.schemas.cards import Card, Combo
from arco_tui.content.schemas.kit import Gem, RareDie
from arco_tui.content.schemas.statuses import Status
from arco_tui.content.schemas.voyage import Event, Keyword
from arco_tui.content.stats import stat_lines
from arco_tui.engine.errors import ArcoError
from arco_tui.engine.game import ONLOOKER
from arco_tui.engine.text import listed
from arco_tui.games.arena import faces
from arco_tui.games.arena.rules import Arena
from arco_tui.games.arena.view import ArenaView
from arco_tui.games.rulebook import Explained, Rulebook
from arco_tui.games.side import SideGame
from arco_tui.games.table import AnyTable
from arco_tui.journal.session import Session
from arco_tui.lines import fight, voyage
from arco_tui.lines.naming import words_of
from arco_tui.lines.situation import in_play, situation
from arco_tui.lines.speech import sentence
from arco_tui.matches.update import Update
from arco_tui.run.game import Run
from arco_tui.run.stop_views import item_view
from arco_tui.run.view import RunView

OF_THE_RUN: dict[str, Callable[[RunView], Iterable[str]]] = {
    "hero": voyage.hero,
    "deck": voyage.deck,
    "map": voyage.chart,
    "gear": voyage.gear,
    "wines": voyage.wines,
    "combos": voyage.combos,
    "dice": voyage.dice,
    "score": voyage.score,
    "edicts": voyage.edicts,
}
OF_THE_FIGHT: dict[str, Callable[[ArenaView], Iterable[str]]] = {
    "intents": fight.intents,
    "enemies": fight.enemies,
    "hand": fight.hand,
    "piles": fight.piles,
    "gifts": fight.gifts,
    "ranks": fight.ranks,
    "chain": fight.chain,
    "status": fight.condition,
}

_MOVES = ("discard", "pass")
"""Terms that are whole moves too. Typed alone, each is a move, and its refusal is the answer."""
_PREVIEWED = ("play", "drink", "reroll", "pass")
_EXAMPLES = {
    "run": "go shop, take and a name, or buy and a name",
    "arena": "play kick, or kick 4 hound for its die and its target",
    "duel": "play jab, or pass",
    "tavern": "play 2 of hearts",
    "ruins": "move enemy, cast spark, or wait",
}
_ASKING = ("what is ", "what ", "explain ", "inspect ", "help ", "? ", "?")


def answer(game: AnyTable, seat: int, text: str) -> list[str]:
    """Nothing, if the words are no question."""
    words = " ".join(text.lower().split())
    opening = next((each for each in _ASKING if words.startswith(each)), "")
    topic, playing = words.removeprefix(opening).rstrip("?."), in_play(game)
    if isinstance(playing, Explained):
        if words in _MOVES:
            return []
        if read := _from_rulebook(playing.rulebook(), topic):
            return read
    if topic in STATS:
        return [_stat(game, topic)]
    if topic == "stats":
        return [*_explained(game, topic), *(_stat(game, stat) for stat in STATS)]
    if explained := opening and _explained(game, topic):
        return explained
    if topic == "keywords":
        terms = [*game.catalog.all(Keyword).values(), *game.catalog.all(Status).values()]
        return [f"Keywords: {listed(sorted(each.name for each in terms))}."]
    if topic == "dice" and isinstance(game, Run) and isinstance(playing, Arena):
        return [fight.rolled(playing.view(seat)), *voyage.dice(game.view(seat))]
    if topic in OF_THE_RUN and isinstance(game, Run):
        return list(OF_THE_RUN[topic](game.view(seat)))
    if topic in OF_THE_FIGHT and isinstance(playing, Arena):
        return list(OF_THE_FIGHT[topic](playing.view(seat)))
    if topic == "combos" and isinstance(game, Arena):
        return [fight.combo(each) for each in game.view(seat).combos if each.makeable]
    if topic == "status" and isinstance(playing, Run):
        return [voyage.standing(playing.view(seat))]
    if topic in OF_THE_FIGHT and isinstance(playing, Run):
        return _explained(game, topic) * (topic == "chain") or ["You are not in a fight."]
    if topic in OF_THE_FIGHT or topic in OF_THE_RUN:
        return situation(game, seat)  # a side game's is all that it has to tell
    return _explained(game, topic) or [f"Nothing is called {topic}."] * bool(opening)


def mentions(game: AnyTable, seat: int, words: str) -> list[str]:
    """What the whole situation has to say of something that no definition explains."""
    wanted = set(words_of(words))
    if not wanted or any(word.isdecimal() for word in wanted):
        return []
    return [line for line in situation(game, seat) if wanted <= set(words_of(line.split(". ")[0]))]


def preview(game: AnyTable, move: str) -> list[str]:
    playing = in_play(game)
    legal = next((each for each in playing.legal_moves() if str(each) == move), None)
    if isinstance(playing, Arena) and legal and move.split()[0] in _PREVIEWED:
        return [f"If you choose {playing.label(legal)}:", *fight.foreseen(playing.preview(legal))]
    return ["Only a play, a drink, a reroll or a pass in the arena has a preview."]


def tip(session: Session) -> list[str]:
    """What the coach would do here, in a fight or out of one."""
    from arco_tui.bots import coach  # most games never ask, and they are slow to load

    try:
        coach.consult(session)
    except ArcoError as refusal:
        return [str(refusal)]
    return advice(session.game)


def advice(game: AnyTable) -> list[str]:
    from arco_tui.bots import coach, counsel  # as above

    playing = in_play(game)
    if isinstance(playing, Run):
        return [f"The coach says: {counsel.counsel(playing)}"]
    if isinstance(playing, Arena):
        line = coach.tip(playing)
        return [f"The coach says: {'; '.join(line.steps)}.", line.why]
    labels = coach.advise(cast(SideGame[Any], playing)).labels
    return [f"The coach says: {'; '.join(labels)}."]


def _stat(game: AnyTable, stat: str) -> str:
    return " ".join([f"{stat.title()}.", *stat_lines(game.catalog, stat)])


def help_for(seen: Update) -> Iterator[str]:
    game, playing = seen.game, seen.seat != ONLOOKER
    if playing:
        yield "Type a choice's number to take it. An empty line repeats the choices."
        yield f"Or name a move, such as {_EXAMPLES.get(in_play(game).name, _EXAMPLES['run'])}."
    yield "Type look to hear the whole situation, or verbose to hear it all from now on."
    if isinstance(game, Run):
        yield f"At any time, ask for {listed(list(OF_THE_RUN), 'or')}."
        yield "Type stats, or the name of one, to hear what it does."
        yield f"In a fight, also {listed(list(OF_THE_FIGHT), 'or')}."
        yield "Type preview and a card's name or number to hear what it would bring."
    if isinstance(in_play(game), Explained):
        yield "Type rules to hear how this game is played."
    yield "Type the name of any keyword, card or other thing to have it explained."
    yield "Type keywords to list those."
    if not seen.terms.players:
        yield "Type tip for the coach's advice, which marks a run as coached."
        yield "Type undo to take back a move that revealed nothing, or abandon to give up."
    if playing and isinstance(game, SideGame):
        yield "Type resign to lose this game at once."
    yield from ["Every move is saved as it is made."] * bool(seen.log)


def _from_rulebook(book: Rulebook, topic: str) -> list[str]:
    chapters = {title.lower(): entries for title, entries in book.chapters.items()}
    if topic == "rules":
        return [*book.basics, f"For more, type one of these: {'; '.join(chapters)}."]
    if topic == "keywords":
        return [f"Keywords: {listed([term for term, _ in book.entries])}."]
    entries = chapters.get(topic) or [each for each in book.entries if each[0].lower() == topic]
    return [f"{term}: {meaning}" for term, meaning in entries]


def _explained(game: AnyTable, name: str) -> list[str]:
    """The log's own definitions come first, as those are the ones in play."""
    for lore in (game.state.lore, game.catalog):
        found = [each for each in lore if _is_called(each, name)]
        if lore is not game.catalog:
            found += [k for k in game.catalog.all(Keyword).values() if _is_called(k, name)]
        lines = []
        for each in sorted(found, key=lambda each: not isinstance(each, Keyword)):
            if isinstance(each, Card):
                face = faces.card_view(lore, each.id)
                lines.append(fight.card(face))
                lines += [f"Upgraded, {fight.card(face.upgrade)}"] if face.upgrade else []
            elif isinstance(each, Combo):
                lines += [fight.combo(c) for c in faces.combo_book(lore) if c.id == each.id]
            elif isinstance(each, RareDie | Gem):
                lines.append(voyage.item(item_view(lore, each)))
            elif each.text and not isinstance(each, Event):
                lines.append(f"{each.name}: {sentence(each.text)}")
        if lines:
            return list(dict.fromkeys(lines))
    return []


def _is_called(definition: Definition, name: str) -> bool:
    forms = definition.forms if isinstance(definition, Keyword) else ()
    return bool(name) and any(
        _letters(name) == _letters(each)
        for each in (definition.name, definition.id.replace("_", " "), *forms)
    )


@lru_cache(maxsize=8192)
def _letters(name: str) -> str:
    return " ".join(words_of(name)) or name.lower()

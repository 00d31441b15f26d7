"""A page's title and description, which a chat shows in place of its link."""

from typing import NamedTuple

from arco_tui.engine.text import plain
from arco_tui.hosting.accounts import Account
from arco_tui.journal.history import Summary


class Preview(NamedTuple):
    title: str
    text: str
    is_replay: bool = False


GAME = Preview(
    "Arco", "A roguelike deckbuilder. Roll the dice, climb the ladder, please the crowd."
)
ROOM = Preview("Meet me in Arco", "Join this room for a Duel, the Tavern, the Ruins or a race.")
STANDS = Preview("The stands of Arco", "Watch the games that are being played now.")

_DEEDS = {
    "won": ("won", "beat"),
    "lost": ("lost", "beat"),
    "drawn": ("drew", "drew with"),
    "abandoned": ("gave up", "played"),
}
"""Against the computer, and against a person. The winner of two is named first."""


def of_game(owner: Account, game: Summary) -> Preview:
    player = owner.profile.name
    if game.hero:
        title = f"{hero(game)} {fate(game)}, scoring {game.score:,}"
        kind = f"daily run of {game.daily}" if game.daily else f"run on tier {game.tier}"
        return Preview(plain(title), plain(f"Watch {player}'s {kind} in Arco."), True)
    first, second = game.terms.players or (player, "")
    if game.result == "lost" and second:
        first, second = second, first
    alone, against = _DEEDS[game.result or "abandoned"]
    deed = f"{against} {second}" if second else alone
    title = f"{first} {deed} in the {game.game.title()}"
    return Preview(plain(title), "Watch the replay in Arco.", True)


def hero(run: Summary) -> str:
    archetype = run.hero.partition(":")[0].replace("_", " ").title()
    return f"{run.name} the {archetype}".removeprefix(" the ")


def fate(run: Summary) -> str:
    if run.result == "won":
        return "won"
    where = f"act {run.act}" + f", floor {run.floor}" * bool(run.floor)
    return f"{'fell' if run.result == 'lost' else 'gave up'} in {where}"

"""What the lobby shows a player: who is here, the open tables, and the ratings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from arco_tui.engine.game import ONLOOKER
from arco_tui.hosting.accounts import Account, Accounts, at_odds
from arco_tui.hosting.boards import PLACES
from arco_tui.hosting.names import told_apart
from arco_tui.hosting.ratings import Ratings
from arco_tui.hosting.rooms import Member, Room
from arco_tui.hosting.stands import may_watch
from arco_tui.matches import messages as m


def lobby(
    asker: Member, members: Mapping[Account, Member], rooms: Sequence[Room], ratings: Ratings
) -> m.Listing:
    me = asker.account
    names = told_apart({account.id: account.profile.name for account in members})
    people = [
        m.Person(
            id=account.id,
            name=names[account.id],
            yours=account == me,
            guest=account.guest,
            doing=doing(member),
            ratings=ratings.of(account.id),
            why_no_challenge=why_no_challenge(me, account),
            watchable_match=doing(member) == "in a match" and _may_watch(me, member),
        )
        for account, member in members.items()
    ]
    tables = [
        room.as_table()
        for room in rooms
        if room.listed and room.has_a_seat and room is not asker.room
        if not any(at_odds(me, each.account) for each in room.players)
    ]
    own = [room.as_table(without=me) for room in unfinished(me, rooms)]
    people.sort(key=lambda each: (not each.yours, each.name.casefold()))
    return m.Listing(tuple(people), tuple(tables), tuple(own), tuple(_matches(me, rooms)))


def unfinished(account: Account, rooms: Iterable[Room]) -> list[Room]:
    return [room for room in rooms if room.playing and room.seat_of(account) != ONLOOKER]


def why_no_challenge(challenger: Account, other: Account) -> str:
    """One who is blocked is told no more than anybody would be."""
    if challenger == other:
        return "You cannot challenge yourself."
    if other.id in challenger.profile.blocked:
        return f"You have blocked {other.profile.name}."
    if not other.profile.challengeable or at_odds(challenger, other):
        return f"{other.profile.name} is not taking challenges."
    return ""


def board(asker: Member, game: str, ratings: Ratings, accounts: Accounts) -> tuple[m.Rated, ...]:
    """The top places, and the asker's own."""
    me = asker.account.id
    known = [(id, record) for id, record in ratings.board(game) if accounts.at(id).home.is_dir()]
    shown = [(n, *each) for n, each in enumerate(known, 1) if n <= PLACES or each[0] == me]
    names = told_apart({id: accounts.at(id).profile.name for _, id, _ in shown})
    return tuple(
        m.Rated(
            place,
            names[id],
            id == me,
            record.rating,
            won=record.results["won"],
            drawn=record.results["drawn"],
            lost=record.results["lost"],
        )
        for place, id, record in shown
    )


def _matches(watcher: Account, rooms: Iterable[Room]) -> Iterator[m.Table]:
    for room in rooms:
        present = [each.account.id for each in room.players if each.member]
        if room.playing and present and may_watch(watcher, [p.account for p in room.players]):
            yield replace(room.as_table(), room="", player=present[0])


def doing(member: Member) -> Literal["", "playing", "waiting", "in a match", "watching"]:
    room = member.room
    if member.watching or (room and member in room.watchers):
        return "watching"
    if room:
        return "in a match" if room.playing else "waiting"
    return "playing" if member.account.is_playing else ""


def _may_watch(me: Account, player: Member) -> bool:
    assert player.room
    return may_watch(me, [each.account for each in player.room.players])

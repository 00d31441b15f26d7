"""Watchers, and the few things that anybody can say."""

from collections.abc import Iterable, Mapping, Sequence

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import quoted
from arco_tui.hosting.accounts import Account, at_odds
from arco_tui.hosting.rooms import Member
from arco_tui.matches import messages as m


def may_watch(watcher: Account, players: Sequence[Account]) -> bool:
    return watcher not in players and all(
        each.profile.watchable and not at_odds(watcher, each) for each in players
    )


def check_welcome(watcher: Member, players: Sequence[Account]) -> None:
    if not may_watch(watcher.account, players):
        raise ArcoError("that game is private")


def unwelcome(members: Iterable[Member]) -> list[Member]:
    """The watchers of players who have since gone private, or blocked them."""
    return [each for each in members if not may_watch(each.account, _watched_by(each))]


def crowd(member: Member, members: Iterable[Member]) -> list[Member]:
    """Those who watch what this member plays or watches. They follow a game, not its player."""
    if member.room:
        return member.room.watchers
    player = member.watching or member.account
    if not (watchers := [each for each in members if each.watching == player]):
        return []
    log = member.watched_log if member.watching else player.playing_name
    return [each for each in watchers if each.watched_log == log]


def check_words(member: Member, words: str, members: Iterable[Member]) -> None:
    if not (member.room or crowd(member, members)):
        raise ArcoError("there is nobody to hear that")
    if words not in (m.SHOUTS if _watched_by(member) else m.PHRASES):
        raise ArcoError(f"{quoted(words)} is not one of the things that can be said")


def say(speaker: Member, words: str, members: Mapping[Account, Member]) -> None:
    if speaker.room:
        audience = speaker.room.members
    else:
        audience = crowd(speaker, members.values())
        player = members.get(speaker.watching or speaker.account)
        if player and crowd(player, members.values()) == audience:
            audience = [player, *audience]
    shouted = bool(_watched_by(speaker))
    for each in audience:
        if not at_odds(speaker.account, each.account):
            each.send(m.Said(speaker.name, words, shouted, yours=each is speaker))


def _watched_by(member: Member) -> list[Account]:
    if member.room and member in member.room.watchers:
        return [each.account for each in member.room.players]
    return [member.watching] if member.watching else []

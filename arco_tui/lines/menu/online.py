"""The pages that only a server has: the lobby, watching, the boards and the account."""

from collections.abc import Callable, Iterator
from functools import partial

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import counted, listed
from arco_tui.journal.lobby import LINK_MINUTES, Board, Entry
from arco_tui.journal.replay import Replay
from arco_tui.lines import plain_room, replaying
from arco_tui.lines.company import Dismissed, Hall, offered
from arco_tui.lines.console import Option
from arco_tui.lines.menu import logs
from arco_tui.lines.menu.home import Home
from arco_tui.lines.speech import sentence
from arco_tui.matches import messages as m


def lobby(home: Home) -> None:
    hall, console = _hall(home), home.console
    go = partial(plain_room.visit, hall, home.catalog)

    def enter() -> None:
        if name := console.ask("Type the room's name. Your friend gives the same."):
            plain_room.enter(hall, home.catalog, m.room_name(name))

    def answer(table: m.Table) -> None:
        accept = partial(go, m.Enter(table.room))
        decline = partial(hall.link.ask, m.Decline(table.room))
        block = partial(hall.lobby.block, table.player, True)
        ways = [Option("Accept", accept), Option("Decline", decline), Option("Block", block)]
        console.choose("Your answer?", ways)()

    def options() -> Iterator[Option]:
        listing = _listing(hall)
        yield Option("Enter a room by its name", enter)
        yield Option("Open a table", lambda: go(m.OpenTable(plain_room.ask_offer(console))))
        yield Option(f"Players: {len(listing.people) - 1} besides you", partial(_players, home))
        yield Option("Refresh", console.forget_list)
        for table in hall.link.status.challenges:
            yield Option(f"Challenge from {_table(table)}", partial(answer, table))
        for lead, tables in (("Play on against", listing.unfinished), ("Join", listing.tables)):
            for table in tables:
                yield Option(f"{lead} {_table(table)}", partial(go, m.Enter(table.room)))

    console.browse("Lobby.", options)


def watch(home: Home) -> None:
    hall = _hall(home)

    def options() -> Iterator[Option]:
        for table in _listing(hall).matches:
            label = f"{' against '.join(table.names)}: {offered(table.offer)}"
            yield Option(
                label, partial(plain_room.visit, hall, home.catalog, m.Watch(table.player))
            )
        for entry in hall.lobby.live():
            yield Option(
                f"{entry.player}: {logs.in_words(entry.game)}", partial(_follow, home, entry)
            )

    home.console.browse("Games that you can watch now.", options)


def boards(home: Home) -> None:
    hall = _hall(home)

    def read(entry: Entry) -> None:
        if entry.why_no_watching:
            raise ArcoError(entry.why_no_watching)
        logs.open_log(home, entry.game, own=False)

    def show(board: Board) -> None:
        options = [
            Option(
                f"{each.player}{', you' * each.yours}: {logs.in_words(each.game)}",
                partial(read, each),
            )
            for each in hall.lobby.filled(board).entries
        ]
        home.console.browse(f"{_title(board)}, the best first.", lambda: options)

    found = hall.lobby.board_list()
    home.console.browse(
        "Leaderboards.", lambda: (Option(_title(b), partial(show, b)) for b in found)
    )


def ratings(home: Home) -> None:
    def read(game: m.GameName) -> None:
        lines = [
            f"Place {each.place}: {'you' if each.yours else each.name}, rated {each.rating}, "
            f"{each.won} won, {each.drawn} drawn, {each.lost} lost."
            for each in _hall(home).link.ask(m.ListRatings(game)).ratings
        ]
        home.console.say(*lines or ["Nobody has a rating yet."])

    options = [Option(game.title(), partial(read, game)) for game in m.RATED_GAMES]
    home.console.browse("Ratings.", lambda: options)


def account(home: Home) -> None:
    lobby, console = _hall(home).lobby, home.console

    def switch(label: str, on: bool, turn: Callable[[bool], None]) -> Option:
        return Option(f"{label}: {'yes' if on else 'no'}", partial(turn, not on))

    def unblock() -> None:
        blocked = [(name, id) for id, name in lobby.blocked().items()]
        lobby.block(console.choose("Unblock whom?", blocked), False)

    def add_key() -> None:
        if lobby.membership().guest:
            raise ArcoError("a guest has no account to add a key to")
        console.say(f"Within {LINK_MINUTES} minutes, connect with the new key and this command.")
        console.spell(f"link {lobby.offer_link()}")

    def options() -> Iterator[Option]:
        member = lobby.membership()
        yield Option(f"Name: {member.name}", lambda: lobby.rename(console.ask("Type a name.")))
        yield switch("Others may watch", member.watchable, lobby.let_watch)
        yield switch("Others may challenge", member.challengeable, lobby.let_challenge)
        yield Option(f"Blocked: {counted(len(lobby.blocked()), 'player')}", unblock)
        yield Option(f"Add a key: you have {member.keys}", add_key)

    member = lobby.membership()
    console.say(
        f"You store {member.stored_bytes / 1e6:.1f} of {member.most_bytes / 1e6:g} megabytes."
    )
    console.browse("Account.", options)


def _hall(home: Home) -> Hall:
    assert home.hall
    return home.hall


def _listing(hall: Hall) -> m.Listing:
    listing = hall.link.ask(m.ListLobby()).listing
    assert listing
    return listing


def _table(table: m.Table) -> str:
    return f"{listed(table.names)}: {offered(table.offer)}"


def _title(board: Board) -> str:
    return f"The daily run of {board.day}" if board.day else f"Season {board.season}"


def _players(home: Home) -> None:
    hall, console = _hall(home), home.console

    def challenge(person: m.Person) -> None:
        if person.why_no_challenge:
            raise ArcoError(person.why_no_challenge)
        plain_room.visit(hall, home.catalog, m.Challenge(person.id, plain_room.ask_offer(console)))

    def meet(person: m.Person) -> None:
        block = partial(hall.lobby.block, person.id, True)
        ways = [Option("Challenge", partial(challenge, person)), Option("Block", block)]
        console.choose(sentence(person.name), ways)()

    def options() -> Iterator[Option]:
        for each in _listing(hall).people:
            facts = [each.doing or "free", *["a guest"] * each.guest]
            facts += [f"{game} rating {rating}" for game, rating in each.ratings.items()]
            if not each.yours:
                yield Option(f"{each.name}: {', '.join(facts)}", partial(meet, each))

    console.browse("The other players who are here.", options)


def _follow(home: Home, entry: Entry) -> None:
    hall, log = _hall(home), entry.game.file
    replay = Replay(log)
    try:
        with hall.visiting(m.Watch(entry.account)):
            home.console.say(f"You are watching {entry.player}. Type look, say or back.")
            replaying.follow(replay, home.console, home.catalog, partial(hall.lobby.may_watch, log))
    except Dismissed as dismissal:
        home.console.say(dismissal.reason)

"""What the leaderboards' page shows."""

from typing import NamedTuple

from arco_tui.engine.text import plain
from arco_tui.hosting.accounts import Accounts
from arco_tui.hosting.boards import WHOLE_SEASON, BoardIndex
from arco_tui.hosting.names import told_apart
from arco_tui.hosting.sharing import Sharing
from arco_tui.journal.format import SEASON
from arco_tui.web import previews


class Board(NamedTuple):
    day: str
    season: int


class Row(NamedTuple):
    player: str
    hero: str
    tier: int
    fate: str
    score: int
    replay: str
    """The id of its link, if it has one."""


class Page(NamedTuple):
    board: Board
    rows: list[Row]
    boards: list[Board]


def page(accounts: Accounts, sharing: Sharing, day: str, season: int) -> Page:
    """Of the board that was asked for or, if there is none such, of this season."""
    index, now = BoardIndex(accounts), Board(WHOLE_SEASON, SEASON)
    boards = [now, *sorted({Board(*each) for each in index.boards()} - {now}, reverse=True)]
    board = next((each for each in boards if each == (day, season or SEASON)), now)
    places = index.places(*board)
    names = told_apart({place.account: place.name for place in places})
    rows = [
        Row(
            player=names[id],
            hero=plain(previews.hero(run)),
            tier=run.tier,
            fate=previews.fate(run),
            score=run.score,
            replay=sharing.id_of(accounts.at(id), run.file),
        )
        for id, _, run in places
    ]
    return Page(board, rows, boards)

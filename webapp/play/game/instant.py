"""What a page needs to paint its player's clicks before they are answered."""

from collections.abc import Mapping, Set
from functools import partial
from typing import NamedTuple

from webapp.engine import Layout
from webapp.play.modes import mode_of
from webapp.play.visit import Visit
from webapp.solver.ahead import cells_ahead
from webapp.storage.games import last_sequences
from webapp.storage.records import StoredGame

MINE = 9  # A mine is sent as this number.

_RECENT_TURNS = 1000
# A page is told only this many of a sender's 20 characters. With all of them, a co-op partner could
# post in another page's name.
_SENDER_PREFIX = 8


class Ahead(NamedTuple):
    """The numbers of the covered cells that a page may open by itself.

    Those `by_flood` open only with a zero beside them: Strict would judge a click on one.
    """

    numbers: Mapping[int, int]
    by_flood: Set[int] = frozenset()


def numbers_ahead(visit: Visit, game: StoredGame) -> Ahead | None:
    """Find the covered cells that the player's page may open by itself.

    With no cells, the page still paints flags. None means that it must paint nothing.
    """
    mode, attempt = mode_of(game), game.attempt
    if not (game.is_stored and mode.paints_marks and visit.owns(game)):
        return None
    layout, steps = attempt.position.layout, mode.steps_ahead(game) * visit.sends_cells_ahead
    if layout and mode.page_holds_board and mode.takes_moves(game):
        return whole_board(layout, attempt.position.opened)
    if not (steps and layout and attempt.position.opened and mode.takes_moves(game)):
        return Ahead({})
    find = partial(cells_ahead, layout, attempt.position.opened, steps, attempt.last_cell or 0)
    numbers = find()
    has_floods = game.deal.strict and 0 in numbers.values()
    return Ahead(numbers, numbers.keys() - find(floods=False) if has_floods else frozenset())


def whole_board(layout: Layout, opened: int = 0) -> Ahead:
    """What is under every covered cell, for a page that may hold the mines."""
    covered = layout.size.grid.unpack(layout.size.grid.everything & ~opened)
    return Ahead({c: MINE if layout.mines >> c & 1 else layout.number(c) for c in covered})


def applied_clicks(visit: Visit, game: StoredGame) -> dict[str, int]:
    """Return the last sequence number of each recent sender, by the start of its name.

    A page that takes over an earlier one's waiting clicks must not paint those that it shows.
    """
    if not (game.is_stored and visit.owns(game)):
        return {}
    turn = game.attempt.turn
    found = last_sequences(visit.database, game.id, turn - _RECENT_TURNS, turn)
    return {sender[:_SENDER_PREFIX]: sequence for sender, sequence in found.items() if sender}

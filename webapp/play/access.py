"""Who may see what of a game. Every way that mines can leave the server is decided here."""

import re
from typing import NamedTuple

from webapp.engine import Layout
from webapp.storage.games import load_game
from webapp.storage.records import StoredGame
from webapp.storage.results import daily_entries
from webapp.storage.rooms import end_of_round

from .days import is_open
from .refusals import BadGameId, BoardSecret, Embargoed, GameGone, NoFileYet, NotEnded, RoundRunning
from .visit import Visit

GAME_ID = re.compile("[0-9a-f]{20}")


class Access(NamedTuple):
    """Of a game that the visitor may look at.

    Under an embargo, the game is only for those who have finished its board, and the board goes
    out neither as a link nor as a file.
    """

    is_own: bool
    is_embargoed: bool
    has_replay: bool
    is_public: bool

    @property
    def has_file(self) -> bool:
        return self.has_replay and not self.is_embargoed


def _is_in_a_running_round(visit: Visit, game: StoredGame) -> bool:
    return game.round is not None and visit.now < end_of_round(visit.database, game.round)


def access_to(visit: Visit, game: StoredGame) -> Access:
    is_kept_back = game.task is not None or _is_in_a_running_round(visit, game)
    has_ended = game.attempt.first_ending is not None and not is_kept_back
    return Access(
        is_own=game.player == visit.player,
        is_embargoed=game.day is not None and is_open(game.day, visit.now),
        has_replay=has_ended,
        is_public=has_ended or game.attempt.shared,
    )


def find(visit: Visit, game_id: str) -> StoredGame | None:
    if not GAME_ID.fullmatch(game_id):
        raise BadGameId
    return load_game(visit.database, game_id)


def visible(visit: Visit, game_id: str) -> StoredGame:
    game = find(visit, game_id)
    if game is None:
        raise GameGone
    access = access_to(visit, game)
    if game.task and not access.is_own:  # it may be a position from the daily board
        raise GameGone
    if _is_in_a_running_round(visit, game):
        raise RoundRunning
    if game.day and access.is_embargoed and not access.is_own:
        finished = daily_entries(visit.database, visit.player, since=game.day)
        if game.day not in {entry.day for entry in finished}:
            raise Embargoed
    return game


def ended(visit: Visit, game_id: str) -> tuple[StoredGame, Layout]:
    """A game whose replay the visitor may see, and so its mines."""
    game = visible(visit, game_id)
    layout = game.attempt.position.layout
    if layout is None or not access_to(visit, game).has_replay:
        raise NotEnded
    return game, layout


def board_for_file(visit: Visit, game_id: str) -> Layout:
    game, layout = ended(visit, game_id)
    if not access_to(visit, game).has_file:
        raise NoFileYet
    return layout


def board_for_link(visit: Visit, game: StoredGame) -> Layout | None:
    """None under an embargo, when a link can only lead to the daily page."""
    access, layout = access_to(visit, game), game.attempt.position.layout
    if layout is None or not access.is_public:
        raise BoardSecret
    return None if access.is_embargoed else layout

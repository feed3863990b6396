"""Who may see what of a game. Every way that mines can leave the server is decided here."""

import re
from datetime import date
from typing import NamedTuple

from webapp.engine import Layout
from webapp.play.modes import mode_of
from webapp.play.refusals import BadGameId, BoardPrivate, BoardSecret, GameGone, NoFileYet, NotEnded
from webapp.play.visit import Visit
from webapp.storage.games import load_game
from webapp.storage.records import StoredGame

GAME_ID = re.compile("[0-9a-f]{20}")


class Access(NamedTuple):
    """What a visitor may have of a game that they may look at.

    A game is embargoed while others may still play its board for a table, as on an open day. Only
    those who have finished that board may then see it, and it leaves neither as a link nor as a
    file.
    """

    is_own: bool
    is_embargoed: bool
    has_replay: bool
    is_public: bool
    is_private: bool

    @property
    def has_file(self) -> bool:
        return self.has_replay and not self.is_embargoed


def access_to(visit: Visit, game: StoredGame) -> Access:
    mode, ending = mode_of(game), game.attempt.first_ending
    has_replay = ending is not None and not mode.withholds_replay(visit, game)
    return Access(
        is_own=visit.owns(game),
        is_embargoed=mode.withholds_board(visit, game),
        has_replay=has_replay,
        is_public=not mode.is_private and (has_replay or game.attempt.shared),
        is_private=mode.is_private,
    )


def find(visit: Visit, game_id: str) -> StoredGame | None:
    if not GAME_ID.fullmatch(game_id):
        raise BadGameId
    return load_game(visit.database, game_id)


def visible(visit: Visit, game_id: str) -> StoredGame:
    game = find(visit, game_id)
    if game is None:
        raise GameGone
    mode_of(game).require_viewer(visit, game)
    return game


def ended(visit: Visit, game_id: str) -> tuple[StoredGame, Layout]:
    """Return a game and its mines, if the visitor may see its replay. Otherwise refuse."""
    game = visible(visit, game_id)
    layout = game.attempt.board
    if layout is None or not access_to(visit, game).has_replay:
        raise NotEnded
    return game, layout


def board_for_file(visit: Visit, game_id: str) -> Layout:
    game, layout = ended(visit, game_id)
    if mode_of(game).is_private:
        raise BoardPrivate
    if not access_to(visit, game).has_file:
        raise NoFileYet
    return layout


def board_for_link(visit: Visit, game: StoredGame) -> Layout | date:
    """What a link to the game's board holds: its mines, or for a daily only its date."""
    access = access_to(visit, game)
    if access.is_private:
        raise BoardPrivate
    board = mode_of(game).link_holds(game, is_embargoed=access.is_embargoed)
    if board is None or not access.is_public:
        raise BoardSecret
    return board

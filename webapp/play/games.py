"""Which game a player gets: a fresh one, or one of theirs."""

import secrets
from datetime import date
from hashlib import sha256

from webapp.engine import LEVELS, Game, Layout, Size
from webapp.engine.attempt import Attempt
from webapp.storage.games import games_on, load_game, unfinished_games
from webapp.storage.records import ANY_BOARD, Deal, StoredGame

from .standing import Kind
from .visit import Visit

_MOST_UNFINISHED = 20


def new_game(
    visit: Visit, origin: Kind, position: Game, deal: Deal = ANY_BOARD, day: date | None = None
) -> StoredGame:
    """It is stored with its first turn."""
    game_id, is_first = secrets.token_hex(10), origin is Kind.GIVEN
    return StoredGame(game_id, visit.player, origin, Attempt(position), deal, day, is_first)


def id_from(*parts: object) -> str:
    """For a game that two requests must agree on. One of the parts has to be secret."""
    return sha256(repr(parts).encode()).hexdigest()[:20]


def fresh(visit: Visit, size: Size, deal: Deal) -> StoredGame:
    return new_game(visit, Kind.RANDOM, Game(size), deal)


def next_size(size: Size) -> Size:
    """A given board may have no mine or no safe cell; a fresh one of its size needs both."""
    return Size(size.width, size.height, min(max(size.mines, 1), size.area - 1))


def next_deal(visit: Visit, last: StoredGame, chosen: Deal | None) -> Deal:
    """A player who has never chosen goes on as they came."""
    if chosen is not None:
        return chosen
    is_own_choice = last.origin == Kind.RANDOM and last.player == visit.player
    return last.deal if is_own_choice else ANY_BOARD


def home(visit: Visit, last_id: str, chosen: Deal | None) -> StoredGame:
    """The game of the player's last move or, once that is over, a fresh one like it."""
    last = load_game(visit.database, last_id) if last_id else None
    if last is None:
        return fresh(visit, LEVELS["Beginner"], chosen or ANY_BOARD)
    if not last.attempt.status.is_over:
        return last
    size = next_size(last.attempt.position.size)
    return fresh(visit, size, next_deal(visit, last, chosen))


def on_board(
    visit: Visit, layout: Layout, day: date | None = None, *, retry: bool = False
) -> StoredGame:
    """The player's unfinished game on a board, or else a new one.

    A `retry` is always new, unless that would show the mines of a game that still counts. Without
    it, a daily board keeps to its first attempt.
    """
    earlier = games_on(visit.database, visit.player, layout)
    for game in earlier:
        attempt = game.attempt
        if attempt.position.layout != layout or attempt.played_on or game.round:
            continue
        is_undecided = game.origin != Kind.RETRY and not attempt.first_ending
        is_resumed = not attempt.status.is_over or (day and game.is_first)
        if is_undecided or (is_resumed and not retry):
            return game
    origin = Kind.RETRY if earlier else Kind.GIVEN
    return new_game(visit, origin, Game.from_layout(layout), Deal(day is not None), day)


def needs_retry(visit: Visit, game: StoredGame) -> bool:
    """Whether the board of a finished game, if just opened, would lead back to a stored one."""
    layout = game.attempt.position.layout
    if not (layout and game.attempt.first_ending):
        return False
    return on_board(visit, layout, game.day).attempt.turn > 0


def unfinished(visit: Visit) -> list[StoredGame]:
    games = unfinished_games(visit.database, visit.player, _MOST_UNFINISHED)
    return [game for game in games if not game.attempt.status.is_over]

"""The session's boards: the only way that views find, begin and save games."""

import re
import secrets
from collections.abc import Sequence
from datetime import date
from random import SystemRandom

from flask import abort, session

from webapp.engine import LEVELS, Game, Layout, Size
from webapp.engine._attempt import Attempt, Turn
from webapp.engine._standing import Origin
from webapp.solver import generate
from webapp.storage import _games
from webapp.storage._games import LoggedTurn
from webapp.storage._results import daily_entries
from webapp.storage._stored_game import StoredGame

from ._limits import Rate, spend
from ._session import database, player, today

GAME_ID = re.compile("[0-9a-f]{20}")


def find(game_id: str) -> StoredGame | None:
    return _games.load_game(database(), game_id) if GAME_ID.fullmatch(game_id) else None


def current() -> StoredGame | None:
    """The game of the session's last move."""
    return find(session.get("game", ""))


def is_own(game: StoredGame) -> bool:
    return game.player == player()


def is_todays_daily(game: StoredGame) -> bool:
    return game.day == today()


def visible(game_id: str) -> StoredGame:
    """A game that this session may look at."""
    # A sentence's full stop often sticks to a pasted address.
    game = find(game_id.rstrip(".,;:!)"))
    if game is None:
        abort(404, "This server has no such game. Its address may be cut short or mistyped.")
    if is_todays_daily(game) and not is_own(game):
        finished = {entry.day for entry in daily_entries(database(), player())}
        if game.day not in finished:
            abort(403, "This game is on today's daily board. Finish that board first to see it.")
    return game


def ended(game_id: str) -> tuple[StoredGame, Layout]:
    """A visible game whose mines are no secret any more."""
    game = visible(game_id)
    layout = game.attempt.game.layout
    if layout is None or not game.attempt.first_ending:
        abort(403, "This game has not ended yet.")
    return game, layout


def _unstored(attempt: Attempt, no_guess: bool, day: date | None) -> StoredGame:
    return StoredGame(secrets.token_hex(10), player(), no_guess, day, attempt)


def fresh(size: Size, no_guess: bool) -> StoredGame:
    return _unstored(Attempt(Game(size)), no_guess, None)


def given(layout: Layout, day: date | None = None, *, resume: bool = False) -> StoredGame:
    """A new attempt at a board or, with `resume`, the session's unfinished one if it has one."""
    earlier = _games.latest_games_on(database(), player(), layout)
    for game in earlier if resume else ():
        if game.attempt.game.layout == layout and not game.attempt.status.is_over:
            return game
    attempt = Attempt(Game.from_layout(layout), Origin.RETRY if earlier else Origin.GIVEN)
    return _unstored(attempt, day is not None, day)


def daily_layout(day: date, *, settle: bool) -> Layout:
    """Until the day's first move settles the board, any stand-in looks the same."""
    if stored := _games.load_daily(database(), day):
        return stored
    layout = generate(LEVELS["Intermediate"], SystemRandom(), no_guess=True)
    if not settle:
        return layout
    _games.propose_daily(database(), day, layout)
    return daily_layout(day, settle=True)


def turns_of(game: StoredGame, count: int) -> list[Turn]:
    return _games.load_turns(database(), game.id, count)


def last_applied(game: StoredGame, page: str, seen: int) -> int:
    """The sequence number up to which a page's moves have been applied but not answered."""
    if seen == game.attempt.turns:
        return 0
    return _games.last_sequence(database(), game.id, page, seen)


def save(game: StoredGame, after: Attempt, log: Sequence[LoggedTurn]) -> bool:
    """False if another request moved first."""
    if log and not game.attempt.turns:
        spend(Rate.NEW_GAMES)
    if log and not _games.save_game(database(), game, after, log):
        return False
    if after.turns and session.get("game") != game.id:
        session["game"] = game.id
    return True

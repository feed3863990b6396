"""Which game a player gets: a fresh one, or one of theirs."""

import secrets
from datetime import date
from functools import partial
from typing import NamedTuple

from webapp.engine import LEVELS, Game, Layout, Size
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command, Turn
from webapp.play.jobs import logs
from webapp.play.limits import Rate
from webapp.play.modes import MODES, mode_of
from webapp.play.modes.solo import Solo
from webapp.play.refusals import BoardPrivate
from webapp.play.visit import Visit
from webapp.storage.games import games_on, load_game
from webapp.storage.records import ANY_BOARD, Deal, Origin, StoredGame
from webapp.storage.unfinished import dismiss_game, unfinished_games

from . import access, replays
from .saving import save_command

STARTER = Deal(no_guess=True, difficulty="easy")  # what a newcomer is dealt, on Beginner

_MOST_UNFINISHED = 20


class Wishes(NamedTuple):
    """What a player's session says of their next board.

    `chosen` is from the level menu. A player who `began_as_newcomer` was dealt `STARTER` boards
    without asking for them, and gets them for as long as they are one.
    """

    chosen: Deal | None = None
    began_as_newcomer: bool = False
    is_newcomer: bool = False


def new_game(visit: Visit, origin: Origin, position: Game, deal: Deal = ANY_BOARD) -> StoredGame:
    """Make a solo game. It is not stored until its first turn."""
    return StoredGame(
        secrets.token_hex(10), visit.player, Solo.name, Attempt(position), origin, deal
    )


def fresh(visit: Visit, size: Size, deal: Deal) -> StoredGame:
    return new_game(visit, Origin.RANDOM, Game(size), deal)


def next_size(size: Size) -> Size:
    """Return the size for a fresh board. Unlike a given one, it needs a mine and a safe cell."""
    return Size(size.width, size.height, min(max(size.mines, 1), size.area - 1))


def next_deal(visit: Visit, last: StoredGame, wishes: Wishes) -> Deal:
    """What to ask of the next board: the player's choice, or else what they asked of the last."""
    if wishes.chosen is not None:
        return wishes.chosen
    was_dealt_unasked = last.deal == STARTER and wishes.began_as_newcomer
    if was_dealt_unasked and not wishes.is_newcomer:
        return ANY_BOARD
    return last.deal if _is_own_choice(visit, last) else ANY_BOARD


def _is_own_choice(visit: Visit, game: StoredGame) -> bool:
    return game.origin is Origin.RANDOM and visit.owns(game)


def home(visit: Visit, last_id: str, wishes: Wishes) -> StoredGame:
    """The game of the player's last move or, once that is over, a fresh one like it."""
    last = load_game(visit.database, last_id) if last_id else None
    if last and not last.attempt.status.is_over:
        return last
    if wishes.is_newcomer and wishes.chosen is None and not (last and _is_own_choice(visit, last)):
        return fresh(visit, LEVELS["Beginner"], STARTER)
    if last is None:
        return fresh(visit, LEVELS["Beginner"], wishes.chosen or ANY_BOARD)
    return fresh(visit, next_size(last.attempt.position.size), next_deal(visit, last, wishes))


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
        # A Strict game's link is a plain board, so it never leads back into that game.
        is_alike = attempt.board == layout and not (attempt.played_on or game.deal.strict)
        if not (is_alike and mode_of(game).is_resumable):
            continue
        is_undecided = game.origin is not Origin.RETRY and not attempt.first_ending
        is_resumed = not attempt.status.is_over or (day and game.origin is Origin.GIVEN)
        if is_undecided or (is_resumed and not retry):
            return game
    origin = Origin.RETRY if earlier else Origin.GIVEN
    return new_game(visit, origin, Game.from_layout(layout))


def needs_retry(visit: Visit, game: StoredGame) -> bool:
    """Whether this game's board needs `retry=1` in its link to give a new game."""
    layout = game.attempt.board
    if not (layout and game.attempt.first_ending):
        return False
    return on_board(visit, layout, game.day).is_stored


def unfinished(visit: Visit) -> list[StoredGame]:
    modes = [name for name, mode in MODES.items() if mode.is_resumable]
    games = unfinished_games(visit.database, visit.player, modes, _MOST_UNFINISHED)
    return [game for game in games if not game.attempt.status.is_over]


def dismiss(visit: Visit, game_id: str) -> None:
    """Take a game off the player's list of unfinished ones, until they play on in it."""
    dismiss_game(visit.database, visit.player, game_id)


def play_on(visit: Visit, game_id: str, turn_count: int) -> StoredGame:
    """Begin a game of the visitor's own where another stood after that many turns."""
    source, layout = access.ended(visit, game_id)
    assert source.attempt.first_ending
    if access.access_to(visit, source).is_private:
        raise BoardPrivate
    visit.spend(Rate.NEW_GAMES)
    # A game cannot go on from its ending, so it goes on from the turn before that.
    turn_count = min(turn_count, source.attempt.first_ending.turn - 1)
    job = partial(logs.lead_up_to, layout, turn_count, visit.now)
    attempt, setup_log = replays.work_on_log(visit, source, job)
    visit.spend(Rate.MOVES, attempt.turn + 1)
    rules = Deal(strict=source.deal.strict)
    game = new_game(visit, Origin.RETRY, Game.from_layout(layout), rules)
    if source.day:  # While the day is open, the new game must keep the board secret too.
        game = game._replace(mode=source.mode, day=source.day, closes_at=source.closes_at)
    game = game._replace(attempt=attempt, setup_log=setup_log)
    return save_command(visit.database, game, Turn(Command.PLAY_ON, visit.now, visit.now))

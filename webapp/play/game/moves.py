"""Applying a request's inputs to a game: each exactly once, in order."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from webapp.engine import Action, Move, Status
from webapp.engine.change import Change
from webapp.engine.turns import Command, Input, Turn
from webapp.play.clicks import Batch, Click
from webapp.play.modes import mode_of
from webapp.play.refusals import (
    Contended,
    GameGone,
    HintTooEarly,
    OffBoard,
    Refusal,
    Temporary,
    Unproved,
)
from webapp.play.visit import Visit
from webapp.solver.reviewing.stored import to_json
from webapp.storage.database import ConflictError
from webapp.storage.games import last_sequence
from webapp.storage.records import StoredGame

from . import access, coach
from .coach import Coaching
from .saving import PendingTurns

_TRIES = 200
_DAY_MS = 24 * 60 * 60 * 1000

FindGame = Callable[[Visit], StoredGame]
_Numbered = tuple[int, Turn]


class Played(NamedTuple):
    """What a batch did. `refusal` is why an input was not applied, nor any after it."""

    before: StoredGame
    game: StoredGame
    change: Change
    coaching: Coaching
    refusal: Refusal | None


def play(visit: Visit, game_id: str, batch: Batch, begin: FindGame | None = None) -> Played:
    """Apply a batch to the game of this id.

    If there is none, `begin` gives a new one, or the one that another tab has begun.
    """

    def find(visit: Visit) -> StoredGame:
        if game := access.find(visit, game_id):
            return game
        if begin is None:
            raise GameGone
        game = begin(visit)
        return game if game.is_stored else game._replace(id=game_id)

    return apply(visit, find, batch)


def apply(visit: Visit, find: FindGame, batch: Batch) -> Played:
    """Apply a batch to the game that `find` gives, and start again if another request was first.

    A `Temporary` refusal stores nothing, so that the same batch can be sent again.
    """
    for _ in range(_TRIES):
        with suppress(ConflictError):
            return _apply_once(visit, find(visit), batch)
        # The other request may have been a merge, so find out again who the player is.
        visit = replace(visit)
    raise Contended


def _apply_once(visit: Visit, game: StoredGame, batch: Batch) -> Played:
    mode = mode_of(game)
    mode.require_mover(visit, game, batch)
    pending, coaching = PendingTurns(visit, game, batch), Coaching()
    refusal: Refusal | None = None
    clicks, admits = _new_clicks(visit, game, batch), mode.click_filter(visit, game, batch)
    # This is a generator, so that each click is judged after those before it were added.
    turns = (
        numbered
        for sequence, click in clicks
        if admits(pending.game.attempt, click)
        for numbered in _turns_of(visit, pending.game, sequence, click)
    )
    asked: dict[Input, _Numbered] = {}
    try:
        asked = _add_all_but_help(pending, turns)
    except Temporary:
        raise
    except Unproved as cause:
        coaching, refusal = Coaching(objection=cause.facts), cause
    except Refusal as cause:
        refusal = cause
    # A puzzle keeps the objection to an unproved click, for when its answer is asked for.
    if ending := mode.ending(pending.game, visit.now, is_unproved=coaching.objection is not None):
        proof = coaching.objection and to_json(coaching.objection)
        pending.add(0, Turn(ending, visit.now, visit.now), hint=proof)
        coaching, refusal = Coaching(), None
    # Help that the batch's own moves have made needless is never shown, so it must cost nothing.
    if asked and mode.takes_moves(pending.game):
        coaching = _add_help(visit, pending, asked)
    saved = pending.save()
    mode.after_save(visit, saved)
    change = reduce(Change.then, (logged.change for logged in pending.log), Change())
    return Played(game, saved, change, coaching, refusal)


def _new_clicks(visit: Visit, game: StoredGame, batch: Batch) -> list[tuple[int, Click]]:
    """Number the clicks, and leave out those that an earlier request has already applied."""
    attempt, size, applied = game.attempt, game.attempt.position.size, 0
    if batch.seen != attempt.turn:
        applied = last_sequence(visit.database, game.id, batch.sender, batch.seen)
    # This page showed a covered board, and so promised a safe first click. If another tab has
    # opened the board since, that click goes to the start.
    layout = attempt.position.layout
    is_late = batch.seen < attempt.opening_turn and not applied
    start = layout.start if layout and is_late and not mode_of(game).page_holds_board else None
    clicks = []
    for sequence, click in enumerate(batch.clicks, batch.sequence):
        move = click.input
        if isinstance(move, Move) and move.cell >= size.area:
            raise OffBoard(move.cell, size)
        if start is not None and isinstance(move, Move) and move.action is Action.REVEAL:
            click, start = click._replace(input=Move(Action.REVEAL, start)), None
        if sequence > applied:
            clicks.append((sequence, click))
    return clicks


def is_timed_by_page(visit: Visit, game: StoredGame) -> bool:
    return mode_of(game).trusts_browser_clock and not visit.is_clock_set


def _turns_of(visit: Visit, game: StoredGame, sequence: int, click: Click) -> list[_Numbered]:
    """Make a click's turns, so that the game's own time follows the clock that the page showed."""
    if not is_timed_by_page(visit, game):
        click = click._replace(at=visit.now, clock=None)
    at, received_at = _times_of(visit, game, click)
    attempt, turn = game.attempt, Turn(click.input, at, received_at)
    passed = max(at - attempt.own.read_at, 0)
    if click.clock is None:
        played = 0 if attempt.away else passed
    else:
        played = min(max(click.clock - attempt.own.ms, 0), passed)
    if attempt.status is Status.PLAYING:
        return [(sequence, turn._replace(waited_ms=passed - played))]
    if not attempt.away or (click.input is Command.AWAY and not played):
        return [(sequence, turn)]
    # The page was showing the board, whatever the server last heard from another page.
    resume = Turn(Command.RESUME, at - played, received_at)
    if click.input is Command.RESUME:
        return [(sequence, resume)]
    return [(0, resume), (sequence, turn)]


def _times_of(visit: Visit, game: StoredGame, click: Click) -> tuple[int, int]:
    """When a click counts as made, and when as received."""
    if mode_of(game).page_holds_board:
        # Nobody else relies on this game's times, so it keeps its player's, however late it comes.
        # If the device's date was set back in mid-game, the page's stopwatch still holds.
        own = game.attempt.own
        at = max(click.at, own.read_at + (click.clock or 0) - own.ms)
        return at, min(at, visit.now)
    # A device's clock can jump. Without the page's reading, that could make a game last for years.
    is_too_old = click.clock is None and click.at < visit.now - _DAY_MS
    return visit.now if is_too_old or click.at > visit.now + _DAY_MS else click.at, visit.now


def _add_all_but_help(pending: PendingTurns, turns: Iterator[_Numbered]) -> dict[Input, _Numbered]:
    """Add every turn except requests for help, which are returned.

    Help is given only for the position after the whole batch, since no earlier one is shown.
    """
    asked: dict[Input, _Numbered] = {}
    for sequence, turn in turns:
        shows_chances = turn.input is Command.CHANCES and not pending.game.attempt.shows_chances
        if shows_chances and turn.input in asked:
            del asked[turn.input]
        elif shows_chances or turn.input is Command.HINT:
            asked[turn.input] = sequence, turn
        else:
            pending.add(sequence, turn)
    return asked


def _add_help(visit: Visit, pending: PendingTurns, asked: dict[Input, _Numbered]) -> Coaching:
    """Fetch help, and only then add its turn, which makes the game assisted."""
    attempt, coaching = pending.game.attempt, Coaching()
    try:
        if Command.CHANCES in asked and attempt.allows(Command.CHANCES):
            chances = coach.fetch_chances(visit, attempt)
            pending.add(*asked[Command.CHANCES])
            coaching = Coaching(chances=chances)
        if Command.HINT in asked and attempt.allows(Command.HINT):
            pending.add(*asked[Command.HINT], hint=coach.fetch_hint(visit, pending.game))
        elif Command.HINT in asked and attempt.status is Status.READY:
            raise HintTooEarly
    except Refusal as refusal:
        return coaching._replace(refusal=refusal)
    return coaching

"""Applying a request's inputs to a game: each exactly once, in order."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from webapp.engine import Action, Move, Status
from webapp.engine.change import Change
from webapp.engine.turns import Command, Input, Turn
from webapp.storage.games import last_sequence
from webapp.storage.records import StoredGame

from . import access, coach
from .coach import Coaching
from .draft import Draft
from .refusals import Contended, GameGone, HintTooEarly, NotOwner, OffBoard, Refusal, Temporary
from .visit import Visit

_TRIES = 200
_DAY_MS = 24 * 60 * 60 * 1000

_Numbered = tuple[int, Turn]


class Batch(NamedTuple):
    """Inputs with the times of their clicks, numbered from `sequence` by the page that sent them.

    `seen` is the turn that the page shows.
    """

    sender: str
    sequence: int
    seen: int
    inputs: list[tuple[Input, int]]

    def has(self, command: Command) -> bool:
        return any(input_ is command for input_, _ in self.inputs)


class Played(NamedTuple):
    """`refusal` is why an input was not applied, nor any after it."""

    before: StoredGame
    game: StoredGame
    change: Change
    coaching: Coaching
    refusal: Refusal | None


def play(
    visit: Visit, game_id: str, batch: Batch, begin: Callable[[], StoredGame] | None = None
) -> Played:
    """If no game has this id, `begin` gives a new one, or the one that another tab has begun.

    A `Temporary` refusal stores nothing, so that the same batch can be sent again.
    """
    for _ in range(_TRIES):
        game = access.find(visit, game_id) or _begun(game_id, begin)
        if not access.access_to(visit, game).is_own:
            raise NotOwner
        if played := _try(visit, game, batch):
            return played
    raise Contended


def _begun(game_id: str, begin: Callable[[], StoredGame] | None) -> StoredGame:
    if begin is None:
        raise GameGone
    game = begin()
    return game if game.attempt.turn else game._replace(id=game_id)


def _try(visit: Visit, game: StoredGame, batch: Batch) -> Played | None:
    turns = _new_turns(visit, game, batch)
    undos = sum(turn.input is Command.UNDO for _, turn in turns)
    draft = Draft(visit, game, batch.sender, undos)
    coaching, refusal = Coaching(), None
    try:
        asked = _add_all_but_help(draft, turns)
    except Temporary:
        raise
    except Refusal as cause:
        refusal = cause
    else:
        coaching = _add_help(visit, draft, asked)
    saved = draft.save()
    change = Change()
    for logged in draft.log:
        change = change.then(logged.change)
    return saved and Played(game, saved, change, coaching, refusal)


def _new_turns(visit: Visit, game: StoredGame, batch: Batch) -> list[_Numbered]:
    """Without those that were applied but not answered."""
    attempt, size, now = game.attempt, game.attempt.position.size, visit.now
    applied = 0
    if batch.seen != attempt.turn:
        applied = last_sequence(visit.database, game.id, batch.sender, batch.seen)
    # On a covered board the page promised a safe first click, which another tab has since made.
    layout = attempt.position.layout
    start = layout.start if layout and batch.seen < attempt.opening_turn and not applied else None
    turns = []
    for sequence, (input_, clicked_at) in enumerate(batch.inputs, batch.sequence):
        if isinstance(input_, Move) and input_.cell >= size.area:
            raise OffBoard(input_.cell, size)
        if start is not None and isinstance(input_, Move) and input_.action is Action.REVEAL:
            input_, start = Move(Action.REVEAL, start), None
        # A device's clock can jump; that must not make a game last for years.
        turn = Turn(input_, clicked_at if abs(clicked_at - now) < _DAY_MS else now, now)
        if sequence > applied:
            turns.append((sequence, turn))
    return turns


def _add_all_but_help(draft: Draft, turns: Iterable[_Numbered]) -> dict[Input, _Numbered]:
    """Returns the help that was asked for. It waits, since only the last position is shown."""
    asked: dict[Input, _Numbered] = {}
    for sequence, turn in turns:
        shows_chances = turn.input is Command.CHANCES and not draft.attempt.shows_chances
        if shows_chances and turn.input in asked:
            del asked[turn.input]
        elif shows_chances or turn.input is Command.HINT:
            asked[turn.input] = sequence, turn
        else:
            draft.add(sequence, turn)
    return asked


def _add_help(visit: Visit, draft: Draft, asked: dict[Input, _Numbered]) -> Coaching:
    """Help is logged, and so makes the game assisted, only once it is in hand."""
    coaching = Coaching()
    try:
        for command, get in (
            (Command.CHANCES, coach.with_chances),
            (Command.HINT, coach.with_hint),
        ):
            if command in asked and draft.attempt.allows(command):
                with_it = get(visit, draft.attempt, coaching)
                draft.add(*asked[command])
                coaching = with_it
        if Command.HINT in asked and draft.attempt.status is Status.READY:
            raise HintTooEarly
    except Refusal as refusal:
        return coaching._replace(refusal=refusal)
    return coaching

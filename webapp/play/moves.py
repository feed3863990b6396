"""Applying a request's inputs to a game: each exactly once, in order."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from webapp.engine import Action, Move, Status
from webapp.engine.change import Change
from webapp.engine.turns import Command, Input, Turn
from webapp.storage.games import last_sequence
from webapp.storage.records import StoredGame

from . import access, coach, crew, practice
from .coach import Coaching
from .draft import Draft
from .refusals import (
    Contended,
    GameGone,
    HintTooEarly,
    NotOwner,
    OffBoard,
    Refusal,
    RoundRunning,
    Temporary,
    Unproved,
)
from .visit import Visit

_TRIES = 200
_DAY_MS = 24 * 60 * 60 * 1000

_Numbered = tuple[int, Turn]


class Click(NamedTuple):
    """An input, with the time and the turn that its page showed."""

    input: Input
    at: int
    seen: int


class Batch(NamedTuple):
    """Clicks, numbered from `sequence` by the page that sent them, which now shows turn `seen`."""

    sender: str
    sequence: int
    seen: int
    clicks: list[Click]

    @property
    def last(self) -> Input | None:
        return self.clicks[-1].input if self.clicks else None

    def has(self, command: Command) -> bool:
        return any(click.input is command for click in self.clicks)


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

    def load() -> StoredGame:
        game = access.find(visit, game_id) or _begun(game_id, begin)
        if game.player != visit.player:
            raise NotOwner
        if game.round and not game.attempt.first_ending:
            raise RoundRunning
        return game

    return apply(visit, load, batch)


def apply(
    visit: Visit, load: Callable[[], StoredGame], batch: Batch, seat: int | None = None
) -> Played:
    """For a game that the visitor may move in: in a co-op game, from that `seat`."""
    for _ in range(_TRIES):
        if played := _try(visit, load(), batch, seat):
            return played
    raise Contended


def _begun(game_id: str, begin: Callable[[], StoredGame] | None) -> StoredGame:
    if begin is None:
        raise GameGone
    game = begin()
    return game if game.attempt.turn else game._replace(id=game_id)


def _try(visit: Visit, game: StoredGame, batch: Batch, seat: int | None) -> Played | None:
    turns = _new_turns(visit, game, batch)
    if seat is not None:
        turns = _without_overtaken(visit, game, batch, turns)
    undos = sum(turn.input is Command.UNDO for _, turn in turns)
    draft = Draft(visit, game, batch.sender, undos, seat)
    coaching = Coaching()
    refusal: Refusal | None = None
    try:
        asked = _add_all_but_help(draft, _admitted(visit, game, draft, turns))
    except Temporary:
        raise
    except Unproved as cause:
        coaching, refusal = Coaching(objection=cause.facts), cause
    except Refusal as cause:
        refusal = cause
    else:
        coaching = _add_help(visit, draft, asked)
    saved = draft.save()
    if saved and saved.task:
        practice.note_if_solved(visit, saved)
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
    is_late = batch.seen < attempt.opening_turn and not applied
    start = layout.start if layout and is_late else None
    turns = []
    for sequence, (input_, clicked_at, _) in enumerate(batch.clicks, batch.sequence):
        if isinstance(input_, Move) and input_.cell >= size.area:
            raise OffBoard(input_.cell, size)
        if start is not None and isinstance(input_, Move) and input_.action is Action.REVEAL:
            input_, start = Move(Action.REVEAL, start), None
        # A device's clock can jump; that must not make a game last for years.
        is_trusted = abs(clicked_at - now) < _DAY_MS and not game.round
        turn = Turn(input_, clicked_at if is_trusted else now, now)
        if sequence > applied:
            turns.append((sequence, turn))
    return turns


def _without_overtaken(
    visit: Visit, game: StoredGame, batch: Batch, turns: list[_Numbered]
) -> list[_Numbered]:
    seen = {sequence: click.seen for sequence, click in enumerate(batch.clicks, batch.sequence)}
    others = crew.Others(visit, game, batch.sender, min(seen.values(), default=batch.seen))
    return [(at, turn) for at, turn in turns if not others.overtook(turn.input, seen[at])]


def _admitted(
    visit: Visit, game: StoredGame, draft: Draft, turns: list[_Numbered]
) -> Iterator[_Numbered]:
    """Each is judged once those before it are in the draft."""
    for sequence, turn in turns:
        if not game.task or practice.admits(visit, game.task, draft.attempt, turn.input):
            yield sequence, turn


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

"""The one way that a page is brought up to date: for the mover, a second tab or a watcher."""

from typing import NamedTuple

from webapp.engine.change import Change, Reach
from webapp.engine.turns import Command
from webapp.storage.games import load_changes
from webapp.storage.records import StoredGame

from . import coach
from .coach import Coaching
from .moves import Batch, Played
from .visit import Visit

_NEW_PHASE = Change(reach=Reach.PHASE)


class Update(NamedTuple):
    """`coaching` is None if what the page shows of it still holds."""

    game: StoredGame
    change: Change
    coaching: Coaching | None


def since(
    visit: Visit,
    game: StoredGame,
    seen: int,
    *,
    wants_hint: bool = False,
    is_new_phase: bool = False,
) -> Update:
    """For a page that shows turn `seen`; -1 for one that shows nothing."""
    change = load_changes(visit.database, game.id, seen, game.attempt.turn)
    change = change.then(_NEW_PHASE) if is_new_phase else change
    return _coached(visit, game, _from(seen, change), Coaching(), wants_hint)


def after(visit: Visit, played: Played, batch: Batch) -> Update:
    (before, game, change, coaching, _), seen = played, batch.seen
    if seen != before.attempt.turn:
        change = load_changes(visit.database, game.id, seen, before.attempt.turn).then(change)
    if batch.has(Command.SHARE):  # what it says depends on the phase
        change = change.then(_NEW_PHASE)
    return _coached(visit, game, _from(seen, change), coaching, batch.has(Command.HINT))


def _from(seen: int, change: Change) -> Change:
    """Until a game's first turn, its page can only foretell which kind it will be."""
    return change if seen else change.then(_NEW_PHASE)


def _coached(
    visit: Visit, game: StoredGame, change: Change, coaching: Coaching, wants_hint: bool
) -> Update:
    is_outdated = change.reach > Reach.CELLS or (change.cells and game.attempt.shows_chances)
    if not (is_outdated or wants_hint or any(coaching)) or game.player != visit.player:
        return Update(game, change, None)
    coaching = coach.completed(visit, game.attempt, coaching, wants_hint=wants_hint)
    return Update(game, change, coaching)

"""The one way that a page is brought up to date: for the mover, a second tab or a watcher."""

from typing import NamedTuple

from webapp.engine.change import Change, Reach
from webapp.engine.turns import Command
from webapp.play.clicks import Batch
from webapp.play.visit import Visit
from webapp.storage.games import load_changes
from webapp.storage.records import StoredGame

from . import coach
from .coach import Coaching
from .moves import Played

_NEW_PHASE = Change(reach=Reach.PHASE)


class Update(NamedTuple):
    """What a page must draw anew. `coaching` is None if what it shows of that still holds."""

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
    """Make the update for a page that shows turn `seen`. With -1, it has everything."""
    change = load_changes(visit.database, game.id, seen, game.attempt.turn)
    change = change.then(_NEW_PHASE) if is_new_phase else change
    return _coached(visit, game, _from(seen, change), Coaching(), wants_hint)


def after(visit: Visit, played: Played, batch: Batch) -> Update:
    (before, game, change, coaching, _), seen = played, batch.seen
    if seen != before.attempt.turn:
        change = load_changes(visit.database, game.id, seen, before.attempt.turn).then(change)
    # What Share says depends on the phase, and a failed puzzle's answer is among its panels.
    if batch.has(Command.SHARE) or (batch.has(Command.HINT) and game.attempt.failures):
        change = change.then(_NEW_PHASE)
    return _coached(visit, game, _from(seen, change), coaching, batch.has(Command.HINT))


def _from(seen: int, change: Change) -> Change:
    """Add the panels for a page that shows no turn yet, since it drew them without the game."""
    return change if seen else change.then(_NEW_PHASE)


def _coached(
    visit: Visit, game: StoredGame, change: Change, coaching: Coaching, wants_hint: bool
) -> Update:
    is_outdated = change.reach > Reach.CELLS or (change.cells and game.attempt.shows_chances)
    if not (is_outdated or wants_hint or any(coaching)) or not visit.owns(game):
        return Update(game, change, None)
    coaching = coach.complete(visit, game, coaching, wants_hint=wants_hint)
    return Update(game, change, coaching)

"""Clicks that crossed another page's turns on their way: a partner's, or a second device's.

A click that would no longer do what its player meant is dropped. That is decided by what any
player can see, and never by the mines, or a dropped click would give a mine away.
"""

from functools import cached_property

from webapp.engine import Action, Game, Move
from webapp.play.clicks import Batch, Click
from webapp.play.visit import Visit
from webapp.storage.games import TurnByOther, turns_by_others
from webapp.storage.records import StoredGame

_MOST_UNSEEN_TURNS = 2000


class Crossings:
    def __init__(self, visit: Visit, game: StoredGame, batch: Batch) -> None:
        self._visit, self._game, self._batch = visit, game, batch
        self._known_from = game.attempt.turn - _MOST_UNSEEN_TURNS

    @cached_property
    def _by_others(self) -> list[TurnByOther]:
        oldest = max(min(click.seen for click in self._batch.clicks), self._known_from)
        turns = turns_by_others(self._visit.database, self._game.id, self._batch.sender, oldest)
        # The player has seen the clicks that this page took over from an earlier one.
        follows = self._batch.follows
        return [turn for turn in turns if turn.sequence > follows.get(turn.sender, -1)]

    def _unseen(self, click: Click) -> list[TurnByOther]:
        if click.seen >= self._game.attempt.turn:  # which spares most moves the query
            return []
        return [turn for turn in self._by_others if turn.number > click.seen]

    def missed_a_change(self, click: Click, cells: int) -> bool:
        """Whether another page may have changed any of these cells without the player seeing it."""
        changed = (turn.cells & cells for turn in self._unseen(click))
        return click.seen < self._known_from or any(changed)

    def missed_an_undo(self, click: Click) -> bool:
        return click.seen < self._known_from or any(turn.is_undo for turn in self._unseen(click))

    def is_stale_chord(self, position: Game, click: Click) -> bool:
        """Whether the click is a chord that would trust a flag which its player has not seen.

        If the page has painted all that the chord opens, those cells are safe whatever the flags.
        """
        move = click.input
        if not (isinstance(move, Move) and move.action is Action.CHORD):
            return False
        covered = position.size.grid.around(move.cell) & ~position.opened
        flags = covered & position.flagged
        is_painted = not covered & ~flags & ~self._batch.announced
        return not is_painted and self.missed_a_change(click, flags)

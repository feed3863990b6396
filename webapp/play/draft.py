"""Turns that are applied to a game but not yet stored."""

from functools import partial

from webapp.engine import Layout, Move, Size
from webapp.engine.attempt import Attempt
from webapp.engine.change import change_between
from webapp.engine.turns import Command, Turn
from webapp.storage.games import save_game
from webapp.storage.records import LoggedTurn, StoredGame

from . import history
from .dealing import deal_board
from .limits import Rate
from .refusals import TooManyTurns
from .standing import Counts, result_of, standing, tallied
from .visit import Visit

TURNS_A_GAME = 50_000


class Draft:
    def __init__(self, visit: Visit, game: StoredGame, sender: str, undos: int) -> None:
        """`undos` is the most that will be added."""
        self._visit, self._game, self._sender, self._undos = visit, game, sender, undos
        self.attempt = game.attempt
        self.log: list[LoggedTurn] = []

    def add(self, sequence: int, turn: Turn) -> None:
        """A command that would do nothing is not stored, and an idle click begins no game."""
        if turn.input is Command.UNDO:
            self._recall()
        before = self.attempt
        if isinstance(turn.input, Command) and not before.allows(turn.input):
            return
        after = before.play(turn, self._deal)
        if not before.turn and isinstance(turn.input, Move) and after.position is before.position:
            return
        if after.turn > TURNS_A_GAME and not _nears_the_end(turn, before, after):
            raise TooManyTurns
        self.attempt = after
        self.log.append(LoggedTurn(turn, change_between(before, after), self._sender, sequence))

    def save(self) -> StoredGame | None:
        """None if another request moved first."""
        visit, before, ending = self._visit, self._game, self.attempt.first_ending
        if not self.log:
            return before
        if not before.attempt.turn:
            visit.spend(Rate.NEW_GAMES)
        after, result, tally = before._replace(attempt=self.attempt), None, None
        if ending and not before.attempt.first_ending:
            as_it_ended = self.attempt._replace(assisted=ending.assisted)
            stands = standing(before._replace(attempt=as_it_ended), visit.now)
            result = result_of(ending, stands)
            if Counts.PLAYED in stands.counts:
                tally = partial(tallied, ending, stands.counts)
        is_saved = save_game(visit.database, before, self.attempt, self.log, result, tally)
        return after if is_saved else None

    def _recall(self) -> None:
        """A stored game's past is in its log, and is fetched when an undo reaches it."""
        if self.attempt.allows(Command.UNDO) and not self.attempt.past:
            recalled = history.ready_to_undo(self._visit, self._game, self._undos)
            self.attempt = self.attempt._replace(past=recalled.past, undoable=recalled.undoable)

    def _deal(self, size: Size, cell: int) -> Layout:
        return deal_board(self._visit, size, cell, self._game.deal)


def _nears_the_end(turn: Turn, before: Attempt, after: Attempt) -> bool:
    """True of turns that cannot be repeated without end."""
    if not isinstance(turn.input, Move):
        return before.paused and not after.paused
    old, new = before.position, after.position
    return new.opened > old.opened or new.exploded > old.exploded or new.flagged < old.flagged

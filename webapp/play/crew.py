"""Several players on one board: whose move was whose, and moves that crossed on their way."""

from collections.abc import Mapping

from webapp.engine import Action, Move
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Input
from webapp.storage.games import changes_by_others
from webapp.storage.records import Share, StoredGame

from .visit import Visit

_MOST_UNSEEN_TURNS = 2000


def credited(
    shares: Mapping[int, Share], seat: int, before: Attempt, after: Attempt
) -> Mapping[int, Share]:
    if after.position is before.position:
        return shares
    opened, hit, _ = shares.get(seat, Share())
    opened += (after.position.opened ^ before.position.opened).bit_count()
    return {**shares, seat: Share(opened, hit | after.hit ^ before.hit, after.last_cell)}


class Others:
    """What other pages have done since a turn."""

    def __init__(self, visit: Visit, game: StoredGame, sender: str, since: int) -> None:
        self._position, turn = game.attempt.position, game.attempt.turn
        self._known_from = max(since, turn - _MOST_UNSEEN_TURNS)
        self._changes = (
            changes_by_others(visit.database, game.id, sender, self._known_from)
            if since < turn
            else []
        )

    def overtook(self, input_: Input, seen: int) -> bool:
        """Whether a move, made on the board of turn `seen`, would now do what was not meant.

        A flag would take off the one that a partner has just set; a chord would trust that flag.
        """
        if not isinstance(input_, Move) or input_.action is Action.REVEAL:
            return False
        at_stake = 1 << input_.cell
        if input_.action is Action.CHORD:
            at_stake = self._position.size.grid.around(input_.cell) & self._position.flagged
        unseen = (cells for turn, cells in self._changes if turn > seen)
        return seen < self._known_from or any(cells & at_stake for cells in unseen)

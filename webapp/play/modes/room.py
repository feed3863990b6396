"""What a race and a co-op game have in common, and the questions that each answers for its room."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, TypeVar

from webapp.play.clicks import Batch
from webapp.play.refusals import RoundRunning
from webapp.play.visit import Visit
from webapp.storage.records import Progress, StoredGame
from webapp.storage.rooms import Place, Round, end_of_round

from .base import STEPS_AHEAD, PublicMode

_Ranked = TypeVar("_Ranked")


class RoomMode(PublicMode):
    """A game of a round: on the server's clock, and secret until the round ends."""

    seats: ClassVar[int]
    # Whether points add up over the rounds to a winner, and a round can be set as homework.
    is_contest: ClassVar[bool]

    def board_of(self, round_: Round, seat: int | None) -> str | None:
        """The id of the game that a seat plays. With no seat, the one that the host may watch."""
        raise NotImplementedError

    def owner_for(self, player: str) -> str:
        """Under whose id a game is stored when this player begins it."""
        raise NotImplementedError

    def places(self, round_: Round, seats: list[int], games: Mapping[str, Progress]) -> list[Place]:
        """The places of those seats that have taken part, with their ranks, the best first."""
        raise NotImplementedError

    def is_done(self, finished: set[int], seated: set[int]) -> bool:
        """Whether a round is over once these seats have cleared their board."""
        raise NotImplementedError

    def poll_ms(self, players: int) -> int:
        """How often a page asks for news while a round runs."""
        raise NotImplementedError

    def require_mover(self, visit: Visit, game: StoredGame, batch: Batch) -> None:
        """Moves come from a seat, by way of the room, which knows whether the round is running."""
        super().require_mover(visit, game, batch)
        if batch.seat is None and not game.attempt.first_ending:
            raise RoundRunning

    def takes_moves(self, game: StoredGame) -> bool:
        # It is stored once the countdown is over.
        return game.is_stored and super().takes_moves(game)

    def steps_ahead(self, game: StoredGame) -> int:
        return STEPS_AHEAD

    def require_viewer(self, visit: Visit, game: StoredGame) -> None:
        if self.withholds_replay(visit, game):
            raise RoundRunning

    def withholds_replay(self, visit: Visit, game: StoredGame) -> bool:
        return visit.now < visit.once(end_of_round, game.round)


def ranked(
    things: Iterable[_Ranked], key: Callable[[_Ranked], Any]
) -> Iterator[tuple[int, _Ranked]]:
    """Sort by the key, and give each its rank. Those that are level share a rank: 1, 1, 3."""
    first_at: dict[object, int] = {}
    for number, thing in enumerate(sorted(things, key=key), 1):
        yield first_at.setdefault(key(thing), number), thing

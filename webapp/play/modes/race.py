"""A round in which each player has a copy of the board, and earns points."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil

from webapp.engine import Action, Game, Layout, Move
from webapp.storage.records import Progress
from webapp.storage.rooms import Place, Round

from .room import RoomMode, ranked

_HALF = 50  # of a round's points


class Race(RoomMode):
    name = "race"
    seats = 200
    is_contest = True

    def board_of(self, round_: Round, seat: int | None) -> str | None:
        return None if seat is None else round_.game_id(seat)

    def owner_for(self, player: str) -> str:
        return player

    def places(self, round_: Round, seats: list[int], games: Mapping[str, Progress]) -> list[Place]:
        layout = round_.layout
        played = {seat: own for seat in seats if (own := games.get(round_.game_id(seat)))}
        # Someone who taps every cell finishes too, but must not set the time for the others.
        times = (own.won_in_ms for own in played.values() if _share_kept(layout, own))
        best_ms = min((time_ms for time_ms in times if time_ms is not None), default=0)
        safe = max(layout.safe.bit_count(), 1)
        places = [
            Place(
                seat, None, _points(layout, own, best_ms), own.opened / safe, own.won_in_ms, own.hit
            )
            for seat, own in played.items()
        ]
        places.sort(key=lambda place: (place.time_ms is None, place.time_ms or 0, -place.share))
        return [place._replace(rank=rank) for rank, place in ranked(places, lambda p: -p.points)]

    def is_done(self, finished: set[int], seated: set[int]) -> bool:
        return bool(seated) and seated <= finished

    def poll_ms(self, players: int) -> int:
        return 1000 if players <= 30 else 2000


def _points(layout: Layout, own: Progress, best_ms: int) -> int:
    """Up to 50 for clearing and 50 for speed, of which hitting half of the mines leaves none."""
    given = _opened_at_the_start(layout)
    if own.opened <= given:
        return 0
    # The first cell earns a point, and only a cleared board earns all fifty.
    if own.won_in_ms is None:
        earned = ceil((_HALF - 1) * (own.opened - given) / (layout.safe.bit_count() - given))
    else:
        earned = _HALF + _HALF * max(best_ms, 1) // max(own.won_in_ms, 1)
    return int(earned * _share_kept(layout, own))


def _share_kept(layout: Layout, own: Progress) -> float:
    mines = max(layout.size.mines, 1)
    return max(mines - 2 * own.hit.bit_count(), 0) / mines


@lru_cache(maxsize=64)
def _opened_at_the_start(layout: Layout) -> int:
    return Game.from_layout(layout).play(Move(Action.REVEAL, 0)).opened.bit_count()

"""The places of a round, and the points that they add up to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from webapp.storage.database import Database
from webapp.storage.games import games_of_round
from webapp.storage.records import StoredGame
from webapp.storage.rooms import Place, Round, Seat, SeatState
from webapp.storage.seats import load_seats

from .rooms import game_id

_HALF = 50  # of a round's points

_Ranked = TypeVar("_Ranked")


class Total(NamedTuple):
    """A seat's points over all rounds, and its place in each, by the round's number."""

    rank: int | None
    seat: Seat
    points: int
    places: dict[int, Place]


def places_now(database: Database, code: str, round_: Round | None) -> list[Place]:
    """Work out a round's places from its games: the best first, and last those who are away."""
    games = games_of_round(database, round_.id) if round_ else {}
    shared = games.get(game_id(round_, None)) if round_ else None
    played, away = [], []
    for seat in load_seats(database, code):
        if seat.state is SeatState.REMOVED:
            continue
        if shared and seat.number in shared.contributions:
            played.append(_in_team(seat.number, shared))
        elif round_ and not shared and (own := games.get(game_id(round_, seat.number))):
            attempt = own.attempt
            played.append(Place(seat.number, None, 0, attempt.cleared, _time(own), attempt.hit))
        elif seat.state is SeatState.TAKEN:
            away.append(Place(seat.number))
    best_ms = min((place.time_ms for place in played if place.time_ms is not None), default=0)
    return [
        place._replace(rank=rank, points=place.points if shared else _points(place, best_ms))
        for rank, place in _ranked(played, _best_first)
    ] + away


def totals(seats: list[Seat], rounds: dict[int, list[Place]]) -> list[Total]:
    """Everyone who is seated or has a place, by their points."""
    own: dict[int, dict[int, Place]] = {}
    for number, places in reversed(rounds.items()):  # so that the last round orders who is level
        for place in places:
            own.setdefault(place.seat, {})[number] = place
    by_number = {seat.number: seat for seat in seats}
    found = [
        Total(None, by_number[seat], sum(place.points for place in places.values()), places)
        for seat, places in own.items()
        if any(place.rank for place in places.values())
    ]
    ranked = [total._replace(rank=rank) for rank, total in _ranked(found, lambda t: -t.points)]
    counted = {total.seat.number for total in ranked}
    return ranked + [
        Total(None, seat, 0, own.get(seat.number, {}))
        for seat in seats
        if seat.number not in counted and (seat.state is SeatState.TAKEN or seat.number in own)
    ]


def most_hit(round_: Round, places: list[Place]) -> tuple[int, int] | None:
    """The mine that most players hit, and how many did."""
    hits = Counter(cell for place in places for cell in round_.layout.size.grid.unpack(place.hit))
    return hits.most_common(1)[0] if hits else None


def _time(game: StoredGame) -> int | None:
    ending = game.attempt.first_ending
    return ending.time_ms if ending and ending.won else None


def _in_team(seat: int, game: StoredGame) -> Place:
    opened, hit, last_cell = game.contributions[seat]
    share = opened / max(sum(each.opened for each in game.contributions.values()), 1)
    return Place(seat, None, round(2 * _HALF * share), share, _time(game), hit, last_cell)


def _points(place: Place, best_ms: int) -> int:
    """Half for the share of the board, and half for coming close to the winner's time."""
    if place.time_ms is None:
        return int(_HALF * place.share)
    return _HALF + _HALF * max(best_ms, 1) // max(place.time_ms, 1)


def _best_first(place: Place) -> tuple[float, ...]:
    return place.time_ms is None, place.time_ms or 0, -place.share, place.hit.bit_count()


def _ranked(
    things: Iterable[_Ranked], key: Callable[[_Ranked], Any]
) -> Iterator[tuple[int, _Ranked]]:
    """In order, each with its rank. Those that are level share one: 1, 1, 3."""
    first_at: dict[object, int] = {}
    for number, thing in enumerate(sorted(things, key=key), 1):
        yield first_at.setdefault(key(thing), number), thing

"""A round with one board for all: whose move was whose, and moves that crossed on their way."""

from collections.abc import Mapping

from webapp.engine import Action, Move
from webapp.engine.attempt import Attempt
from webapp.play.clicks import Batch, Click
from webapp.play.visit import Visit
from webapp.storage.records import Contribution, Progress, StoredGame
from webapp.storage.rooms import Place, Round

from .base import ClickFilter
from .crossing import Crossings
from .room import RoomMode, ranked

_NOBODY = ""  # the owner of the shared game, which must outlast any one player's data


class Coop(RoomMode):
    name = "co-op"
    seats = 10
    is_contest = False
    # Each player gets a copy of the game, with a result, when the round is settled.
    stores_result = False
    keeps_mistakes = False  # A mistake may have been a partner's.

    def board_of(self, round_: Round, seat: int | None) -> str | None:
        return round_.game_id(None)

    def owner_for(self, player: str) -> str:
        return _NOBODY

    def places(self, round_: Round, seats: list[int], games: Mapping[str, Progress]) -> list[Place]:
        """A point is a per cent of the cells that the team has opened."""
        if not (shared := games.get(round_.game_id(None))):
            return []
        by_all = max(sum(each.opened for each in shared.contributions.values()), 1)
        time_ms = shared.won_in_ms
        places = [
            Place(seat, None, round(100 * opened / by_all), opened / by_all, time_ms, hit, last)
            for seat, (opened, hit, last) in sorted(shared.contributions.items())
            if seat in seats
        ]
        places.sort(key=lambda place: -place.share)
        return [place._replace(rank=rank) for rank, place in ranked(places, lambda p: -p.points)]

    def is_done(self, finished: set[int], seated: set[int]) -> bool:
        return bool(finished)

    def poll_ms(self, players: int) -> int:
        return 250  # Polls bring a partner's moves, so they are frequent.

    def click_filter(self, visit: Visit, game: StoredGame, batch: Batch) -> ClickFilter:
        """Drop a move that would no longer do what was meant, since a partner has moved.

        A flag would take off the one that the partner has just set; a chord would trust that flag.
        """
        crossings = Crossings(visit, game, batch)

        def is_still_meant(attempt: Attempt, click: Click) -> bool:
            move = click.input
            if isinstance(move, Move) and move.action in (Action.FLAG, Action.MARK):
                return not crossings.missed_a_change(click, 1 << move.cell)
            return not crossings.is_stale_chord(attempt.position, click)

        return is_still_meant

    def after_turn(self, game: StoredGame, before: Attempt, batch: Batch) -> StoredGame:
        after = game.attempt
        if batch.seat is None or after.position is before.position:
            return game
        opened, hit, _ = game.contributions.get(batch.seat, Contribution())
        opened += (after.position.opened ^ before.position.opened).bit_count()
        own = Contribution(opened, hit | after.hit ^ before.hit, after.last_cell)
        return game._replace(contributions={**game.contributions, batch.seat: own})

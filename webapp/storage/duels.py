"""Duels, the recordings that they become, and the ratings that follow from them.

A duel is stored as a loss when it starts, and only its game's end can change that. So nothing has
to notice that a duel was left, and no crash or closed tab escapes one.
"""

import json
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, exists, func, select

from webapp.engine import Layout
from webapp.engine.duel import Pace, Point
from webapp.engine.rating import SETTLED_DEVIATION, Rating
from webapp.engine.snapshot import dump_layout, dumps, load_layout

from ._tables import duels, players, ratings, results
from .aliases import writing_as
from .database import Database, insert_if_absent

_MOST_BOARDS = 8
_NEAREST = 60  # recordings on each side of a strength, so that a search's cost has a bound


class Opponent(NamedTuple):
    """The recording of another player's `game`, or without one, a bot."""

    layout: Layout
    rating: float
    pace: Pace
    game: str | None = None


class StoredDuel(NamedTuple):
    """A duel. `pace` is the player's own, and is stored when their game ends."""

    game: str
    player: str
    starts_at: int
    opponent: Opponent
    before: Rating
    score: float = 0
    pace: Pace | None = None
    is_rated: bool = True

    @property
    def is_won(self) -> bool:
        """Whether the player was not beaten. A tie, which is to the millisecond, counts as won."""
        return self.score > 0

    @property
    def after(self) -> Rating:
        return self.before.after(self.opponent.rating, self.score) if self.is_rated else self.before


def _read_pace(text: str) -> Pace:
    return list(map(Point._make, json.loads(text)))


def _read(row: Row[*tuple[Any, ...]]) -> StoredDuel:
    pace, before = _read_pace(row.opponent_pace), Rating(row.rating_before, row.deviation_before)
    opponent = Opponent(load_layout(row.layout), row.opponent_rating, pace, row.opponent_game)
    own = _read_pace(row.pace) if row.pace else None
    return StoredDuel(
        row.game, row.player, row.starts_at, opponent, before, row.score, own, row.is_rated
    )


def load_duel(database: Database, game_id: str) -> StoredDuel | None:
    return next(map(_read, database.rows(select(duels).filter_by(game=game_id))), None)


def latest_duels(database: Database, player: str, limit: int) -> list[StoredDuel]:
    """Load the player's latest duels, the newest first."""
    query = select(duels).filter_by(player=player).order_by(duels.c.id.desc())
    return list(map(_read, database.rows(query.limit(limit))))


def name_behind(database: Database, game_id: str) -> str | None:
    """The name of a recording's player, for as long as they are listed and it is not hidden."""
    query = select(players.c.name).join(results, results.c.player == players.c.id)
    shown = results.c.game == game_id, players.c.is_listed, ~results.c.is_hidden
    return database.value(query.where(*shown)) or None


def recordings_near(database: Database, player: str, aim: float, reach: float) -> list[Opponent]:
    """Recordings of about that strength, each on another board that this player has never had."""
    own, by_board = duels.alias(), dict[str, Row[*tuple[Any, ...]]]()
    for low, high, order in (
        (aim, aim + reach, duels.c.strength),
        (aim - reach, aim, duels.c.strength.desc()),
    ):
        near = select(*duels.c["layout", "strength", "pace", "game"]).order_by(order)
        near = near.where(duels.c.strength >= low, duels.c.strength < high)
        each = near.limit(_NEAREST).subquery()
        is_known = exists().where(own.c.player == player, own.c.layout == each.c.layout)
        is_shown = exists().where(results.c.game == each.c.game, ~results.c.is_hidden)
        for row in database.rows(select(each).where(~is_known, is_shown)):
            by_board.setdefault(row.layout, row)
    found = sorted(by_board.values(), key=lambda row: abs(row.strength - aim))[:_MOST_BOARDS]
    return [Opponent(load_layout(r.layout), r.strength, _read_pace(r.pace), r.game) for r in found]


def add_duel(database: Database, player: str, game_id: str, at: int, opponent: Opponent) -> None:
    """Store a duel as lost, unless another request has stored one of this id."""
    with writing_as(database, player) as (connection, player):
        before = _locked_rating(connection, player)
        row = {"game": game_id, "player": player, "starts_at": at, "score": 0, "is_rated": True}
        row |= {"layout": dump_layout(opponent.layout), "opponent_game": opponent.game}
        row |= {"opponent_rating": opponent.rating, "opponent_pace": dumps(opponent.pace)}
        insert_if_absent(connection, duels, **row, **_as_before(before))
        _rate_from(connection, player, game_id)


def end_duel(database: Database, duel: StoredDuel, strength: float | None) -> None:
    """Store a duel's score and pace, once. With a `strength`, it can be an opponent."""
    with writing_as(database, duel.player) as (connection, player):
        _locked_rating(connection, player)
        ended = {"score": duel.score, "pace": dumps(duel.pace), "strength": strength}
        if connection.execute(duels.update().filter_by(game=duel.game, pace=None), ended).rowcount:
            connection.execute(results.update().filter_by(game=duel.game), {"won": duel.is_won})
            _rate_from(connection, player, duel.game)


def rate_merged(connection: Connection, player: str) -> None:
    """Rate two players' duels as one player's. Of two on the same board, only the first counts."""
    earlier = duels.alias()
    same = earlier.c.player == player, earlier.c.layout == duels.c.layout, earlier.c.id < duels.c.id
    repeated = duels.update().where(duels.c.player == player, exists().where(*same))
    connection.execute(repeated, {"is_rated": False, "strength": None})
    first = select(duels.c.game).filter_by(player=player).order_by(duels.c.id).limit(1)
    if game_id := connection.scalar(first):
        connection.execute(duels.update().filter_by(game=game_id), _as_before(Rating()))
        _rate_from(connection, player, game_id)


def _as_before(rating: Rating) -> dict[str, float]:
    return {"rating_before": rating.value, "deviation_before": rating.deviation}


def _locked_rating(connection: Connection, player: str) -> Rating:
    insert_if_absent(connection, ratings, player=player, **Rating()._asdict())
    own = select(*ratings.c[Rating._fields]).filter_by(player=player)
    return Rating(*connection.execute(own.with_for_update()).one())


def _rate_from(connection: Connection, player: str, game_id: str) -> None:
    """Work out the rating after that duel, and after any later ones."""
    since = connection.scalar(select(duels.c.id).filter_by(game=game_id))
    query = select(duels).where(duels.c.player == player, duels.c.id >= since)
    first, *later = connection.execute(query.order_by(duels.c.id))
    rating = _read(first).after
    for row in later:
        connection.execute(duels.update().filter_by(id=row.id), _as_before(rating))
        rating = _read(row)._replace(before=rating).after
    connection.execute(ratings.update().filter_by(player=player), rating._asdict())


class Ranked(NamedTuple):
    rank: int
    player: str
    name: str
    rating: float


def best_ratings(database: Database, player: str, limit: int) -> list[Ranked]:
    """The listed players with the best settled ratings, and this one wherever they stand."""
    rank = func.rank().over(order_by=func.round(ratings.c.value).desc()).label("rank")
    listed = select(rank, ratings.c.player, players.c.name, ratings.c.value)
    listed = listed.join(players, players.c.id == ratings.c.player)
    table = listed.where(players.c.is_listed, ratings.c.deviation < SETTLED_DEVIATION).subquery()
    is_shown: ColumnElement[bool] = (table.c.rank <= limit) | (table.c.player == player)
    return list(map(Ranked._make, database.rows(select(table).where(is_shown).order_by("rank"))))

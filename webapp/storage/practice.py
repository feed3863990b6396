"""How far a player is in each lesson and drill, and the mistakes that are left to solve."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import func, select

from ._tables import games, mistakes, practice, results
from .aliases import writing_as
from .database import Database, insert_if_absent
from .records import Task


class Record(NamedTuple):
    """A player's progress in one topic.

    Of the latest set, `in_set` positions are solved, `clean` of them at once, in `time_ms`.
    `has_slipped` says whether a move was stopped in the position that is in play.
    """

    solved: int = 0
    clean: int = 0
    time_ms: int = 0
    has_slipped: bool = False
    in_set: int = 0
    is_set_over: bool = False

    def for_next_position(self) -> "Record":
        """The record that the next position adds to: after a set's end, one with no score."""
        return Record(self.solved, has_slipped=self.has_slipped) if self.is_set_over else self


def load_records(database: Database, player: str) -> dict[str, Record]:
    query = select(*practice.c["topic", *Record._fields]).filter_by(player=player)
    return {topic: Record(*record) for topic, *record in database.rows(query)}


def load_record(database: Database, player: str, topic: str) -> Record:
    return load_records(database, player).get(topic, Record())


def save_record(database: Database, player: str, task: Task, record: Record) -> None:
    """Store the record, unless the task is solved already. A cleanly solved mistake goes."""
    with writing_as(database, player) as (connection, player):
        insert_if_absent(
            connection, practice, player=player, topic=task.topic, **Record()._asdict()
        )
        had_slipped = record.has_slipped
        is_solved = record.solved > task.number
        values = record._replace(has_slipped=had_slipped and not is_solved)._asdict()
        in_play = practice.update().filter_by(player=player, topic=task.topic, solved=task.number)
        is_new = connection.execute(in_play, values).rowcount
        if is_new and is_solved and task.source:
            game, turn = task.source
            again = mistakes.update().values(tries=mistakes.c.tries + 1)
            change = again if had_slipped else mistakes.delete()
            connection.execute(change.filter_by(game=game, turn=turn))


def add_mistakes(database: Database, game_id: str, player: str, turns: Iterable[int]) -> None:
    with writing_as(database, player) as (connection, player):
        for turn in turns:
            insert_if_absent(connection, mistakes, game=game_id, turn=turn, player=player, tries=0)


def next_mistake(database: Database, player: str) -> tuple[str, int] | None:
    """The game and turn of the player's least tried mistake, and of those the oldest."""
    query = select(*mistakes.c["game", "turn"]).filter_by(player=player)
    query = query.join(games).outerjoin(results)  # a failed puzzle has no result
    age = func.coalesce(results.c.ended_at, games.c.moved_at), results.c.id, games.c.id
    rows = database.rows(query.order_by(mistakes.c.tries, *age, mistakes.c.turn).limit(1))
    return (rows[0].game, rows[0].turn) if rows else None


def count_mistakes(database: Database, player: str) -> int:
    return int(database.value(select(func.count()).where(mistakes.c.player == player)))

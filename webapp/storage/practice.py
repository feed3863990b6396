"""How far a player is in each lesson and drill, and the mistakes that are left to solve."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Update, func, select

from ._tables import mistakes, practice
from .database import Database, insert_if_absent
from .records import Task


class Record(NamedTuple):
    """`clean` and `time_ms` are of the latest set. `has_slipped` is of the position in play."""

    solved: int = 0
    clean: int = 0
    time_ms: int = 0
    has_slipped: bool = False


def load_records(database: Database, player: str) -> dict[str, Record]:
    query = "SELECT topic, solved, clean, time_ms, has_slipped FROM practice WHERE player = ?"
    return {topic: Record(*record) for topic, *record in database.rows(query, player)}


def _while_in_play(player: str, task: Task) -> Update:
    return practice.update().filter_by(player=player, topic=task.topic, solved=task.number)


def save_record(database: Database, player: str, task: Task, record: Record) -> None:
    """Unless the task has been solved meanwhile. Solving a mistake cleanly removes it."""
    with database.writing() as connection:
        insert_if_absent(
            connection, practice, player=player, topic=task.topic, **Record()._asdict()
        )
        had_slipped = record.has_slipped
        is_solved = record.solved > task.number
        values = record._replace(has_slipped=had_slipped and not is_solved)._asdict()
        is_new = connection.execute(_while_in_play(player, task), values).rowcount
        if is_new and is_solved and task.source:
            game, turn = task.source
            again = mistakes.update().values(tries=mistakes.c.tries + 1)
            change = again if had_slipped else mistakes.delete()
            connection.execute(change.filter_by(game=game, turn=turn))


def add_mistakes(database: Database, game_id: str, player: str, turns: Iterable[int]) -> None:
    with database.writing() as connection:
        for turn in turns:
            insert_if_absent(connection, mistakes, game=game_id, turn=turn, player=player, tries=0)


def next_mistake(database: Database, player: str) -> tuple[str, int] | None:
    query = "SELECT game, turn FROM mistakes WHERE player = ? ORDER BY tries LIMIT 1"
    return next(((game, turn) for game, turn in database.rows(query, player)), None)


def count_mistakes(database: Database, player: str) -> int:
    with database.reading() as connection:
        return connection.scalar(select(func.count()).where(mistakes.c.player == player)) or 0

"""Making two players one."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import inf

from sqlalchemy import Column, ColumnElement, Connection, exists, func, or_, select

from webapp.engine.turns import Command

from ._tables import (
    LEVEL_COLUMNS,
    PLAYER_COLUMNS,
    aliases,
    games,
    moves,
    players,
    practice,
    results,
    server,
    tallies,
    tries,
)
from .bests import rebuild_bests
from .database import Database, insert_if_absent
from .duels import rate_merged
from .games import GAMES, read_game
from .players import take_name_off_tables
from .records import Origin, StoredGame, Totals
from .seats import pass_rooms_on
from .tries import rate_tries_anew

_LEFTOVERS_MERGED = "leftovers_merged"

# The totals of a level's games, which come in the order in which they ended.
Recount = Callable[[Iterable[StoredGame]], Totals]


def merge(connection: Connection, old: str, new: str, recount: Recount) -> None:
    """Give `new` all that is `old`'s. The transaction must be the only one."""
    _keep_one_first_attempt(connection, old, new)
    _keep_one_name(connection, old, new)
    _keep_further_practice(connection, old, new)
    _keep_earlier_tries(connection, old, new)
    _keep_one_copy(connection, old, new)
    levels = select(*tallies.c[LEVEL_COLUMNS])
    levels_of_both = connection.execute(levels.where(_clash(tallies.c.player, old, new))).all()
    pass_rooms_on(connection, old, new)
    for column in PLAYER_COLUMNS:
        if column.primary_key:  # of two rows for one thing, the new player's stays
            connection.execute(column.table.delete().where(_clash(column, old, new)))
        connection.execute(column.table.update().where(column == old), {column.name: new})
    for level in levels_of_both:
        own = {"player": new, **level._asdict()}
        ended = GAMES.join(results).where(*(results.c[name] == own[name] for name in own))
        totals = recount(map(read_game, connection.execute(ended.order_by(results.c.id))))
        connection.execute(tallies.update().filter_by(**own), totals._asdict())
    rebuild_bests(connection, new)
    rate_merged(connection, new)
    rate_tries_anew(connection, new)
    insert_if_absent(connection, aliases, id=old, player=new)


def merge_leftovers(database: Database, recount: Recount) -> None:
    """Merge the rows that version 2 stored under a player's id after that had become an alias.

    This reads every table, so the database notes that it has been done.
    """
    if database.rows(select(server).filter_by(name=_LEFTOVERS_MERGED)):
        return
    has_rows = or_(*(exists().where(column == aliases.c.id) for column in PLAYER_COLUMNS))
    for old, new in database.rows(select(aliases).where(has_rows)):
        with database.writing(alone=True) as connection:
            merge(connection, old, new, recount)
    with database.writing() as connection:
        insert_if_absent(connection, server, name=_LEFTOVERS_MERGED, value="")


def _clash(player: Column[str], old: str, new: str) -> ColumnElement[bool]:
    """The condition for those of `old`'s rows that would have the key of one of `new`'s."""
    twin = player.table.alias()
    same = (twin.c[each.name] == each for each in player.table.primary_key if each is not player)
    return (player == old) & exists().where(twin.c[player.name] == new, *same)


def _keep_one_first_attempt(connection: Connection, old: str, new: str) -> None:
    """Turn a first attempt into a retry if the other device was ahead of it on those mines.

    Of two first attempts, the one that ended first is ahead. Any other game is ahead if it began
    first, since its player already knew the board.
    """
    mines_of = select(games.c.mines_key).filter_by
    both = games.c.mines_key.in_(mines_of(player=old).intersect(mines_of(player=new)))
    began = select(func.min(moves.c.received_at)).where(moves.c.game == games.c.id)
    query = select(*games.c["id", "player", "mines_key", "is_first"], results.c.ended_at)
    query = query.outerjoin(results).where(games.c.player.in_((old, new)), both)
    on_mines = defaultdict(list)
    for game in connection.execute(query.order_by(began.scalar_subquery(), games.c.id)):
        on_mines[game.mines_key].append(game)
    for as_begun in on_mines.values():
        firsts = [game for game in as_begun if game.is_first]
        counted = min(firsts, key=lambda game: game.ended_at or inf, default=None)
        for game in firsts:
            earlier = as_begun[: as_begun.index(game)]
            was_known = any(each.player != game.player and not each.is_first for each in earlier)
            if was_known or game != counted:
                retry = {"is_first": False, "origin": Origin.RETRY}
                connection.execute(games.update().filter_by(id=game.id), retry)
                result = results.update().filter_by(game=game.id, kind=Origin.GIVEN)
                connection.execute(result, {"table_order": None, "kind": Origin.RETRY})


def _keep_one_name(connection: Connection, old: str, new: str) -> None:
    """Keep a listed player in Best times, under the name that they chose to show there."""
    both = connection.execute(select(players).where(players.c.id.in_((old, new)))).all()
    if len(both) == 2:
        dropped, kept = sorted(both, key=lambda player: (player.is_listed, player.id == new))
        connection.execute(players.delete().filter_by(id=dropped.id))
        if dropped.name != kept.name:
            take_name_off_tables(connection, dropped.id)


def _keep_one_copy(connection: Connection, old: str, new: str) -> None:
    """Keep a finished game that both players shared in a room in the history once."""
    twin = games.alias()
    same = exists().where(
        twin.c.player == new, twin.c.round == games.c.round, twin.c.snapshot == games.c.snapshot
    )
    connection.execute(games.delete().where(games.c.player == old, ~games.c.is_unfinished, same))


def _keep_further_practice(connection: Connection, old: str, new: str) -> None:
    topics = select(practice.c.topic).where(_clash(practice.c.player, old, new))
    for topic in connection.scalars(topics).all():
        either = select(practice.c.player).where(practice.c.player.in_((old, new)))
        behind = connection.scalar(either.filter_by(topic=topic).order_by(practice.c.solved))
        connection.execute(practice.delete().filter_by(player=behind, topic=topic))


def _keep_earlier_tries(connection: Connection, old: str, new: str) -> None:
    """Of two tries at a puzzle, keep the one that ended first. A hint before then unrates it."""
    clashing = select(tries.c.puzzle).where(_clash(tries.c.player, old, new))
    for puzzle in connection.scalars(clashing).all():
        both = select(tries).where(tries.c.player.in_((old, new)), tries.c.puzzle == puzzle)
        kept, other = connection.execute(both.order_by(tries.c.is_solved.is_(None), tries.c.at))
        connection.execute(tries.delete().filter_by(player=other.player, puzzle=puzzle))
        hints = moves.c.game == other.game, moves.c.step == Command.HINT
        hinted_at = connection.scalar(select(func.min(moves.c.received_at)).where(*hints)) or 0
        if not other.is_rated and (kept.is_solved is None or hinted_at <= kept.at):
            own = tries.update().filter_by(player=kept.player, puzzle=puzzle)
            connection.execute(own, {"is_rated": False})

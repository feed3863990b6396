"""Which puzzle a player gets, and how their try stands."""

from functools import partial
from typing import NamedTuple

from webapp.course.puzzles import Listed, from_stock, made_anew, stock, within_reach
from webapp.play.jobs import logs
from webapp.play.modes import mode_of
from webapp.play.modes.puzzle import Puzzle, puzzle_of
from webapp.play.player.rating import rated, rating_after
from webapp.play.refusals import NoPuzzle
from webapp.play.visit import Visit
from webapp.solver.facts import Facts
from webapp.solver.puzzles import Theme
from webapp.solver.reviewing.stored import from_json
from webapp.storage.games import load_game
from webapp.storage.records import StoredGame, Task, id_from
from webapp.storage.tries import Try, line_of, load_tries

_BELOW_THE_PLAYER = 125  # so that they solve two in three


class TryState(NamedTuple):
    """The player's `rating`, and once the try is over, the puzzle and what it did to the rating.

    `change` is None for an unrated try. `proof` is of a cell that a failed try missed.
    """

    puzzle_id: str
    rating: int
    ended: Listed | None = None
    change: int | None = None
    proof: Facts | None = None


def next_puzzle(visit: Visit, theme: Theme | None) -> StoredGame:
    """The try that the player has begun, whatever its theme, or else a new puzzle.

    That is stored with its first move. Until then each request chooses the same one again.
    """
    tries = load_tries(visit.database, visit.player)
    if begun := next((each for each in tries if each.is_solved is None), None):
        game = _game(visit, Listed.parse(begun.line), tries)
        if not game.attempt.status.is_over:
            return game
        mode_of(game).after_save(visit, game)  # a crash has kept it from being counted
        return next_puzzle(visit, theme)
    return _game(visit, _choose(visit, theme, tries), tries)


def named(visit: Visit, puzzle_id: str, theme: Theme | None) -> StoredGame:
    """The player's try at the puzzle of an address."""
    tries, puzzle = load_tries(visit.database, visit.player), stock().get(puzzle_id)
    if puzzle is None:
        line = line_of(visit.database, puzzle_id) if puzzle_id.isalnum() else None
        puzzle = Listed.parse(line) if line else _choose(visit, theme, tries)
    if puzzle.id != puzzle_id:
        raise NoPuzzle
    return _game(visit, puzzle, tries)


def _choose(visit: Visit, theme: Theme | None, tries: list[Try]) -> Listed:
    rating = within_reach(theme, rating_after(list(rated(tries))) - _BELOW_THE_PLAYER)
    secret = id_from(visit.secret, visit.player, len(tries), theme)
    rng = visit.chance.repeatable(secret, f"puzzle {len(tries)} {theme}")
    found = from_stock(theme, rating, {each.puzzle for each in tries}, rng)
    return found or visit.work(partial(made_anew, theme, rating, rng), is_long=True)


def _game(visit: Visit, puzzle: Listed, tries: list[Try]) -> StoredGame:
    earlier = (each.game for each in tries if each.puzzle == puzzle.id)
    game_id = next(earlier, id_from(visit.player, puzzle.id))
    if game := load_game(visit.database, game_id):
        return game
    attempt, log = logs.set_up(puzzle.exercise(), visit.now)
    attempt, task = attempt._replace(last_cell=None), Task(str(puzzle), 0)
    return StoredGame(game_id, visit.player, Puzzle.name, attempt, task=task, prologue=log)


def state_of(visit: Visit, game: StoredGame) -> TryState | None:
    if game.mode != Puzzle.name:
        return None
    puzzle, history = puzzle_of(game), list(rated(load_tries(visit.database, visit.player)))
    state = TryState(puzzle.id, rating_after(history))
    if not game.attempt.status.is_over:
        return state
    # A pruned board comes back under its id, and is then played for nothing.
    ending = game.attempt.first_ending
    own = (
        each for each in history if ending and (each.game, each.at) == (game.id, ending.ended_at)
    )
    changes = (round(each.after.value) - round(each.before.value) for each in own)
    proof = from_json(Facts, game.hint) if game.hint else None
    return state._replace(ended=puzzle, change=next(changes, None), proof=proof)

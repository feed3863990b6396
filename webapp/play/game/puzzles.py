"""Which puzzle a player gets, and how their try stands."""

from typing import NamedTuple

from webapp.course.puzzles import Listed, choose, stock
from webapp.play.jobs import logs
from webapp.play.modes import mode_of
from webapp.play.modes.puzzle import Puzzle, puzzle_of
from webapp.play.refusals import NoPuzzle, NoPuzzleLeft
from webapp.play.visit import Visit
from webapp.solver.facts import Facts
from webapp.solver.puzzles import Theme
from webapp.solver.reviewing.stored import from_json
from webapp.storage import tries
from webapp.storage.games import load_game
from webapp.storage.records import StoredGame, Task, id_from
from webapp.storage.tries import Try

# Puzzles are this much easier than the player's rating, so that they solve two in three.
_BELOW_THE_PLAYER = 125
_RECENT = 2


class TryState(NamedTuple):
    """A puzzle, the player's `rating`, and their try if it is `counted` and has ended in this game.

    A failed try has `facts`: of its last unproved click, or once that is asked for, its answer.
    """

    puzzle: Listed
    rating: int
    is_finished: bool  # no cell is left to open
    counted: Try | None = None
    facts: Facts | None = None


def next_puzzle(visit: Visit, theme: Theme | None) -> StoredGame:
    """Return the try that the player has begun, whatever its theme, or else a new puzzle.

    A new puzzle is stored with its first move. Until then each request chooses the same one again.
    """
    if begun := tries.try_under_way(visit.database, visit.player):
        game = _game(visit, Listed.parse(begun.line), begun)
        if not game.attempt.shown_status.is_over:
            return game
        mode_of(game).after_save(visit, game)  # It ended just before a crash, so count it now.
        return next_puzzle(visit, theme)
    return _game(visit, _choose(visit, theme), None)


def named(visit: Visit, puzzle_id: str) -> StoredGame:
    """Return the player's try at the puzzle of an address."""
    puzzle = stock().get(puzzle_id)
    if puzzle is None:  # version 3 made puzzles past its stock, and those live in their tries
        if not (found := puzzle_id.isalnum() and tries.anyones_try(visit.database, puzzle_id)):
            raise NoPuzzle
        puzzle = Listed.parse(found.line)
    return _game(visit, puzzle, tries.load_try(visit.database, visit.player, puzzle_id))


def _choose(visit: Visit, theme: Theme | None) -> Listed:
    tried = tries.tried_puzzles(visit.database, visit.player)
    latest = tries.latest_tries(visit.database, visit.player, _RECENT)
    recent = {Listed.parse(each.line).theme for each in latest}
    rating = visit.once(tries.load_rating, visit.player).shown - _BELOW_THE_PLAYER
    secret = id_from(visit.secret, visit.player, len(tried), theme)
    rng = visit.chance.repeatable(secret, f"puzzle {len(tried)} {theme}")
    if (puzzle := choose(theme, rating, tried, recent, rng)) is None:
        raise NoPuzzleLeft
    return puzzle


def _game(visit: Visit, puzzle: Listed, earlier: Try | None) -> StoredGame:
    game_id = earlier.game if earlier else id_from(visit.player, puzzle.id)
    if game := load_game(visit.database, game_id):
        return game
    attempt, log = logs.set_up(puzzle.exercise(), visit.now)
    attempt, task = attempt._replace(last_cell=None), Task(str(puzzle), 0)
    return StoredGame(game_id, visit.player, Puzzle.name, attempt, task=task, setup_log=log)


def state_of(visit: Visit, game: StoredGame) -> TryState:
    puzzle, attempt = puzzle_of(game), game.attempt
    rating = visit.once(tries.load_rating, visit.player).shown
    state = TryState(puzzle, rating, attempt.status.is_over)
    if not attempt.shown_status.is_over:
        return state
    own = tries.load_try(visit.database, visit.player, puzzle.id)
    # If the game was pruned, it begins again under the same id, but no longer counts.
    is_counted = own and own.before and own.game == game.id and own.at >= attempt.began_at
    facts = from_json(Facts, game.hint) if game.hint else None
    return state._replace(counted=own if is_counted else None, facts=facts)

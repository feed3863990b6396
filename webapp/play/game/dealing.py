"""Laying the board that was asked for, and naming its difficulty."""

from dataclasses import replace
from functools import partial

from webapp.engine import Layout, Size, lay_mines
from webapp.play.refusals import NoFairBoard
from webapp.play.visit import SOLVER_SECONDS, Visit
from webapp.solver import Difficulty, NoBoardError, generate
from webapp.solver.grading import grade
from webapp.storage.records import Deal, Origin, StoredGame

DIFFICULTIES = tuple(map(str, Difficulty))

_GRADING_SECONDS = 0.05  # a standard level takes 3 ms at most


def deal_board(visit: Visit, deal: Deal, size: Size, start: int) -> Layout:
    """Lay the mines around a first click. On a board that a test chose, it may hit a mine."""
    if chosen := visit.chance.take_chosen_board(size):
        return replace(chosen, start=start if chosen.safe >> start & 1 else None)
    return _lay(visit, deal, size, start, "game")


def deal_with_start(visit: Visit, deal: Deal, size: Size, purpose: str = "round") -> Layout:
    """Lay a board that several players will begin at the same safe cell."""
    chosen = visit.chance.take_chosen_board(size)
    if not (chosen and chosen.safe):
        return _lay(visit, deal, size, size.centre, purpose)
    starts = (chosen.start, size.centre, chosen.safe.bit_length() - 1)
    return replace(chosen, start=next(c for c in starts if c is not None and chosen.safe >> c & 1))


def _lay(visit: Visit, deal: Deal, size: Size, start: int, purpose: str) -> Layout:
    rng = visit.chance.fresh(purpose)
    if not deal.no_guess:
        return lay_mines(size, start, rng)
    search = partial(generate, size, rng, start=start, seconds=SOLVER_SECONDS)
    try:
        return visit.work(partial(search, no_guess=True, difficulty=deal.difficulty or None))
    except NoBoardError as error:
        offers = []
        if error.fewer_mines:
            offers.append((Size(size.width, size.height, error.fewer_mines), deal))
        if error.other_difficulty:
            offers.append((size, deal._replace(difficulty=error.other_difficulty)))
        raise NoFairBoard(deal, offers) from None


def difficulty_of(game: StoredGame) -> str:
    """Grade a finished game's board.

    The grade is empty if the board needs a guess, has no start, or was laid purely at random.
    """
    layout, (no_guess, asked, _) = game.attempt.position.layout, game.deal
    is_by_chance = game.origin is Origin.RANDOM and not no_guess
    if asked or is_by_chance or layout is None or layout.start is None:
        return asked
    return grade(layout, seconds=_GRADING_SECONDS).difficulty or ""

"""Whether puzzles are true, fairly rated and quick to come: python -m benchmarks.puzzles"""

import re
import time
from collections import defaultdict
from random import Random
from statistics import correlation, mean, median, quantiles
from tempfile import TemporaryDirectory

from tests.course.plain_checker import check
from tests.visitor import Visitor
from webapp.course.puzzles import stock
from webapp.engine import Action, Move
from webapp.solver import analyse
from webapp.web import create_app

PLAYERS, SETTLING, TRIES = 8, 30, 80


def checked(rng):
    chosen = rng.sample(list(stock().values()), 2000)
    work, bands = [check(str(puzzle)) for puzzle in chosen], defaultdict(list)
    for puzzle, own in zip(chosen, work, strict=True):
        bands[puzzle.rating // 300 * 300].append(own)
    alike = correlation([own**0.5 for own in work], [puzzle.rating for puzzle in chosen])
    print(f"2,000 puzzles are true; rating and root of the checker's work correlate at {alike:.2f}")
    print("mean work:", *(f"{band}+: {mean(own):.1f};" for band, own in sorted(bands.items())))


def timed(visitor, path):
    began = time.perf_counter()
    tab = visitor.open(path)
    return tab, 1000 * (time.perf_counter() - began)


def tries(app, strength, rng):
    """Each try's rating beforehand, result, and milliseconds for its page and for a lesson's."""
    visitor = Visitor(app)
    for _ in range(TRIES):
        (tab, taken), (_, lesson) = timed(visitor, "/puzzles"), timed(visitor, "/learn/1-2")
        puzzle = stock()[tab.action.rsplit("/", 1)[1]]
        is_solved = rng.random() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400))
        cells = puzzle.exercise().layout.size.grid.unpack
        if is_solved:
            tab.send(*(f"r{cell}" for cell in in_proved_order(puzzle)))
        else:
            tab.send(f"r{cells(puzzle.cells('*'))[0]}")
        yield int(re.search('id="rating"[^>]*>([0-9]+)', tab.html)[1]), is_solved, taken, lesson


def in_proved_order(puzzle):
    game = puzzle.exercise().position
    while puzzle.cells("o") & ~game.opened:
        cell = analyse(game.view()).probabilities.index(0)
        game = game.play(Move(Action.REVEAL, cell))
        yield cell


def simulated(app, strength, rng):
    players = [list(tries(app, strength, rng)) for _ in range(PLAYERS)]
    ratings = [own[SETTLING][0] for own in players]
    solved = mean(each[1] for own in players for each in own[SETTLING:])
    *_, pages, lessons = zip(*(each for own in players for each in own), strict=True)
    slow, usual = quantiles(pages, n=20)[-1], median(lessons)
    print(
        f"strength {strength}: rated {min(ratings)} to {max(ratings)} after {SETTLING},"
        f" then solves {solved:.0%}; p95 of the next puzzle / a lesson's median:"
        f" {slow:.1f} / {usual:.1f} ms = {slow / usual:.2f}"
    )


def main():
    rng = Random(1)
    checked(rng)
    with TemporaryDirectory() as folder:
        app = create_app({"DATA_DIR": folder, "RATELIMIT_ENABLED": False})
        for strength in 1000, 1550, 2100:
            simulated(app, strength, rng)


if __name__ == "__main__":
    main()

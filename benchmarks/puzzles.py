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
from webapp.storage.games import load_game
from webapp.storage.tries import Try, save_try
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


def puzzle_on(tab):
    return stock()[tab.action.rsplit("/", 1)[1]]


def timed(visitor, path):
    began = time.perf_counter()
    tab = visitor.open(path)
    return tab, 1000 * (time.perf_counter() - began)


def tries(app, strength, rng):
    """Each try's rating beforehand, result, and milliseconds for its page and for a lesson's."""
    visitor = Visitor(app)
    for _ in range(TRIES):
        (tab, taken), (_, lesson) = timed(visitor, "/puzzles"), timed(visitor, "/learn/1-2")
        puzzle = puzzle_on(tab)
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


def after_many_tries(app, rng):
    """Time the next puzzle and a flag for a player of 3,000 tries, and for a new one, in turns."""
    database, veteran = app.extensions["database"], Visitor(app)
    tab = veteran.open("/puzzles")
    tried = [puzzle_on(tab), *rng.sample(list(stock().values()), 3000)]
    tab.send("hint")  # which stores a game, and so tells who the player is
    player = load_game(database, tab.id).player
    for at, puzzle in enumerate(tried):
        save_try(database, player, Try(puzzle.id, str(puzzle), "", True, rng.random() < 0.5, at))
    visitors, took = (Visitor(app), veteran), defaultdict(list)
    for _ in range(100):
        for visitor in visitors:
            took["the next puzzle", visitor].append(timed(visitor, "/puzzles")[1])
    tabs = [visitor.open("/puzzles") for visitor in visitors]
    for tab, puzzle in [(tab, puzzle_on(tab)) for tab in tabs] * 100:
        began = time.perf_counter()
        tab.send(f"f{puzzle.cells('o').bit_length() - 1}")
        took["a flag", tab.visitor].append(1000 * (time.perf_counter() - began))
    for name in ("the next puzzle", "a flag"):
        new, old = (median(took[name, visitor]) for visitor in visitors)
        print(f"{name} after 3,000 tries / none: {old:.1f} / {new:.1f} ms = {old / new:.2f}")


def main():
    rng = Random(1)
    checked(rng)
    with TemporaryDirectory() as folder:
        app = create_app({"DATA_DIR": folder, "RATELIMIT_ENABLED": False})
        for strength in 1000, 1550, 2100:
            simulated(app, strength, rng)
        after_many_tries(app, rng)


if __name__ == "__main__":
    main()

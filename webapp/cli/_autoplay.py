import json
import os
from collections.abc import Iterable, Iterator
from math import sqrt
from random import Random
from statistics import NormalDist
from time import perf_counter

import click
from click.core import ParameterSource

from webapp.engine import Layout, Size, lay_mines
from webapp.formats import FormatError, read_board, read_size, text_lines
from webapp.formats.wording import reason
from webapp.solver import autoplay

from ._batch import progress, seed_option
from ._input import read_file


@click.command("autoplay")
@click.argument("size", required=False)
@click.option("--boards", metavar="FILE", help="Play these links or Tatham IDs, one a line.")
@click.option("--games", type=click.IntRange(1), default=100, help="How many.  [default: 100]")
@click.option(
    "--first-click",
    type=click.Choice(["safe", "opening"], case_sensitive=False),
    default="safe",
    show_default=True,
    help="A safe corner, or an opening at (3,3) counted from 0.",
)
@seed_option
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: one a core]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    size: str | None,
    boards: str | None,
    games: int,
    first_click: str,
    seed: int | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Let the solver play, and print how often it wins.

    SIZE is WIDTHxHEIGHT/MINES, such as 30x16/99. --boards takes its place.
    """
    layouts: Iterable[Layout]
    if size is not None and boards is None:
        layouts = _deal(read_size(size), games, Random(seed), opening=first_click == "opening")
    elif size is None and boards is not None:
        _refuse_with_boards("games", "first_click")
        layouts = _read_boards(boards)
        games = len(layouts)
    else:
        raise click.UsageError("give either a size, such as 30x16/99, or --boards FILE")
    began, cores = perf_counter(), os.cpu_count() or 1
    won = sum(progress(autoplay(layouts, jobs=min(jobs or cores, cores, games)), games, "game"))
    _report(games, won, perf_counter() - began, as_json)


def _deal(size: Size, games: int, rng: Random, *, opening: bool) -> Iterator[Layout]:
    start = min(3, size.height // 2) * size.width + min(3, size.width // 2) if opening else 0
    return (lay_mines(size, start, rng, opening=opening) for _ in range(games))


def _refuse_with_boards(*options: str) -> None:
    for option in options:
        if click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT:
            raise click.UsageError(
                f"--{option.replace('_', '-')} does not go with --boards,"
                " which plays each board once from its own start"
            )


def _read_boards(path: str) -> list[Layout]:
    layouts = []
    for number, line in text_lines(read_file(path)):
        if not line.startswith("#"):
            try:
                layouts.append(read_board(line))
            except FormatError as error:
                cause = reason(error)
                raise FormatError(f"line {number}: {cause} (--boards takes one a line)") from None
    if not layouts:
        raise FormatError("the list of boards is empty")
    return layouts


def _report(games: int, won: int, seconds: float, as_json: bool) -> None:
    low, high = _wilson_interval(won, games)
    if as_json:
        facts = {"games": games, "won": won, "seconds": round(seconds, 3)}
        click.echo(json.dumps({**facts, "win_rate": won / games, "interval": [low, high]}))
    else:
        click.echo(
            f"Won {won:,} of {games:,} in {seconds:.1f} s:"
            f" {won / games:.1%} (95% interval {low:.1%} to {high:.1%})"
        )


def _wilson_interval(won: int, games: int) -> tuple[float, float]:
    """Unlike the normal approximation, this holds for few games and near 0% or 100%."""
    z = NormalDist().inv_cdf(0.975)
    margin = z * sqrt(won * (games - won) / games + z * z / 4)
    low, high = ((won + z * z / 2 + side) / (games + z * z) for side in (-margin, margin))
    return low if won else 0.0, high if won < games else 1.0

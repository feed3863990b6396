import json
import os
from collections.abc import Iterable, Iterator
from itertools import tee
from random import Random
from time import perf_counter

import click
from click.core import ParameterSource

from webapp.engine import Layout, Size, lay_mines
from webapp.formats import FormatError, read_board, read_size, text_lines
from webapp.formats.wording import reason
from webapp.solver import autoplay

from ._batch import progress, seed_option
from ._bot import bot_plays
from ._class_folder import find_bots
from ._input import read_file
from ._ranking import BotScore, as_csv, as_table, play_bots, ranked
from ._win_rates import Run, comparison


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
@click.option(
    "--bot",
    type=click.Path(exists=True, dir_okay=False),
    metavar="FILE.py",
    multiple=True,
    help="Play with this file's choose_cells(view) or MinesweeperAI. It runs with your rights.",
)
@click.option(
    "--bots",
    type=click.Path(exists=True, file_okay=False),
    metavar="FOLDER",
    multiple=True,
    help="Rank every bot in this folder on the same boards. They run with your rights.",
)
@click.option("--compare", is_flag=True, help="Let the solver play the bot's boards too.")
@click.option(
    "--move-seconds",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=5,
    help="The time that the bot has for a move.  [default: 5]",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--csv", metavar="FILE", help="Write the ranking of several bots to this file.")
def command(
    size: str | None,
    boards: str | None,
    games: int,
    first_click: str,
    seed: int | None,
    jobs: int | None,
    bot: tuple[str, ...],
    bots: tuple[str, ...],
    compare: bool,
    move_seconds: float,
    as_json: bool,
    csv: str | None,
) -> None:
    """Let the solver, your own bot or a class's bots play, and count the wins.

    SIZE is WIDTHxHEIGHT/MINES, such as 30x16/99. --boards takes its place.
    """
    is_ranking = bool(bots or bot[1:])
    if not (bot or bots):
        _refuse("needs --bot or --bots", "compare", "move_seconds")
    if not is_ranking:
        _refuse("needs --bots", "csv")
    if csv == "-" and as_json:
        raise click.UsageError("--json and --csv cannot both go to standard output")
    layouts: Iterable[Layout]
    if size is not None and boards is None:
        layouts = _deal(read_size(size), games, Random(seed), opening=first_click == "opening")
    elif size is None and boards is not None:
        why = "does not go with --boards, which plays each board once from its own start"
        _refuse(why, "games", "first_click")
        layouts = _read_boards(boards)
        games = len(layouts)
    else:
        raise click.UsageError("give either a size, such as 30x16/99, or --boards FILE")
    cores = os.cpu_count() or 1
    jobs = min(jobs or cores, cores)
    if is_ranking:
        entries, layouts = find_bots(bot, bots), list(layouts)
        if csv:  # Open the file now, so that one that cannot be written fails before the games.
            click.open_file(csv, "ab").close()
        scores = play_bots(entries, layouts, jobs=jobs, move_seconds=move_seconds)
        if compare:
            won = sum(_run(autoplay(layouts, jobs=jobs), games).wins)
            scores.append(BotScore("(the solver)", games, won))
        _report(ranked(scores), csv, as_json=as_json)
        return
    jobs = min(jobs, games)
    if not bot:
        run = _run(autoplay(layouts, jobs=jobs), games)
    else:
        layouts, again = tee(layouts) if compare else (layouts, ())
        run = _run(bot_plays(bot[0], layouts, jobs=jobs, move_seconds=move_seconds), games)
        if compare:
            click.echo(comparison(run, _run(autoplay(again, jobs=jobs), games), as_json=as_json))
            return
    click.echo(json.dumps(run.figures()) if as_json else run)


def _report(rows: list[BotScore], csv: str | None, *, as_json: bool) -> None:
    if csv != "-":
        click.echo(json.dumps([row._asdict() for row in rows]) if as_json else as_table(rows))
    if csv:
        with click.open_file(csv, "wb") as file:
            file.write(as_csv(rows))


def _run(wins: Iterable[bool], games: int) -> Run:
    began = perf_counter()
    return Run(list(progress(wins, games, "game")), perf_counter() - began)


def _deal(size: Size, games: int, rng: Random, *, opening: bool) -> Iterator[Layout]:
    start = min(3, size.height // 2) * size.width + min(3, size.width // 2) if opening else 0
    return (lay_mines(size, start, rng, opening=opening) for _ in range(games))


def _refuse(why: str, *options: str) -> None:
    for option in options:
        if click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--{option.replace('_', '-')} {why}")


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

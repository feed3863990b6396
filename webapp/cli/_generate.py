import sys
from random import Random

import click

from webapp.formats import read_size, write_link, write_tatham
from webapp.solver import Difficulty, generate

from ._batch import progress, seed_option
from ._input import base_url_option


@click.command("generate")
@click.argument("size")
@click.option("--no-guess", is_flag=True, help="Make boards that logic alone clears.")
@click.option(
    "--difficulty",
    type=click.Choice([difficulty.value for difficulty in Difficulty], case_sensitive=False),
    help="The hardest logic that each board needs. Implies --no-guess.",
)
@click.option("--count", type=click.IntRange(1), default=1, help="How many boards.  [default: 1]")
@seed_option
@click.option(
    "--to",
    type=click.Choice(["link", "tatham"], case_sensitive=False),
    default="link",
    show_default=True,
    help="The format to write.",
)
@base_url_option
def command(
    size: str,
    no_guess: bool,
    difficulty: str | None,
    count: int,
    seed: int | None,
    to: str,
    base_url: str,
) -> None:
    """Print new boards, one a line, that start at the centre.

    SIZE is WIDTHxHEIGHT/MINES, such as 30x16/99.
    """
    wanted, rng = read_size(size), Random(seed)
    # Boards that scroll past show the progress themselves, and would tear the bar.
    for _ in progress(range(count), count, "board", hide=sys.stdout.isatty()):
        layout = generate(wanted, rng, no_guess=no_guess, difficulty=difficulty)
        click.echo(write_link(layout, base_url) if to == "link" else write_tatham(layout))

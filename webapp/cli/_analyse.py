import json

import click

from webapp.formats import read_position
from webapp.language import chance
from webapp.solver import analyse

from ._input import read_file, warn


@click.command("analyse")
@click.argument("position")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(position: str, as_json: bool) -> None:
    """Print the chance of a mine in every covered cell.

    POSITION is a .mine file, or '-' for standard input: a line such as 30x16x99, then the rows,
    with a digit for an open cell, H or ? for a covered one and F for a flag, which counts as one.
    """
    view = read_position(read_file(position), warn=warn)
    analysis, width = analyse(view), view.size.width
    starts = range(0, view.size.area, width)
    if as_json:
        rows = [analysis.probabilities[first : first + width] for first in starts]
        click.echo(json.dumps({"probabilities": rows, "exact": analysis.exact}))
        return
    labels = list(map(_label, view.cells, analysis.probabilities))
    for first in starts:
        click.echo(" ".join(f"{label:>4}" for label in labels[first : first + width]))
    click.echo(
        "The chances are exact."
        if analysis.exact
        else "Too hard to count in time: the percentages are estimates; safe and mine are proved."
    )


def _label(symbol: str, value: float | None) -> str:
    if value is None:
        return "." if symbol == "0" else symbol
    if value in (0, 1):
        return "mine" if value else "safe"
    return chance(value)

import json

import click

from ._input import read_board_argument


@click.command("inspect")
@click.argument("board")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(board: str, as_json: bool) -> None:
    """Print a board's size, mines, 3BV and start cell.

    BOARD is a file, '-' for standard input, a link, a link's code or a Tatham ID.
    """
    layout = read_board_argument(board)
    width, height, mines = layout.width, layout.height, layout.size.mines
    start = None if layout.start is None else divmod(layout.start, width)[::-1]
    if as_json:
        facts = {"width": width, "height": height, "mines": mines, "3bv": layout.three_bv()}
        click.echo(json.dumps({**facts, "start": start}))
        return
    click.echo(f"Size:  {width}x{height}\nMines: {mines}\n3BV:   {layout.three_bv()}")
    place = "column {}, row {} (from 0 at the top left)".format(*start) if start else "none"
    click.echo(f"Start: {place}")

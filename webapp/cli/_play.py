import click

from webapp.engine import Game, Status, View
from webapp.formats import FormatError, read_script

from ._input import open_file, warn_if_regular

_VERDICTS = {Status.WON: b"WON\n", Status.LOST: b"LOST\n"}


@click.command("play")
@click.argument("file", default="-")
@click.option("--show", is_flag=True, help="Draw the grid after each command, on standard error.")
def command(file: str, show: bool) -> None:
    """Play a board script, and print WON, LOST or IN PROGRESS.

    A script is 'w h', then h rows of '=' (safe) and '*' (mine), then one command a line: 'L x y',
    'R x y' or 'Q'. (1,1) is the bottom-left cell. Without FILE, standard input is read.
    """
    with open_file(file) as script:
        warn = warn_if_regular(script)
        layout, moves = read_script(script, warn=warn)
        game = Game.from_layout(layout, floods=False)
        while not game.status.is_over and (move := next(moves, None)):
            game = game.play(move)
            if show:
                click.echo(_drawing(game.view()), err=True)
        try:
            while warn and next(moves, None):
                pass
        except FormatError as error:
            place = f"line {error.line}: " if error.line else ""
            click.echo(f"Warning: {place}the game is over, and the rest is not read", err=True)
    # Bytes, so that Windows adds no carriage return.
    click.echo(_VERDICTS.get(game.status, b"IN PROGRESS\n"), nl=False)


def _drawing(view: View) -> str:
    width, height = view.size.width, view.size.height
    rows = [(str(height - index), *row) for index, row in enumerate(view.rows())]
    rows.append(("", *map(str, range(1, width + 1))))
    room = len(str(max(width, height)))
    return "".join(" ".join(text.rjust(room) for text in row) + "\n" for row in rows)

import click

from webapp.formats import read_wall
from webapp.gecko import best_path

from ._input import open_file, warn_if_regular


@click.command("gecko")
@click.argument("file", default="-")
@click.option("--show", is_flag=True, help="Draw the best path, on standard error.")
def command(file: str, show: bool) -> None:
    """Print the most mosquitoes that a gecko can eat on its way down a wall.

    A wall is 'w h', then h rows of w numbers. Without FILE, standard input is read.
    """
    with open_file(file) as source:
        wall = read_wall(source, warn=warn_if_regular(source))
    path = best_path(wall)
    if show:
        room = len(str(max(map(max, wall)))) + 2
        for row, step in zip(wall, path.columns, strict=True):
            tiles = (f"[{tile}]" if at == step else f"{tile} " for at, tile in enumerate(row))
            click.echo("".join(tile.rjust(room) for tile in tiles).rstrip(), err=True)
    click.echo(b"%d\n" % path.total, nl=False)

import click

from webapp.formats import write_link, write_mbf, write_tatham, write_text

from ._input import base_url_option, read_board_argument


@click.command("convert")
@click.argument("board")
@click.option(
    "--to",
    type=click.Choice(["link", "text", "tatham", "mbf"], case_sensitive=False),
    required=True,
    help="The format to write. Text and MBF leave the start cell out.",
)
@click.option("-o", "--output", default="-", metavar="FILE", help="Write to this file.")
@base_url_option
def command(board: str, to: str, output: str, base_url: str) -> None:
    """Write a board in another format.

    BOARD is a file, '-' for standard input, a link, a link's code or a Tatham ID.
    """
    layout = read_board_argument(board)
    if to == "mbf":
        data = write_mbf(layout)
    elif to == "text":
        data = write_text(layout).encode()
    else:
        data = (
            f"{write_link(layout, base_url) if to == 'link' else write_tatham(layout)}\n".encode()
        )
    with click.open_file(output, "wb") as file:
        file.write(data)

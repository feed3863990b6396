import logging
import signal
import sys

import click

from webapp.web.app import app_for
from webapp.web.config import Config
from webapp.web.server import Server


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=5000, show_default=True, help="0 picks one."
)
def command(host: str, port: int) -> None:
    """Serve the game."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    app = app_for(Config.load(), waits_for_database=False)
    try:
        server = Server(app, host, port)
    except (OSError, ValueError) as error:
        raise click.ClickException(
            f"cannot listen on {host}:{port} ({error}); try another --host or --port"
        ) from None
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit())
    name = f"[{host}]" if ":" in host else host
    click.echo(f"Minesweeper is at http://{name}:{server.port}")
    server.run()

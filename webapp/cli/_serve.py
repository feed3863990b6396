import logging
import signal
import sys
from secrets import randbelow
from tempfile import TemporaryDirectory

import click
from flask import Flask

from webapp.web.app import app_for
from webapp.web.config import Config
from webapp.web.sandbox import sandbox_app
from webapp.web.server import Server


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=5000, show_default=True, help="0 picks one."
)
@click.option("--sandbox", is_flag=True, help="For tests: a throwaway database, and /sandbox.")
@click.option("--seed", type=int, help="Makes a sandbox deal the same boards each time.")
def command(host: str, port: int, sandbox: bool, seed: int | None) -> None:
    """Serve the game."""
    if seed is not None and not sandbox:
        raise click.UsageError("--seed needs --sandbox: a real server's boards stay unpredictable")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit())
    if not sandbox:
        serve(app_for(Config.load(), waits_for_database=False), host, port)
        return
    seed = randbelow(10**6) if seed is None else seed
    with TemporaryDirectory(prefix="minesweeper-sandbox-", ignore_cleanup_errors=True) as folder:
        app = sandbox_app(Config.load().for_sandbox(folder), seed)
        serve(app, host, port, f"It is a sandbox, with the seed {seed}.")


def serve(app: Flask, host: str, port: int, *remarks: str) -> None:
    try:
        server = Server(app, host, port)
    except (OSError, ValueError) as error:
        raise click.ClickException(
            f"cannot listen on {host}:{port} ({error}); try another --host or --port"
        ) from None
    name = f"[{host}]" if ":" in host else host
    click.echo("\n".join([f"Minesweeper is at http://{name}:{server.port}", *remarks]))
    server.run()
    app.extensions["database"].engine.dispose()

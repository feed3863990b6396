import logging
import signal
import sys

import click
from waitress.server import create_server

from webapp.web import create_app
from webapp.web._workers import warm_up


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=5000, show_default=True, help="0 picks one."
)
def command(host: str, port: int) -> None:
    """Serve the game."""
    app = create_app()
    try:
        server = create_server(
            app,
            host=host,
            port=port,
            threads=16,
            connection_limit=500,
            max_request_body_size=64 * 1024 * 1024,
            # The app decides whether to trust them, by MINESWEEPER_TRUSTED_PROXIES.
            clear_untrusted_proxy_headers=False,
        )
    except (OSError, ValueError) as error:
        raise click.ClickException(
            f"cannot listen on {host}:{port} ({error}); try another --host or --port"
        ) from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # An orderly exit also ends the solver's processes.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    name = f"[{host}]" if ":" in host else host
    click.echo(f"Minesweeper is at http://{name}:{getattr(server, 'effective_port', port)}")
    warm_up()
    server.run()
    server.close()

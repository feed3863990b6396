from pathlib import Path

import click

from webapp.storage.opening import back_up
from webapp.web.config import Config


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Copy the SQLite database into the new FILE. The server may be running."""
    source = back_up(Config.load().database_address, file)
    click.echo(f"Saved {file}, {file.stat().st_size:,} bytes, from {source}.")

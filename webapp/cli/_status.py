import json
import time
from datetime import timedelta

import click

from webapp import __version__
from webapp.play.days import day_of, end_of
from webapp.storage.server import probe
from webapp.storage.upkeep import count_since, describe
from webapp.web.config import Config


@click.command("status")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(as_json: bool) -> None:
    """Show the version, the database and how much is played. Fails if nothing can be stored."""
    database = Config.load().open_for_upkeep()
    probe(database)
    about, midnight = describe(database), end_of(day_of(int(time.time() * 1000)) - timedelta(1))
    today, in_all = count_since(database, midnight), count_since(database, 0)
    if as_json:
        report = {"version": __version__, "database": about, "today": today, "in_all": in_all}
        click.echo(json.dumps(report))
        return
    click.echo(f"Minesweeper {__version__}")
    click.echo("Database: {address}, {bytes:,} bytes, schema {schema}".format(**about))
    for name in today:
        click.echo(f"{name.title()}: {today[name]:,} today (UTC), {in_all[name]:,} in all")

import time

import click

from webapp.storage._games import count_abandoned, remove_abandoned
from webapp.web._settings import Settings
from webapp.web._wording import counted


@click.command("prune")
@click.option(
    "--days",
    type=click.IntRange(1, 36500),
    default=90,
    show_default=True,
    help="How long a game must have lain untouched.",
)
@click.option("--yes", is_flag=True, help="Remove them. Without this, nothing is removed.")
def command(days: int, yes: bool) -> None:
    """Remove long-abandoned games. A game that has ended is always kept."""
    database = Settings.load().open_database(is_patient=True)
    before = int((time.time() - days * 24 * 60 * 60) * 1000)
    games, moves = count_abandoned(database, before)
    click.echo(
        f"To remove: {counted(games, 'unfinished game')} with {counted(moves, 'move')},"
        f" untouched for over {counted(days, 'day')}."
    )
    if yes:
        click.echo(f"Removed {counted(remove_abandoned(database, before), 'game')}.")
    elif games:
        click.echo("Nothing was removed. Add --yes to go ahead.")

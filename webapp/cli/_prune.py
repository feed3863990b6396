import time

import click

from webapp.language import ngettext
from webapp.play.room.rounds import settle_overdue
from webapp.storage.upkeep import (
    count_abandoned,
    count_idle_rooms,
    remove_abandoned,
    remove_expired_keys,
    remove_idle_rooms,
)
from webapp.web.config import Config


@click.command("prune")
@click.option(
    "--days",
    type=click.IntRange(1, 36500),
    default=90,
    show_default=True,
    help="How long a game or a room must have lain untouched.",
)
@click.option("--yes", is_flag=True, help="Remove them. Without this, nothing is removed.")
def command(days: int, yes: bool) -> None:
    """Remove long-abandoned games and rooms. A game that has ended is always kept."""
    database = Config.load().open_for_upkeep()
    now = int(time.time() * 1000)
    before = now - days * 24 * 60 * 60 * 1000
    # Settle rounds first, or their games would be removed as abandoned.
    settle_overdue(database, now)
    games, moves = count_abandoned(database, before)
    counts = (
        ngettext("%(num)s unfinished game", "%(num)s unfinished games", games),
        ngettext("%(num)s move", "%(num)s moves", moves),
        ngettext("%(num)s day", "%(num)s days", days),
    )
    click.echo("To remove: {} with {}, untouched for over {}.".format(*counts))
    if rooms := count_idle_rooms(database, before):
        click.echo(ngettext("Also %(num)s room.", "Also %(num)s rooms.", rooms))
    if yes:
        remove_idle_rooms(database, before)
        remove_expired_keys(database, now)
        removed = remove_abandoned(database, before)
        click.echo(ngettext("Removed %(num)s game.", "Removed %(num)s games.", removed))
    elif games or rooms:
        click.echo("Nothing was removed. Add --yes to go ahead.")

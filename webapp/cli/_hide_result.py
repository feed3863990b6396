import re

import click

from webapp.play.game.access import GAME_ID
from webapp.storage.results import hide_result
from webapp.web.config import Config


@click.command("hide-result")
@click.argument("game")
@click.option("--undo", is_flag=True, help="Show it again.")
def command(game: str, undo: bool) -> None:
    """Take GAME, given by its id or address, off Best times and its board's or day's table."""
    found = re.search(rf"(?:^|/game/)({GAME_ID.pattern})\b", game.strip().lower())
    if found is None:
        raise click.UsageError(f"{game!r} is neither a game's id nor its address")
    if not hide_result(Config.load().open_for_upkeep(), found[1], is_hidden=not undo):
        raise click.ClickException(f"no finished game has the id {found[1]}")
    click.echo("The result is shown again." if undo else "The result is hidden.")

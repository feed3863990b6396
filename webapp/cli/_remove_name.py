import click

from webapp.language import ngettext
from webapp.play.player.identity import tidy_name
from webapp.storage.players import remove_name
from webapp.web.config import Config


@click.command("remove-name")
@click.argument("name")
def command(name: str) -> None:
    """Take NAME off every table. The results stay, without a name."""
    players = remove_name(Config.load().open_database(is_patient=True), tidy_name(name))
    if not players:
        raise click.ClickException(f"no player is named {name!r}")
    click.echo(
        ngettext(
            "Removed the name from %(num)s player.",
            "Removed the name from %(num)s players.",
            players,
        )
    )

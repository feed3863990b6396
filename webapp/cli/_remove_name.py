import click

from webapp.storage._players import remove_name
from webapp.web._settings import Settings
from webapp.web._wording import counted


@click.command("remove-name")
@click.argument("name")
def command(name: str) -> None:
    """Take NAME off every table. The results stay, without a name."""
    players = remove_name(Settings.load().open_database(is_patient=True), name)
    if not players:
        raise click.ClickException(f"no player is named {name!r}")
    click.echo(f"Removed the name from {counted(players, 'player')}.")

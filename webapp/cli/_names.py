import click

from webapp.language import ngettext
from webapp.play.player.names import name_key
from webapp.storage.players import load_blocks, names_in_use
from webapp.web.config import Config


@click.command("names")
@click.argument("text", default="")
def command(text: str) -> None:
    """List the names that hold TEXT in any case, spacing and width, and the blocked ones."""
    database = Config.load().open_for_upkeep()
    lines = [
        (name, ngettext("%(num)s player", "%(num)s players", count))
        for name, count in names_in_use(database).items()
    ]
    lines += [(name, "blocked") for name in load_blocks(database)]
    for name, note in sorted(lines, key=lambda line: (name_key(line[0]), line)):
        if name_key(text) in name_key(name):
            click.echo(f"{name}\t{note}")

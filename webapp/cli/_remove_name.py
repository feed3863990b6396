import click

from webapp.language import ngettext
from webapp.play.player.identity import name_key, tidy_name
from webapp.storage.players import lift_block, names_in_use, remove_names, save_block
from webapp.web.config import Config


@click.command("remove-name")
@click.argument("name")
@click.option("--block", is_flag=True, help="Keep it away, in any case, spacing and width.")
@click.option("--unblock", is_flag=True, help="Only lift its block.")
def command(name: str, block: bool, unblock: bool) -> None:
    """Take NAME off every table and out of every room. The results stay, without a name."""
    if block and unblock:
        raise click.UsageError("choose --block or --unblock")
    database, key = Config.load().open_database(is_patient=True), name_key(name)
    if not key:
        raise click.UsageError("a name needs a letter, a digit or a sign")
    if unblock:
        if not lift_block(database, key):
            raise click.ClickException(f"{name!r} is not blocked")
        click.echo("The name can be used again.")
        return
    if block:
        save_block(database, key, tidy_name(name))
    in_use = names_in_use(database)
    names = [
        each for each in in_use if (name_key(each) == key if block else each == tidy_name(name))
    ]
    if not (names or block):
        raise click.ClickException(f"no player is named {name!r}; `names` finds part of a name")
    remove_names(database, names)
    removed = ngettext(
        "Removed the name from %(num)s player.",
        "Removed the name from %(num)s players.",
        sum(in_use[each] for each in names),
    )
    click.echo(f"{removed} It is blocked." if block else removed)

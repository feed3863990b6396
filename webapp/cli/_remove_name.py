import click

from webapp.language import ngettext
from webapp.play.player.identity import blocks_of
from webapp.play.player.names import as_seen, name_key, tidy_name
from webapp.storage.players import lift_blocks, names_in_use, remove_names, save_block
from webapp.web.config import Config


@click.command("remove-name")
@click.argument("name")
@click.option("--block", is_flag=True, help="Keep it away, in any case, spacing and width.")
@click.option("--unblock", is_flag=True, help="Only lift its block.")
def command(name: str, block: bool, unblock: bool) -> None:
    """Take NAME off every table and out of every room. The results stay, without a name."""
    if block and unblock:
        raise click.UsageError("choose --block or --unblock")
    database, key = Config.load().open_for_upkeep(), name_key(name)
    if not key:
        raise click.UsageError("a name needs a letter, a digit or a sign")
    if unblock:
        if not (blocks := blocks_of(database, name)):
            raise click.ClickException(f"{name!r} is not blocked")
        lift_blocks(database, blocks)
        click.echo("The name can be used again.")
        return
    if block and not blocks_of(database, name):
        save_block(database, tidy_name(name))
    in_use = names_in_use(database)
    spelling = name_key if block else as_seen
    names = [each for each in in_use if spelling(each) == spelling(name)]
    if not (names or block):
        raise click.ClickException(f"no player is named {name!r}; `names` finds part of a name")
    remove_names(database, names)
    removed = ngettext(
        "Removed the name from %(num)s player.",
        "Removed the name from %(num)s players.",
        sum(in_use[each] for each in names),
    )
    click.echo(f"{removed} It is blocked." if block else removed)

"""The `minesweeper` command. Each subcommand is a module that loads only when it is called."""

import sys
from collections.abc import Sequence
from importlib import import_module

import click

from webapp import __version__

__all__ = ["main"]

_COMMANDS = (
    "serve",
    "play",
    "gecko",
    "convert",
    "inspect",
    "review",
    "generate",
    "analyse",
    "autoplay",
    "status",
    "backup",
    "prune",
    "names",
    "remove-name",
    "hide-result",
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}._{cmd_name.replace('-', '_')}").command
        return command


_group = _LazyGroup(help="Play, share, convert and solve Minesweeper boards.")
click.version_option(__version__, message="%(prog)s %(version)s")(_group)


def main(args: Sequence[str] | None = None) -> None:
    """Run a command. A failure is one line on standard error and a non-zero exit."""
    try:
        _group.main(args, prog_name="minesweeper", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except click.Abort:
        _fail("interrupted", 130)
    except (ValueError, OSError) as error:
        _fail(str(error), 1)


def _fail(cause: str, exit_code: int) -> None:
    click.echo(f"Error: {' '.join(cause.split())}", err=True)
    sys.exit(exit_code)

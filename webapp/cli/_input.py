"""Arguments that several commands take."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, cast

import click

from webapp.engine import Layout
from webapp.formats import LOCAL_URL, MAX_BYTES, FormatError, read_board
from webapp.formats.errors import Warn

base_url_option = click.option(
    "--base-url", default=LOCAL_URL, show_default=True, help="The server that links point to."
)


def warn(unread: FormatError) -> None:
    click.echo(f"Warning: {unread}", err=True)


def warn_if_regular(file: BinaryIO) -> Warn | None:
    """Return `warn` for a regular file, and None for a pipe.

    Looking for unread input in a pipe would wait until the pipe is closed.
    """
    with suppress(OSError):  # a stream in memory has no descriptor
        if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            return warn
    return None


def _refuse_large(path: str, length: int) -> None:
    if length > MAX_BYTES:
        raise FormatError(f"{'the input' if path == '-' else path} is over the limit of 8 MB")


@contextmanager
def open_file(path: str) -> Iterator[BinaryIO]:
    """Open a file, or standard input for `-`."""
    if path == "-":
        yield sys.stdin.buffer
        return
    try:
        file = cast(BinaryIO, click.open_file(path, "rb"))
    except OSError as error:
        raise click.FileError(path, error.strerror) from None
    with file:
        _refuse_large(path, os.fstat(file.fileno()).st_size)
        yield file


def read_file(path: str) -> bytes:
    with open_file(path) as file:
        data = file.read(MAX_BYTES + 1)
    _refuse_large(path, len(data))
    return data


def read_board_argument(board: str) -> Layout:
    """Read the board in a file, on standard input, or in the argument itself."""
    # Unlike Path.exists, this takes a code that is too long to be a file's name.
    if board == "-" or os.path.exists(board):  # noqa: PTH110
        return read_board(read_file(board), warn=warn)
    try:
        return read_board(board, warn=warn)
    except FormatError as error:
        # Loaded only now, so that `play` starts without it.
        from webapp.formats.wording import reason

        cause = reason(error) if error.line == 1 else error
        raise FormatError(f"no file has this name, and {cause}") from None

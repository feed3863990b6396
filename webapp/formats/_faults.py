"""How a reader builds its error."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from webapp.engine import SizeError

from .errors import Cause, FormatError

_OF_ROWS = "few-rows", "extra-row", "row-length", "strange-cell", "empty-cell", "wrong-number"


def fault(
    cause: Cause, line: int | None = None, *, byte: int | None = None, **values: object
) -> FormatError:
    # Loaded only now, so that a command with good input starts without it.
    from .wording import message

    error = FormatError()
    error.cause, error.values, error.line, error.byte = cause, values, line, byte
    error.args = (message(error),)
    return error


@contextmanager
def reading_as(kind: Literal["grid", "rawvf"]) -> Iterator[None]:
    """Where the format was told from the content, a fault in its rows says which it was."""
    try:
        yield
    except FormatError as error:
        from .wording import message

        if error.cause in _OF_ROWS:
            error._read_as = kind
            error.args = (message(error),)
        raise


@contextmanager
def checking_size(cause: Cause, line: int | None = None, **values: str) -> Iterator[None]:
    """Report a size that the engine refuses as a fault in the input."""
    try:
        yield
    except SizeError as error:
        limits = {"field": error.field, "least": error.least, "most": error.most}
        raise fault(cause, line, byte=None, value=error.value, **limits, **values) from None

"""Builds the `FormatError` that a reader raises."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from webapp.engine import SizeError

from .errors import Cause, FormatError

_ROW_CAUSES = "few-rows", "extra-row", "row-length", "strange-cell", "empty-cell", "wrong-number"


def fault(
    cause: Cause, line: int | None = None, *, byte: int | None = None, **values: object
) -> FormatError:
    error = FormatError()
    error.cause, error.values, error.line, error.byte = cause, values, line, byte
    return _with_message(error)


def _with_message(error: FormatError) -> FormatError:
    # Loaded only now, so that a command with good input starts without it.
    from .wording import message

    error.args = (message(error),)
    return error


@contextmanager
def reading_as(kind: Literal["grid", "rawvf"]) -> Iterator[None]:
    """Add the format's name to an error in its rows, since the user never named one."""
    try:
        yield
    except FormatError as error:
        if error.cause in _ROW_CAUSES:
            error._read_as = kind
            _with_message(error)
        raise


@contextmanager
def checking_size(cause: Cause, line: int | None = None, **values: str) -> Iterator[None]:
    """Report a size that the engine refuses as a fault in the input."""
    try:
        yield
    except SizeError as error:
        limits = {"field": error.field, "least": error.least, "most": error.most}
        raise fault(cause, line, byte=None, value=error.value, **limits, **values) from None

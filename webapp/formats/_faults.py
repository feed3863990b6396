"""How a reader builds its error."""

from collections.abc import Iterator
from contextlib import contextmanager

from webapp.engine import SizeError

from .errors import Cause, FormatError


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
def checking_size(cause: Cause, line: int | None = None, **values: str) -> Iterator[None]:
    """Report a size that the engine refuses as a fault in the input."""
    try:
        yield
    except SizeError as error:
        limits = {"field": error.field, "least": error.least, "most": error.most}
        raise fault(cause, line, byte=None, value=error.value, **limits, **values) from None

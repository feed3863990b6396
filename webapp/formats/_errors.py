from collections.abc import Iterator
from contextlib import contextmanager


class FormatError(ValueError):
    """Input that cannot be read. The message is one line that names the place and the cause."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Report what the engine refuses as a fault at this place in the input."""
    try:
        yield
    except ValueError as error:
        raise FormatError(f"{place}: {error}") from None


def quoted(text: str) -> str:
    return repr(text if len(text) <= 30 else text[:30] + "…")

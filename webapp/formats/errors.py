"""The readers' error, and the causes that it can have."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

_LONGEST_EXCERPT = 30

Cause = Literal[
    "empty", "too-large", "not-text", "not-a-board", "not-a-board-file", "second-board",
    "position", "game-address", "daily-address", "analysis-link",
    "size-or-row", "one-or-two", "gap-or-row", "mgb-damaged", "mgb-mine-twice",
    "unread", "unread-rows", "unread-board",
    "no-sides", "not-sides", "no-position-size", "not-position-size", "not-a-size",
    "size", "header-size", "mbf-size", "given-size",
    "few-rows", "extra-row", "row-length", "strange-cell", "empty-cell", "wrong-number",
    "rows-first", "stated-mines",
    "unknown-command", "move-off-board",
    "link-without-code", "link-too-long", "link-strange", "link-version", "link-damaged",
    "mbf-header-cut", "mbf-cut", "mbf-too-long", "mbf-mine-off-board", "mbf-mine-twice",
    "rawvf-cut", "rawvf-key-missing", "rawvf-not-a-number", "rawvf-event", "rawvf-option",
    "list-mine-off-board", "list-mine-twice", "not-0-or-1",
    "rawvf-no-undo", "rawvf-no-such-rules",
    "hex-strange", "zini-size", "zini-mines", "save-incomplete",
    "id-seed", "id-strange", "id-cut", "id-too-long", "id-mines", "start-off-board",
    "start-on-mine",
    "not-a-replay", "replay-damaged", "replay-unfinished", "replay-too-long", "replay-size",
    "replay-early-mvf", "replay-later-mvf", "replay-evfs", "replay-no-library",
    "wall-side", "wall-row-length", "wall-tile",
]  # fmt: skip


class FormatError(ValueError):
    """Input that cannot be read. The message is one line that names the place and the cause.

    A reader also gives the `cause` and its `values`, and the `line` or `byte` if there is one.
    """

    cause: Cause | None = None
    values: Mapping[str, Any] = {}
    line: int | None = None
    byte: int | None = None
    _read_as: str | None = None


# Is told of input that a reader leaves out.
Warn = Callable[[FormatError], object]


def excerpt(text: str) -> str:
    """Shorten a piece of the input, to be quoted in an error."""
    return text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT] + "…"

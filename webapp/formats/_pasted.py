"""Links and IDs as they are pasted: amid other text, in quotes, wrapped or percent-encoded."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from webapp.engine import Layout

from ._faults import fault
from .boards.grid import is_plain_row
from .boards.link import WRAPPING, read_link_within
from .boards.tatham import GAME_ID, read_tatham
from .boards.zini_link import ZINI_LINK, read_zini_link
from .errors import FormatError
from .text.lines import Line

_LONGEST = 4096  # more than any link or ID
_MOST_PARTS = 100
_CODE = "[0-9][0-9A-Za-z]{11,}"
_DESCRIPTION = "(?<=:)(?=[0-9a-fmu,. ]+$|[0-9]+,[0-9]+,|[0-9a-fmu]{7})"
_AROUND = f"[{re.escape(WRAPPING)}]*"


class _Kind(NamedTuple):
    pattern: re.Pattern[str]
    read: Callable[[re.Match[str], int], Layout]


def _read_link(link: re.Match[str], line: int) -> Layout:
    return read_link_within(link.string, *link.span(), line=line)


_KINDS = (
    _Kind(re.compile(rf"/b/\S*|^{_CODE}\.?$"), _read_link),
    _Kind(re.compile(GAME_ID.pattern + _DESCRIPTION, re.IGNORECASE), read_tatham),
    _Kind(ZINI_LINK, read_zini_link),
    _Kind(re.compile(rf"^{_AROUND}{_CODE}{_AROUND}$"), _read_link),
)
# A title such as "9x9: easy" looks like the start of an ID too.
_DOUBTFUL = _Kind(GAME_ID, read_tatham)


def _decoded(line: str) -> str:
    return unquote(line) if len(line) <= _LONGEST else line


def holds_board(line: str) -> bool:
    return any(kind.pattern.search(_decoded(line)) for kind in _KINDS) and not is_plain_row(line)


def read_pasted(head: list[Line]) -> tuple[Layout, int, int] | None:
    """The board, and the numbers of the first and the last line that it took."""
    lines = [(number, _decoded(line)) for number, line in head if not is_plain_row(line)]
    errors: list[FormatError] = []
    for kind in (*_KINDS, _DOUBTFUL):
        found = [
            (at, match) for at, line in lines for match in islice(kind.pattern.finditer(line), 2)
        ]
        if not found or (errors and kind is _DOUBTFUL):
            continue
        (first, match), *others = found
        try:
            layout, last = _read_wrapped(kind, match, first, head)
        except FormatError as error:
            errors.append(error)  # the second line of a wrapped ID looks like a bare code
            continue
        if second := next((at for at, _ in others if at == first or at > last), None):
            raise fault("second-board", second)
        return layout, first, last
    if errors:
        raise min(errors, key=lambda error: error.line or 0)
    return None


def _read_wrapped(
    kind: _Kind, match: re.Match[str], first: int, head: list[Line]
) -> tuple[Layout, int]:
    """Takes word after word until the board is whole, which its checksum or its length tells."""
    try:
        return kind.read(match, first), first
    except FormatError:
        lines = [(first, match.string[match.start() : match.start() + _LONGEST])]
        lines += [(at, _decoded(line[:_LONGEST]).lstrip("> ")) for at, line in head if at > first]
        words = ((at, word) for at, line in lines for word in line.split())
        text = ""
        for last, word in islice(words, _MOST_PARTS):
            if len(text) > _LONGEST or (text and ("/b/" in word or ZINI_LINK.search(word))):
                break
            text += word
            with suppress(FormatError):
                whole = GAME_ID.match(text) if kind.read is read_tatham else re.match(".*", text)
                if whole:
                    return kind.read(whole, first), last
        raise

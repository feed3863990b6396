"""Finds a link or an ID in pasted text: amid other words, quoted, wrapped or percent-encoded."""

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


class _PastedFormat(NamedTuple):
    pattern: re.Pattern[str]
    read: Callable[[re.Match[str], int], Layout]


def _read_link(link: re.Match[str], line: int) -> Layout:
    return read_link_within(link.string, *link.span(), line=line)


_FORMATS = (
    _PastedFormat(re.compile(rf"/b/\S*|^{_CODE}\.?$"), _read_link),
    _PastedFormat(re.compile(GAME_ID.pattern + _DESCRIPTION, re.IGNORECASE), read_tatham),
    _PastedFormat(ZINI_LINK, read_zini_link),
    _PastedFormat(re.compile(rf"^{_AROUND}{_CODE}{_AROUND}$"), _read_link),
)
# A title such as "9x9: easy" looks like the start of an ID too.
_ID_OR_TITLE = _PastedFormat(GAME_ID, read_tatham)


def _decoded(line: str) -> str:
    return unquote(line) if len(line) <= _LONGEST else line


def holds_board(line: str) -> bool:
    return any(kind.pattern.search(_decoded(line)) for kind in _FORMATS) and not is_plain_row(line)


def read_pasted(head: list[Line]) -> tuple[Layout, int, int] | None:
    """The board in a link or an ID, and the numbers of its first and its last line."""
    lines = [(number, _decoded(line)) for number, line in head if not is_plain_row(line)]
    errors: list[FormatError] = []
    for kind in (*_FORMATS, _ID_OR_TITLE):
        found = [
            (at, match) for at, line in lines for match in islice(kind.pattern.finditer(line), 2)
        ]
        if not found or (errors and kind is _ID_OR_TITLE):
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
    kind: _PastedFormat, match: re.Match[str], first: int, head: list[Line]
) -> tuple[Layout, int]:
    """Read a link or an ID, joining the words after it until its checksum or length is right."""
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

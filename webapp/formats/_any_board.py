"""Tells the formats apart by their content, since pasted text has no file name."""

import re
from itertools import chain, islice

from webapp.engine import Layout

from ._errors import FormatError, located, quoted
from ._link import read_link
from ._mbf import is_mbf, read_mbf
from ._rawvf import SIZE_KEY, read_rawvf
from ._script import SIDES, read_text
from ._tatham import GAME_ID, read_tatham
from ._text import MAX_BYTES, MAX_TITLE_LINES, text_lines

_LINES_THAT_TELL = 100
_WHOLE_ID = re.compile(r":[0-9a-fmu,. ]+$", re.IGNORECASE)
_LINK = re.compile(r"/b/\S*|^[0-9][0-9A-Za-z]{11,}\.?$")


def read_board(data: bytes | str) -> Layout:
    """The board in a link, a bare code, a Tatham ID, a text grid, RAWVF, MBF or ABF."""
    if isinstance(data, bytes) and len(data) <= MAX_BYTES and is_mbf(data):
        return read_mbf(data)
    lines = text_lines(data)
    head: list[tuple[int, str]] = []
    keys = set()
    for number, line in islice(lines, _LINES_THAT_TELL):
        head.append((number, line))
        if len(head) <= MAX_TITLE_LINES + 1 and SIDES.fullmatch(line):
            return read_text(chain(head, lines))
        if key := SIZE_KEY.fullmatch(line):
            keys.add(key[1].lower())
        # One key alone may be a title, such as "Mines: week 3".
        if len(keys) > 1:
            return read_rawvf(chain(head, lines))
    return _read_one_liner(head)


def _read_one_liner(lines: list[tuple[int, str]]) -> Layout:
    if not lines:
        raise FormatError("the input is empty")
    links = [(number, link) for number, line in lines for link in islice(_LINK.finditer(line), 2)]
    ids = [(number, game_id) for number, line in lines if (game_id := GAME_ID.search(line))]
    # A title such as "9x9: easy" looks like the start of an ID.
    boards = links or [found for found in ids if _WHOLE_ID.search(found[1][0])] or ids
    if not boards:
        raise FormatError(
            f"line {lines[0][0]}: {quoted(lines[0][1])} does not begin a board: expected a link,"
            " a Tatham ID, RAWVF, or a text grid's size as 'width height'"
        )
    if len(boards) > 1:
        raise FormatError(f"line {boards[1][0]}: this is a second board; give one at a time")
    number, board = boards[0]
    with located(f"line {number}"):
        return read_link(board[0]) if links else read_tatham(board)

"""Tells the formats apart by their content, since pasted text has no file name."""

import re
from itertools import chain, islice

from webapp.engine import Layout

from ._faults import fault
from ._link import read_link_within
from ._mbf import is_mbf, read_mbf
from ._rawvf import SIZE_KEY, read_rawvf
from ._replay_kind import replay_kind
from ._script import SIDES, read_text
from ._tatham import GAME_ID, read_tatham
from ._text import MAX_BYTES, MAX_TITLE_LINES, excerpt, text_lines

_LINES_THAT_TELL = 100
_WHOLE_ID = re.compile(r":[0-9a-fmu,. ]+$", re.IGNORECASE)
_LINK = re.compile(r"/b/\S*|^[0-9][0-9A-Za-z]{11,}\.?$")


def read_board(data: bytes | str) -> Layout:
    """The board in a link, a bare code, a Tatham ID, a text grid, RAWVF, MBF, ABF or a replay."""
    if isinstance(data, bytes) and len(data) <= MAX_BYTES:
        if replay_kind(data):
            # Loaded only now, so that `play` starts without it.
            from .replays import read_replay_board

            return read_replay_board(data)
        if is_mbf(data):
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
        raise fault("empty")
    links = [(number, link) for number, line in lines for link in islice(_LINK.finditer(line), 2)]
    ids = [(number, game_id) for number, line in lines if (game_id := GAME_ID.search(line))]
    # A title such as "9x9: easy" looks like the start of an ID.
    whole = [(number, id_) for number, id_ in ids if _WHOLE_ID.search(id_.string, id_.start())]
    boards = links or whole or ids
    if not boards:
        raise fault("not-a-board", lines[0][0], text=excerpt(lines[0][1]))
    if len(boards) > 1:
        raise fault("second-board", boards[1][0])
    number, board = boards[0]
    if links:
        return read_link_within(board.string, *board.span(), line=number)
    return read_tatham(board, number)

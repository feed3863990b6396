"""Tells the formats apart by their content, since pasted text has no file name."""

import re
from itertools import chain, islice, pairwise, takewhile

from webapp.engine import Layout

from ._faults import fault, reading_as
from ._grid import has_rows, is_plain_row, read_grid
from ._mbf import HEX_START, has_mbf_length, is_binary, is_foreign, read_hex, read_mbf
from ._pasted import holds_board, read_pasted
from ._position import is_position
from ._rawvf import is_rawvf, read_rawvf
from ._replay_kind import replay_kind
from ._tatham import SAVE_FILE, read_save_file
from ._text import MAX_BYTES, MAX_TITLE_LINES, NOT_TEXT, SIDES, Line, Lines, excerpt, raw_lines
from ._unread import warn_of_rest
from .errors import FormatError, Warn

_GAME_ADDRESS = re.compile("/game/([0-9a-f]{20})")
_LINES_THAT_TELL = 300  # a title and the tallest grid, even with an empty row after each


def read_board(data: bytes | str, *, warn: Warn | None = None) -> Layout:
    """The board in any format. `warn` is told of another board, or other input that is not read."""
    file = data if isinstance(data, bytes) and len(data) <= MAX_BYTES else b""
    if replay_kind(file):
        # Loaded only now, so that `play` starts without it.
        from .replays import read_replay_board

        return read_replay_board(file)
    rest = raw_lines(data)
    head = list(islice(rest, _LINES_THAT_TELL))
    if is_rawvf(head) and not has_mbf_length(file):
        with reading_as("rawvf"):
            return read_rawvf(chain(head, rest), warn)
    if is_binary(file):
        if is_foreign(file):
            raise fault("not-a-board-file")
        return read_mbf(file)
    text = list(takewhile(lambda line: not NOT_TEXT.search(line[1]), head))
    try:
        return _read_text(text, chain(head[len(text) :], rest), warn)
    except FormatError:
        if text == head:
            raise
        if b"\0" in file and is_foreign(file):
            raise fault("not-a-board-file") from None
        raise fault("not-text", head[len(text)][0]) from None


def _read_text(head: list[Line], rest: Lines, warn: Warn | None) -> Layout:
    if not head:
        raise fault("empty")
    top = head[: MAX_TITLE_LINES + 1]
    has_size, failure = any(SIDES.fullmatch(line) for _, line in top), None
    # These two come first, so that a new format never changes how an old file is read.
    try:
        if has_size:
            return _read_grid(head, rest, warn)
        if pasted := read_pasted(head):
            layout, first, last = pasted
            _warn_of_another((line for line in head if not first <= line[0] <= last), warn)
            warn_of_rest(rest, warn)
            return layout
    except FormatError as error:
        failure = error
    if is_position(head):
        raise fault("position")
    for at, (_, line) in enumerate(top):
        if SAVE_FILE.match(line):
            return read_save_file(chain(head[at + 1 :], rest), warn)
        if HEX_START.match(line):
            _warn_of_another(iter(head[:at]), warn)
            return read_hex(chain(head[at:], rest))
        if SIDES.fullmatch(line):
            break
    if failure and (has_size or failure.cause == "second-board" or not has_rows(head[1:])):
        raise failure
    if has_rows(head):
        return _read_grid(head, rest, warn)
    for number, line in head:
        if address := _GAME_ADDRESS.search(line):
            raise fault("game-address", number, game=address[1])
    raise fault("not-a-board", head[0][0], text=excerpt(head[0][1]))


def _read_grid(head: list[Line], rest: Lines, warn: Warn | None) -> Layout:
    with reading_as("grid"):
        layout, first, last = read_grid(head)
    _warn_of_another((line for line in head if line[0] < first), warn)
    warn_of_rest(chain((line for line in head if line[0] > last), rest), warn)
    return layout


def _warn_of_another(lines: Lines, warn: Warn | None) -> None:
    """A title, or the message around a link, may say anything but hold no board."""
    if warn:
        for (number, line), (_, below) in pairwise(chain(lines, [(0, "-")])):
            if holds_board(line) or (is_plain_row(line) and is_plain_row(below)):
                warn(fault("unread-board", number))
                return

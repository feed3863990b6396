"""Tells the text formats apart: a grid, a link or ID, a saved game, or hex."""

import re
from itertools import chain, pairwise

from webapp.engine import Layout

from ._faults import fault, reading_as
from ._pasted import holds_board, read_pasted
from .boards.grid import has_rows, is_plain_row, read_grid
from .boards.mbf import HEX_START, read_hex
from .boards.position import is_position
from .boards.tatham import SAVE_FILE, read_save_file
from .errors import FormatError, Warn, excerpt
from .text.lines import MAX_TITLE_LINES, SIDES, Line, Lines
from .text.unread import warn_of_rest

_GAME_ADDRESS = re.compile("/game/([0-9a-f]{20})")


def read_any_text(head: list[Line], rest: Lines, warn: Warn | None) -> Layout:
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
    """Warn if a title, or the message around a link, holds a second board."""
    if warn:
        for (number, line), (_, below) in pairwise(chain(lines, [(0, "-")])):
            if holds_board(line) or (is_plain_row(line) and is_plain_row(below)):
                warn(fault("unread-board", number))
                return

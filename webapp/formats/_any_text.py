"""Tells the text formats apart: a grid, a link or ID, a saved game, JSON or hex."""

import re
from itertools import chain, islice, pairwise, takewhile

from webapp.engine import Layout

from ._faults import fault, reading_as
from ._pasted import holds_board, read_pasted
from .boards.drawn import LONGEST_LINE, read_drawn
from .boards.grid import FoundGrid, has_rows, is_plain_row, read_grid
from .boards.mbf import HEX_START, read_hex
from .boards.minegauler import MGB_KEY, read_minegauler
from .boards.position import is_position, refuse_analysis_link
from .boards.tatham import SAVE_FILE, read_save_file
from .boards.world import read_world
from .errors import FormatError, Warn, excerpt
from .text.decimals import without_decimals
from .text.lines import HEAD_LINES, MAX_TITLE_LINES, SIDES, Line, Lines, raw_lines
from .text.rows import warn_of_rest

_GAME_ADDRESS = re.compile("/game/([0-9a-f]{20})")
_DAILY_ADDRESS = re.compile(r"/daily(?:/[0-9-]{10})?(?![\w-])(?:/?\?[\w=&%-]{1,300})?", re.ASCII)


def read_any_text(data: bytes | str, head: list[Line], rest: Lines, warn: Warn | None) -> Layout:
    """Read the board in `data`, of which `head` has the first lines and `rest` the others."""
    if not head:
        raise fault("empty")
    head = without_decimals(head)
    top = head[: MAX_TITLE_LINES + 1]
    opening = next((at for at, (_, line) in enumerate(top) if line.startswith("{")), len(head))
    if any(MGB_KEY.search(line) for _, line in head[opening:]):
        return read_minegauler(chain(head[opening:], rest))
    with reading_as("grid"):
        drawn = read_drawn(_with_tabs(data, head))
    if drawn:
        return _with_warnings(drawn, head, rest, warn)
    has_size, failure = any(SIDES.fullmatch(line) for _, line in top), None
    # Grids with a size, links and IDs are tried first, since the others' first lines could be
    # titles.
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
        if address := _DAILY_ADDRESS.search(line):
            server = re.split(r"""//|[\s"'“„«<(`]""", line[: address.start()][-300:])[-1]
            raise fault("daily-address", number, server=server, path=address[0].replace("/?", "?"))
        refuse_analysis_link((number, line))
    raise fault("not-a-board", head[0][0], text=excerpt(head[0][1]))


def _with_tabs(data: bytes | str, head: list[Line]) -> list[Line]:
    """Read the head again with the tabs at its lines' ends, which a pasted sheet's cells need."""
    if any(len(line) > LONGEST_LINE for _, line in head):
        return []
    lines = islice(raw_lines(data, keep_tabs=True), HEAD_LINES)
    return list(takewhile(lambda line: len(line[1]) <= LONGEST_LINE, lines))


def _read_grid(head: list[Line], rest: Lines, warn: Warn | None) -> Layout:
    with reading_as("grid"):
        found = read_world(head) or read_grid(head)
    return _with_warnings(found, head, rest, warn)


def _with_warnings(found: FoundGrid, head: list[Line], rest: Lines, warn: Warn | None) -> Layout:
    layout, first, last = found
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

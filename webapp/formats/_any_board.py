"""Tells the formats apart by their content, since pasted text has no file name."""

from itertools import chain, islice, takewhile

from webapp.engine import Layout

from ._faults import fault, reading_as
from ._replay_kind import replay_kind
from .boards.mbf import has_mbf_length, is_binary, is_other_file_type, read_mbf, refuse_early_mvf
from .boards.rawvf import is_rawvf, read_rawvf
from .errors import FormatError, Warn
from .text.lines import HEAD_LINES, MAX_BYTES, NOT_TEXT, raw_lines


def read_board(data: bytes | str, *, warn: Warn | None = None) -> Layout:
    """Read a board in any format. `warn` is told of another board, or other unread input."""
    file = data if isinstance(data, bytes) and len(data) <= MAX_BYTES else b""
    if replay_kind(file):
        # This and the text readers are loaded only now, so that `play` starts without them.
        from .replays import read_replay_board

        return read_replay_board(file)
    rest = raw_lines(data)
    head = list(islice(rest, HEAD_LINES))
    if is_rawvf(head) and not has_mbf_length(file):
        with reading_as("rawvf"):
            return read_rawvf(chain(head, rest), warn)
    if is_binary(file):
        if is_other_file_type(file):
            raise fault("not-a-board-file")
        refuse_early_mvf(file)
        return read_mbf(file)
    from ._any_text import read_any_text
    from .boards.mine_list import read_mine_list

    text = list(takewhile(lambda line: not NOT_TEXT.search(line[1]), head))
    try:
        return read_any_text(data, text, chain(head[len(text) :], rest), warn)
    except FormatError:
        if text == head:
            # A list of mines comes last, since a small one can also be a grid.
            whole = iter(head) if len(head) < HEAD_LINES else raw_lines(data)
            if listed := read_mine_list(whole, warn):
                return listed
            raise
        if b"\0" in file and is_other_file_type(file):
            raise fault("not-a-board-file") from None
        raise fault("not-text", head[len(text)][0]) from None

"""MBF and ABF, the board files of Minesweeper X and Arbiter."""

import re
from struct import Struct

from webapp.engine import Layout, Size
from webapp.formats._faults import checking_size, fault
from webapp.formats.errors import excerpt
from webapp.formats.text.lines import Lines, chunks

HEX_START = re.compile(r"(?:[0-9a-f]{2}[\s,]+){3}[0-9a-f]{2}(?![^\s,])", re.IGNORECASE)

_HEAD = Struct(">BBH")
_NOT_A_BYTE = re.compile(r"(?<![^\s,])(?![0-9a-fA-F]{2}(?![^\s,]))[^\s,]{1,40}")
_LEAST_MVF_TAIL = 100  # bytes: its mouse events, and then its player's name
_UTF_16 = b"\xff\xfe", b"\xfe\xff"


def is_binary(data: bytes) -> bool:
    """Whether the data may be MBF. That has no signature, but holds bytes that text does not."""
    if data.startswith(_UTF_16):  # text, but full of zero bytes
        return False
    return any(byte < ord("\t") for byte in data[:64]) or has_mbf_length(data)


def has_mbf_length(data: bytes) -> bool:
    width, height, mines = _HEAD.unpack_from(data.ljust(_HEAD.size))
    return bool(mines <= width * height and len(data) == _HEAD.size + 2 * mines)


def is_other_file_type(data: bytes) -> bool:
    """Whether it is a picture or the like, rather than text or an MBF file with a fault."""
    if data.startswith(_UTF_16) or has_mbf_length(data) or len(data) < _HEAD.size:
        return False
    width, height, mines = _HEAD.unpack_from(data)
    listed = data[_HEAD.size : _HEAD.size + 2 * mines]
    places = list(zip(listed[::2], listed[1::2], strict=False))
    fitting = {(column, row) for column, row in places if column < width and row < height}
    return not (0 < mines <= width * height and len(fitting) == len(places))


def refuse_early_mvf(data: bytes) -> None:
    """Raise for what may be a replay of Clone 0.96 or earlier, which begins as an MBF file does."""
    mines = _HEAD.unpack_from(data.ljust(_HEAD.size))[2]
    is_long = len(data) >= _HEAD.size + 2 * mines + _LEAST_MVF_TAIL
    if is_long and is_binary(data) and not is_other_file_type(data):
        raise fault("replay-early-mvf")


def read_hex(lines: Lines) -> Layout:
    data = bytearray()
    for number, line in lines:
        if strange := _NOT_A_BYTE.search(line):
            raise fault("hex-strange", number, text=excerpt(strange[0]))
        for chunk in chunks(line):
            data += re.sub(r"[\s,]", "", chunk).encode()
    return read_mbf(bytes.fromhex(data.decode()))


def read_mbf(data: bytes) -> Layout:
    if len(data) < _HEAD.size:
        raise fault("mbf-header-cut", byte=len(data))
    with checking_size("mbf-size"):
        size = Size(*_HEAD.unpack_from(data))
    length = _HEAD.size + 2 * size.mines
    if len(data) != length:
        raise fault(
            "mbf-cut" if len(data) < length else "mbf-too-long",
            byte=min(len(data), length),
            mines=size.mines,
            wanted=length,
            found=len(data),
        )
    mines: set[int] = set()
    for offset in range(_HEAD.size, length, 2):
        column, row = data[offset : offset + 2]
        place = {"byte": offset, "column": column + 1, "row": row + 1}
        if column >= size.width or row >= size.height:
            raise fault("mbf-mine-off-board", width=size.width, height=size.height, **place)
        if row * size.width + column in mines:
            raise fault("mbf-mine-twice", **place)
        mines.add(row * size.width + column)
    return Layout.from_cells(size.width, size.height, mines)


def write_mbf(layout: Layout) -> bytes:
    """Write an MBF file. The format has no place for the start cell."""
    places = (divmod(cell, layout.width) for cell in layout.size.grid.unpack(layout.mines))
    head = _HEAD.pack(layout.width, layout.height, layout.size.mines)
    return head + b"".join(bytes((column, row)) for row, column in places)

"""MBF and ABF, the board files of Minesweeper X and Arbiter."""

from struct import Struct

from webapp.engine import Layout, Size

from ._faults import checking_size, fault

_HEAD = Struct(">BBH")


def is_mbf(data: bytes) -> bool:
    """The format has no signature, but its small numbers are bytes that text does not hold."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):  # UTF-16 text is full of zero bytes
        return False
    return any(byte < ord("\t") for byte in data[:64]) or has_mbf_length(data)


def has_mbf_length(data: bytes) -> bool:
    width, height, mines = _HEAD.unpack_from(data.ljust(_HEAD.size))
    return bool(mines <= width * height and len(data) == _HEAD.size + 2 * mines)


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
        place = {"byte": offset, "column": column, "row": row}
        if column >= size.width or row >= size.height:
            raise fault("mbf-mine-off-board", width=size.width, height=size.height, **place)
        if row * size.width + column in mines:
            raise fault("mbf-mine-twice", **place)
        mines.add(row * size.width + column)
    return Layout.from_cells(size.width, size.height, mines)


def write_mbf(layout: Layout) -> bytes:
    """An MBF file. It has no place for the start cell."""
    places = (divmod(cell, layout.width) for cell in layout.size.grid.unpack(layout.mines))
    head = _HEAD.pack(layout.width, layout.height, layout.size.mines)
    return head + b"".join(bytes((column, row)) for row, column in places)

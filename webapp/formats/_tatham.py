"""Game IDs of Simon Tatham's Mines."""

import re
from hashlib import sha1

from webapp.engine import Layout, Size

from ._errors import FormatError

GAME_ID = re.compile(
    r"(?<![0-9])([0-9]{1,9})x([0-9]{1,9})(?:n([0-9]{1,9}))?a?\s*([:#])(.*)", re.IGNORECASE
)
_DESCRIPTION = re.compile(r"(?:([0-9]{1,9}),([0-9]{1,9}),)?([mu]?)(.*)")


def _stirred(data: bytes, seed: bytes) -> bytes:
    blocks = (sha1(b"%b%d" % (seed, block)).digest() for block in range(len(data) // 20 + 1))
    return bytes(a ^ b for a, b in zip(data, b"".join(blocks), strict=False))


def _masked(data: bytes, area: int, *, undo: bool) -> bytes:
    left, right = data[: len(data) // 2], data[len(data) // 2 :]
    if not undo:
        left = _stirred(left, right)
    right = _stirred(right, left)
    right = right[:-1] + bytes([right[-1] & 0xFF << -area % 8])
    if undo:
        left = _stirred(left, right)
    return left + right


def read_tatham(game_id: re.Match[str]) -> Layout:
    width, height, stated_mines, separator, rest = game_id.groups()
    size = Size(int(width), int(height), 0)
    rest = "".join(rest.lower().split()).rstrip(".")
    if separator == "#" or rest.startswith("r"):
        raise FormatError(
            "this ID holds a seed and no layout; open a cell in Mines, then copy its game ID"
        )
    description = _DESCRIPTION.fullmatch(rest)
    assert description
    column, row, letter, digits = description.groups()
    if strange := digits.strip("0123456789abcdef"):
        raise FormatError(f"the ID holds {strange[0]!r} where a hex digit belongs")
    if len(digits) != (wanted := (size.area + 3) // 4):
        fault = "cut short" if len(digits) < wanted else "too long"
        raise FormatError(f"the ID is {fault}: it has {len(digits)} hex digits, not {wanted}")
    if column and (int(column) >= size.width or int(row) >= size.height):
        raise FormatError(f"the start ({column},{row}) is off the {width}x{height} board")
    data = bytes.fromhex(digits + "0" * (wanted % 2))
    if letter == "m":
        data = _masked(data, size.area, undo=True)
    bits = f"{int.from_bytes(data):0{8 * len(data)}b}"[: size.area]
    start = int(row) * size.width + int(column) if column else None
    layout = Layout(size.width, size.height, int(bits[::-1], 2), start)
    if stated_mines and int(stated_mines) != layout.size.mines:
        raise FormatError(f"the ID says {stated_mines} mines, but holds {layout.size.mines}")
    return layout


def write_tatham(layout: Layout) -> str:
    """A game ID with its mines masked."""
    area = layout.size.area
    bits = f"{layout.mines:0{area}b}"[::-1] + "0" * (-area % 8)
    digits = _masked(int(bits, 2).to_bytes(len(bits) // 8), area, undo=False).hex()
    start = ""
    if layout.start is not None:
        row, column = divmod(layout.start, layout.width)
        start = f"{column},{row},"
    return f"{layout.width}x{layout.height}:{start}m{digits[: (area + 3) // 4]}"

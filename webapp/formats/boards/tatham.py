"""Game IDs and save files of Simon Tatham's Mines."""

import re
from hashlib import sha1

from webapp.engine import Layout, Size
from webapp.formats._faults import checking_size, fault
from webapp.formats.errors import Warn
from webapp.formats.text.lines import Lines, chunks

from .link import WRAPPING

GAME_ID = re.compile(
    # Further parameters, such as "aX2Y2", only say how the board was made.
    r"(?<![0-9])([0-9]{1,9})x([0-9]{1,9})(?:n([0-9]{1,9}))?(?:[a-z][a-z0-9]{0,30})?\s*([:#])",
    re.IGNORECASE,
)
_DESCRIPTION = re.compile(rb"(?:([0-9]{1,9}),([0-9]{1,9}),)?([mu]?)", re.IGNORECASE)
SAVE_FILE = re.compile(r"SAVEFILE\s*:", re.IGNORECASE)
_SAVED = re.compile(r"(GAME|CPARAMS|DESC)\s*:\s*[0-9]+\s*:\s*(.{0,9999})", re.IGNORECASE)


def _xor_with_hash(data: bytes, seed: bytes) -> bytes:
    blocks = (sha1(b"%b%d" % (seed, block)).digest() for block in range(len(data) // 20 + 1))
    return bytes(a ^ b for a, b in zip(data, b"".join(blocks), strict=False))


def _masked(data: bytes, area: int, *, undo: bool) -> bytes:
    left, right = data[: len(data) // 2], data[len(data) // 2 :]
    if not undo:
        left = _xor_with_hash(left, right)
    right = _xor_with_hash(right, left)
    right = right[:-1] + bytes([right[-1] & 0xFF << -area % 8])
    if undo:
        left = _xor_with_hash(left, right)
    return left + right


def _read_description(game_id: re.Match[str], line: int) -> tuple[str, str, str, str]:
    """The start's column and row, the letter, and the hex digits."""
    # As bytes, since one emoji would make a string four times the size.
    rest = bytearray()
    for chunk in chunks(game_id.string, game_id.end()):
        rest += "".join(chunk.split()).encode(errors="replace")
    if game_id[4] == "#" or rest.startswith((b"r", b"R")):
        raise fault("id-seed", line)
    head = _DESCRIPTION.match(rest)
    assert head
    digits = rest[head.end() :].rstrip(WRAPPING.encode())
    if strange := digits.lstrip(b"0123456789abcdefABCDEF")[:4]:
        raise fault("id-strange", line, text=strange.decode(errors="replace")[0])
    column, row, letter = (part.decode() for part in head.groups(b""))
    return column, row, letter.lower(), digits.decode()


def read_tatham(game_id: re.Match[str], line: int) -> Layout:
    width, height, stated_mines, _ = game_id.groups()
    with checking_size("size", line):
        size = Size(int(width), int(height), 0)
    column, row, letter, digits = _read_description(game_id, line)
    if len(digits) != (wanted := (size.area + 3) // 4):
        is_cut = len(digits) < wanted
        raise fault("id-cut" if is_cut else "id-too-long", line, found=len(digits), wanted=wanted)
    if column and (int(column) >= size.width or int(row) >= size.height):
        raise fault("start-off-board", line, column=column, row=row, width=width, height=height)
    data = bytes.fromhex(digits + "0" * (wanted % 2))
    if letter == "m":
        data = _masked(data, size.area, undo=True)
    bits = f"{int.from_bytes(data):0{8 * len(data)}b}"[: size.area]
    start = int(row) * size.width + int(column) if column else None
    if start is not None and bits[start] == "1":
        raise fault("start-on-mine", line)
    layout = Layout(size.width, size.height, int(bits[::-1], 2), start)
    if stated_mines and int(stated_mines) != layout.size.mines:
        raise fault("id-mines", line, stated=stated_mines, found=layout.size.mines)
    return layout


def read_save_file(lines: Lines, warn: Warn | None) -> Layout:
    """Read the board, and not the moves, from the lines after `SAVEFILE`."""
    saved = {}
    for number, line in lines:
        if entry := _SAVED.match(line):
            saved[entry[1].upper()] = number, entry[2]
        elif SAVE_FILE.match(line):
            if warn:
                warn(fault("unread-board", number))
            break
    if len(saved) == 3 and saved["GAME"][1].lower() == "mines":
        number, description = saved["DESC"]
        if game_id := GAME_ID.match(f"{saved['CPARAMS'][1]}:{description}"):
            return read_tatham(game_id, number)
    raise fault("save-incomplete")


def write_tatham(layout: Layout) -> str:
    """Write a game ID with its mines masked."""
    area = layout.size.area
    bits = f"{layout.mines:0{area}b}"[::-1] + "0" * (-area % 8)
    digits = _masked(int(bits, 2).to_bytes(len(bits) // 8), area, undo=False).hex()
    start = ""
    if layout.start is not None:
        row, column = divmod(layout.start, layout.width)
        start = f"{column},{row},"
    return f"{layout.width}x{layout.height}:{start}m{digits[: (area + 3) // 4]}"

"""Reads the header and the board of a RAWVF replay."""

import re

from webapp.engine import Layout, Size
from webapp.formats._faults import checking_size, fault
from webapp.formats.errors import Warn, excerpt
from webapp.formats.text.lines import MAX_TITLE_LINES, NUMBER, SIDES, Line, Lines
from webapp.formats.text.rows import read_rows, refuse_extra_row

_SIZE_KEY = re.compile(r"(width|height|mines)\s*:\s*(.*)", re.IGNORECASE | re.ASCII)
# Options under which a click does something that our rules cannot do.
OTHER_RULES = "Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"
_PLAY_KEY = re.compile(
    rf"(?:question)?(marks|time|squaresize|superclick|{'|'.join(OTHER_RULES)})\s*:\s*(.{{0,30}})",
    re.IGNORECASE | re.ASCII,
)
_VERSION_KEY = re.compile("rawvf_version", re.IGNORECASE)
BOARD_KEY = re.compile(r"board\s*:", re.IGNORECASE)


def is_rawvf(head: list[Line]) -> bool:
    keys = set()
    for index, (_, line) in enumerate(head):
        if index <= MAX_TITLE_LINES and SIDES.fullmatch(line):
            break
        if _VERSION_KEY.match(line):
            return True
        if key := _SIZE_KEY.match(line):
            keys.add(key[1].lower())
    # One key alone may be a title, such as "Mines: week 3".
    return len(keys) > 1


def read_rawvf(lines: Lines, warn: Warn | None) -> Layout:
    """Read the board, and not the events."""
    layout, _, rest = read_rawvf_head(lines)
    if warn and (another := next((at for at, line in rest if BOARD_KEY.fullmatch(line)), None)):
        warn(fault("unread-board", another))
    return layout


def read_rawvf_head(lines: Lines) -> tuple[Layout, dict[str, str], Lines]:
    """Read the board, and return it with the header's values about the play and the lines left."""
    number, values, play = _read_header(lines)
    for key in ("width", "height"):
        if key not in values:
            raise fault("rawvf-key-missing", number, key=key.title())
    with checking_size("header-size", number):
        size = Size(values["width"], values["height"], values.get("mines", 0))
    rows = read_rows(lines, size.width, size.height, "0*", number)
    rest = refuse_extra_row(lines, size.height, "0*")
    layout = Layout.from_rows([row.replace("0", "=") for _, row in rows])
    if "mines" in values and layout.size != size:
        raise fault("stated-mines", number, found=layout.size.mines, stated=size.mines)
    return layout, play, rest


def _read_header(lines: Lines) -> tuple[int, dict[str, int], dict[str, str]]:
    number, entries, play = 0, {}, {}
    for number, line in lines:
        if BOARD_KEY.fullmatch(line):
            break
        if entry := _SIZE_KEY.fullmatch(line):
            entries[entry[1].lower()] = number, excerpt(entry[2])
        elif entry := _PLAY_KEY.match(line):
            play[entry[1].lower()] = entry[2].lower()
    else:
        raise fault("rawvf-cut", number)
    for key, (place, value) in entries.items():
        if not re.fullmatch(NUMBER, value):
            raise fault("rawvf-not-a-number", place, key=key.title(), text=value)
    return number, {key: int(value) for key, (_, value) in entries.items()}, play

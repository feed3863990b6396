"""The `?b=<size>&m=<mines>` links of ZiNi calculators."""

import re

from webapp.engine import LEVELS, Layout, Size
from webapp.formats._faults import checking_size, fault
from webapp.formats.errors import excerpt

ZINI_LINK = re.compile(r"(?:^|[?#&])(?:b=[0-9]|m=\w+&b=)", re.IGNORECASE)

_SIZE = re.compile(r"\bb=([0-9]{1,6})\b", re.IGNORECASE)
_MINES = re.compile(r"\bm=(\w{0,9999})", re.IGNORECASE)
_LEVELS = dict(zip("123", LEVELS.values(), strict=True))


def read_zini_link(link: re.Match[str], line: int) -> Layout:
    sides, mines = (part.search(link.string, link.start()) for part in (_SIZE, _MINES))
    if not sides or (len(sides[1]) == 1 and sides[1] not in _LEVELS):
        raise fault("zini-size", line)
    half = len(sides[1]) // 2
    with checking_size("size", line):
        size = _LEVELS.get(sides[1]) or Size(int(sides[1][:half]), int(sides[1][half:]), 0)
    digits, wanted = mines[1] if mines else "", (size.area + 4) // 5
    if re.fullmatch(f"[0-9a-vA-V]{{{wanted}}}", digits):
        bits = f"{int(digits, 32):0{5 * wanted}b}"
        if "1" not in bits[size.area :]:
            return Layout(size.width, size.height, int(bits[::-1], 2))
    raise fault("zini-mines", line, text=excerpt(digits))

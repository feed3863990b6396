"""Board links, as docs/formats.md specifies them. Every released version must stay readable."""

import re
from hashlib import sha256, shake_128
from struct import Struct

from webapp.engine import Layout
from webapp.formats._faults import fault

LOCAL_URL = "http://127.0.0.1:5000"

_VERSION = "1"
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_HEAD = Struct(">BBH")
_CHECK_BYTES = 4
_LONGEST_CODE = 1800
# Chat programs and sentences wrap a link in these.
WRAPPING = " \t\r\n.,;:!?()[]<>\"'*_/`“”„\u2018’«»"
_UNWRAPPED = f"[^{re.escape(WRAPPING)}]"


def _masked(body: bytes, check: bytes) -> bytes:
    mask = shake_128(check).digest(len(body))
    return (int.from_bytes(body) ^ int.from_bytes(mask)).to_bytes(len(body))


def write_code(layout: Layout) -> str:
    """The code that follows `/b/` in a board's link."""
    start = 0 if layout.start is None else layout.start + 1
    body = _HEAD.pack(layout.width, layout.height, start)
    body += layout.mines.to_bytes((layout.size.area + 7) // 8, "little")
    check = sha256(body).digest()[:_CHECK_BYTES]
    # The leading byte keeps zeros at the front from vanishing in the number.
    number = int.from_bytes(b"\1" + check + _masked(body, check))
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return _VERSION + "".join(reversed(digits))


def write_link(layout: Layout, base_url: str = LOCAL_URL) -> str:
    return f"{base_url.rstrip('/')}/b/{write_code(layout)}"


def read_link(link: str) -> Layout:
    """The board in a link or in its bare code."""
    return read_link_within(link, 0, len(link))


def _find_code(text: str, start: int, end: int, line: int | None) -> str:
    """Find the code in `text[start:end]`. It makes no copy, which could take much memory."""
    if query := re.compile("[?#&]").search(text, start, end):
        end = query.start()
    if (prefix := text.rfind("/b/", start, end)) >= 0:
        start = prefix + len("/b/")
    unwrapped = re.compile(_UNWRAPPED)
    first = unwrapped.search(text, start, end)
    if not first:
        raise fault("link-without-code", line)
    limit = min(end, first.start() + _LONGEST_CODE)
    if unwrapped.search(text, limit, end):
        raise fault("link-too-long", line, most=_LONGEST_CODE)
    return text[first.start() : limit].rstrip(WRAPPING)


def read_link_within(text: str, start: int, end: int, line: int | None = None) -> Layout:
    code = _find_code(text, start, end, line)
    if strange := code.strip(_DIGITS):
        raise fault("link-strange", line, text=strange[0])
    if code[0] != _VERSION:
        raise fault("link-version", line, text=code[0])
    number = 0
    for digit in code[1:]:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    data = number.to_bytes((number.bit_length() + 7) // 8)[1:]
    check = data[:_CHECK_BYTES]
    body = _masked(data[_CHECK_BYTES:], check)
    if len(body) < _HEAD.size:
        raise fault("link-damaged", line)
    width, height, start = _HEAD.unpack_from(body)
    mines = int.from_bytes(body[_HEAD.size :], "little")
    try:
        layout = Layout(width, height, mines, start - 1 if start else None)
    except ValueError:
        raise fault("link-damaged", line) from None
    # Writing the board again verifies the checksum, and that no other code gives this board.
    if write_code(layout) != code:
        raise fault("link-damaged", line)
    return layout

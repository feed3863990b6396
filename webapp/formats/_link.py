"""Board links, as docs/formats.md specifies them. A released version is read for ever."""

import re
from hashlib import sha256, shake_128
from struct import Struct

from webapp.engine import Layout

from ._errors import FormatError

LOCAL_URL = "http://127.0.0.1:5000"

_VERSION = "1"
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_HEAD = Struct(">BBH")
_CHECK_BYTES = 4
_LONGEST_CODE = 1800
# Chat programs and sentences wrap a link in these.
_WRAPPING = " \t\r\n.,;:!?()[]<>\"'*_/"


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
    path = re.split("[?#&]", link, maxsplit=1)[0]
    code = path.rpartition("/b/")[2].strip(_WRAPPING)
    if not code:
        raise FormatError("the link is cut short: it has no code after /b/")
    if len(code) > _LONGEST_CODE:
        raise FormatError(f"the link is mistyped: no code has over {_LONGEST_CODE} characters")
    if strange := code.strip(_DIGITS):
        raise FormatError(f"the link is mistyped: a code has no {strange[0]!r} in it")
    if code[0] != _VERSION:
        raise FormatError(
            f"the link is mistyped or from a newer release: its version, {code[0]!r}, is unknown"
        )
    number = 0
    for digit in code[1:]:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    data = number.to_bytes((number.bit_length() + 7) // 8)[1:]
    check = data[:_CHECK_BYTES]
    body = _masked(data[_CHECK_BYTES:], check)
    damaged = FormatError("the link is cut short or mistyped: its checksum does not match")
    if len(body) < _HEAD.size:
        raise damaged
    width, height, start = _HEAD.unpack_from(body)
    mines = int.from_bytes(body[_HEAD.size :], "little")
    try:
        layout = Layout(width, height, mines, start - 1 if start else None)
    except ValueError:
        raise damaged from None
    # Writing it again checks the checksum, and that a board has only one code.
    if write_code(layout) != code:
        raise damaged
    return layout

"""Tells a desktop replay's format from its header, without the library that reads the rest."""

import re
from struct import Struct

from .boards.mbf import has_mbf_length

_AVF_SUMMARY = re.compile(rb"(.).\[[0-3]\|[0-9A-Z]", re.DOTALL)  # the level, then a date or a size
_AVF_LEVELS = b"\3", b"\4", b"\5", b"\6"
_EVF_BOARD = Struct(">BBHB")
# The version, the checksums' length, and the first game's name and length.
_EVFS_HEAD = re.compile(rb"\0[\0-\4].[^\0]{0,255}\0\0...", re.DOTALL)
_MVF_MARKS_AT = 96
_MVF_YEAR = slice(24, 28)


def replay_kind(data: bytes) -> str | None:
    """Return "AVF", "RMV", "EVF", "EVFS" or "MVF", or None for any other data.

    Only RMV and MVF have a signature. The others must first be told from an MBF board.
    """
    if data.startswith(b"*rmv\0"):
        return "RMV"
    if data.startswith(b"\x11Minesweeper"):
        return "MVF"
    if has_mbf_length(data):
        return None
    if (games := _EVFS_HEAD.match(data)) and _is_evf(data[games.end() :]):
        return "EVFS"
    if data[5:6] in _AVF_LEVELS and _AVF_SUMMARY.search(data):
        return "AVF"
    return "EVF" if _is_evf(data) else None


def _is_evf(data: bytes) -> bool:
    if len(data) < 3 + _EVF_BOARD.size or data[0] > 4 or data[1] & 0b111:
        return False
    rows, columns, mines, pixels = _EVF_BOARD.unpack_from(data, 2 if data[0] < 3 else 3)
    return bool(0 < mines < rows * columns and pixels > 4)


def is_later_mvf(data: bytes) -> bool:
    """Whether it is from Minesweeper Clone 2006 or 2007, which came after 0.97."""
    return replay_kind(data) == "MVF" and data[_MVF_YEAR] in (b"2006", b"2007")


def states_question_marks(data: bytes) -> bool:
    """Whether an AVF or MVF file says that question marks were switched on."""
    kind = replay_kind(data)
    if kind == "AVF" and (summary := _AVF_SUMMARY.search(data)):
        return summary[1] == b"\x11"
    return kind == "MVF" and any(data[_MVF_MARKS_AT : _MVF_MARKS_AT + 1])

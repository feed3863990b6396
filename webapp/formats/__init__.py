"""Readers and writers of boards. A reader raises `FormatError` and nothing else."""

from ._any_board import read_board
from ._grid import write_text
from ._link import LOCAL_URL, read_link, write_code, write_link
from ._mbf import write_mbf
from ._position import read_position, read_size
from ._script import read_script
from ._tatham import write_tatham
from ._text import MAX_BYTES, text_lines
from ._wall import read_wall
from .errors import FormatError

__all__ = [
    "LOCAL_URL",
    "MAX_BYTES",
    "FormatError",
    "read_board",
    "read_link",
    "read_position",
    "read_script",
    "read_size",
    "read_wall",
    "text_lines",
    "write_code",
    "write_link",
    "write_mbf",
    "write_tatham",
    "write_text",
]

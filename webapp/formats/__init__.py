"""Readers and writers of boards. A reader raises `FormatError` and nothing else."""

from ._any_board import read_board
from .boards.grid import write_text
from .boards.link import LOCAL_URL, read_link, write_code, write_link
from .boards.mbf import write_mbf
from .boards.position import read_position, read_size
from .boards.script import read_script
from .boards.tatham import write_tatham
from .boards.wall import read_wall
from .errors import FormatError
from .text.lines import MAX_BYTES, text_lines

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

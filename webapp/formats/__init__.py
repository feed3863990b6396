"""Readers and writers of boards. A reader raises `FormatError` and nothing else."""

from ._errors import FormatError
from ._link import read_link, write_code

__all__ = ["FormatError", "read_link", "write_code"]

"""No input takes a reader more than ten times its size in memory."""

import tracemalloc
from contextlib import suppress

import pytest

from webapp.formats import FormatError, read_board, read_wall

# Memory grows in step with the input, and tracing all 8 MB is slow.
BYTES = 64 * 1024
# One emoji makes every character of a string take four bytes.
FILLINGS = {
    "short tokens": ("12 ", ""),
    "short tokens and an emoji": ("12 ", "😀"),
    "short lines": ("ab\n", "😀"),
    "digits": ("1", ""),
    "hex and an emoji": ("a", "😀"),
    "cells and an emoji": ("= ", "😀"),
    "emoji throughout": ("a" * 999 + "😀", ""),
    "letters that grow in upper case": ("ΐ", "😀"),
}
HEADS = {
    read_board: [
        "",
        "2 2\n",
        "2 2\n==\n==\n",
        "9x9:1,1,m",
        "see /b/1",
        "Width: 2\nHeight: ",
        "*.\n",
        "02 02 00 00 ",
        "?b=1&m=",
        '{"x_size": ',
        "x,,\n,",
        "SAVEFILE:\nDESC:1:",
    ],
    read_wall: ["", "1 1\n", "2 2\n1 "],
}


def peak_bytes(read, source):
    tracemalloc.start()
    try:
        with suppress(FormatError):
            read(source)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("filling", FILLINGS)
@pytest.mark.parametrize(("read", "head"), [(read, head) for read in HEADS for head in HEADS[read]])
def test_hostile_input_takes_at_most_ten_times_its_size(read, head, filling):
    unit, tail = FILLINGS[filling]
    peak_bytes(read, head + unit + tail)  # what is loaded once does not count
    text = f"{head}{unit * (BYTES // len(unit.encode()))}{tail}. \n"
    assert peak_bytes(read, text) < 10 * BYTES
    assert peak_bytes(read, text.encode()) < 10 * BYTES

"""Boards from spreadsheets, courses and Minegauler."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.boards import layouts
from tests.formats.test_as_written import SMALL, warnings
from webapp.formats import FormatError, read_board, read_position

MGB = '{"x_size": 3, "y_size": 2, "mine_coords": [[0, 0]], "per_cell": 1}'
ANALYSIS = "https://example.org/?board=3x3x2&analysis=abc"


def table(layout, mine, safe):
    return [[mine if cell == "*" else safe for cell in row] for row in layout.rows()]


def assert_read(text, layout):
    assert (read_board(text), warnings(read_board, text)) == (layout, [])


@given(layouts(max_side=12), st.sampled_from(",;\t"), st.sampled_from("xX*"), st.booleans())
def test_a_sheet_keeps_its_empty_rows_and_columns(layout, separator, mine, has_size):
    assume(layout.mines)
    rows = [[str(layout.width), str(layout.height)]] * has_size + table(layout, mine, "")
    assert_read("\r\n".join(map(separator.join, rows)), replace(layout, start=None))


@given(layouts(max_side=12), st.sampled_from([("|", "--"), (" | ", "+---")]), st.sampled_from(" ."))
def test_a_ruled_grid(layout, style, safe):
    bar, rule = style[0], style[1] * layout.width + style[1][0]
    rows = [bar.join(["", *row, ""]) for row in table(layout, "X", safe)]
    assert_read(f"\n{rule}\n".join(["Week 3", *rows, ""]), replace(layout, start=None))


@given(layouts(max_side=12))
def test_a_world_starts_where_it_says_from_the_bottom_left(layout):
    assume(layout.start is not None and layout.width > 2)
    row, column = divmod(layout.start, layout.width)
    lines = [f"{layout.height} {layout.width}", f"{column + 1} {layout.height - row}"]
    assert_read("\n".join([*lines, *map(" ".join, table(layout, "1", "0"))]), layout)


def test_a_narrow_world_is_told_from_a_grid_by_its_count_of_rows():
    assert read_board("2 2\n1 1\n0 0\n0 1").start == 2
    assert read_board("2 2\n1 1\n0 1\n0 0").rows() == read_board("**\n=*").rows()


@pytest.mark.parametrize(
    "text",
    [
        "1,,\n,,",
        "x,1,\n1,1,",
        '"x","",""\n"","",""',
        "Week 3,,\nx,,\n,,",
        "3,2\nx,",
        "2 3\nx,,\n,,",
        "Week 3,,,,\n,,,,\n3,2,1,,\nx,,,,\n,,,,\n,,,,",
        "x,.,.,\n.,.,.,",
        "| x | | |\n|---|:-:|---|\n| | | |",
        MGB,
        "Week 3\n" + json.dumps(json.loads(MGB), indent=2, sort_keys=True),
        "3x2n1aX1Y1:u80",
        "3x2X1Y1:80",
    ],
)
def test_spellings_of_one_board(text):
    assert_read(text, SMALL)


def test_a_second_drawing_is_told_of():
    assert warnings(read_board, "x,,\n,,\nNext week\n,,x\n,,") == [(3, "unread")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,,\n,", "line 2: the row has 2 cells, not 3"),
        ("x,,\n,,\n\n,,x\n,,", "line 4: the empty line above could lie in one grid or between"),
        ("3,3\nx,,\n\n,,x", "the input ends after 2 of 3 rows"),
        ("x,,oops\n,,", "line 1: row 1 of 2 holds 'o'"),
        ("Week 3,,\n,,\nx,,\n,,", "line 2: the empty row could be safe cells or a gap"),
        ("3,2,\nx,,\n,,\n,x,", "line 4: there are more rows than the 2 stated"),
        ("3,2,2\nx,,\n,,", "the header says 2"),
        ("2 3\n1 2\n1 0 0\n0 0 0", "line 2: the start is a mine"),
        ("2 3\n0 1\n1 0 0\n0 0 0", "line 2: the start (0,1) is off the 3x2 board"),
        ("3 4\n2 1\n1 0 0 0\n0 0 0 0", "the input ends after 2 of 3 rows"),
        (MGB[:-9], "this Minegauler board is cut short"),
        (MGB.replace("[0, 0]", "[0, 0.5]"), "this Minegauler board is cut short or damaged"),
        (MGB.replace("[0, 0]", "[" * 5000), "this Minegauler board is cut short or damaged"),
        (MGB.replace("[0, 0]", "[3, 0]"), "column 4, row 1 is off the 3x2 board"),
        (MGB.replace("[0, 0]", "[1, 0], [1, 0]"), "column 2, row 1 holds several mines"),
        (MGB.replace("3", "300"), "width must be"),
        ("http://example.org/daily", "this address names a daily"),
        (ANALYSIS, "an analysis link of JSMinesweeper"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(FormatError, match=re.escape(message)):
        read_board(text)


def test_an_analysis_link_is_named_where_a_position_is_expected():
    with pytest.raises(FormatError, match=r"save its position there as a \.mine file"):
        read_position(ANALYSIS)

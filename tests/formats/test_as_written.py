"""Boards, walls and positions as people and other programs write them."""

import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.boards import F, layouts
from tests.formats.test_boards import GRID, LINK, RAWVF, SAVE, TATHAM, ZINI
from webapp.engine import Layout
from webapp.formats import (
    FormatError,
    read_board,
    read_position,
    read_script,
    read_wall,
    write_link,
    write_tatham,
)

SMALL = Layout.from_rows(["*==", "==="])
STYLES = {
    "dots": lambda is_mine, _: "*" if is_mine else ".",
    "dashes": lambda is_mine, _: "X" if is_mine else "-",
    "ones": lambda is_mine, _: str(is_mine),
    "numbers": lambda is_mine, number: "x" if is_mine else str(number),
}


def warnings(read, source):
    found = []
    read(source, warn=found.append)
    return [(warning.line, warning.cause) for warning in found]


@pytest.mark.parametrize("style", STYLES)
@given(
    layouts(max_side=14),
    st.sampled_from(["", " ", ",", ", ", "\t", ";"]),
    st.sampled_from(["", "{w} {h}", "{h} {w}", "{w}x{h}", "{h},{w},,", "{w} {h} {m}", "Field #1"]),
)
def test_a_grid_in_any_style_is_read_or_called_ambiguous(style, layout, between, heading):
    width, height = layout.width, layout.height
    cells = [
        STYLES[style](layout.mines >> at & 1, layout.number(at)) for at in range(width * height)
    ]
    rows = [between.join(cells[first : first + width]) for first in range(0, len(cells), width)]
    text = "\n".join([heading.format(w=width, h=height, m=layout.size.mines), *rows])
    try:
        assert read_board(text) == Layout(width, height, layout.mines)
    except FormatError as error:
        assert (error.cause, style) == ("size-or-row", "numbers")


@pytest.mark.parametrize(
    "source",
    [
        "Week 3\n---\n*..\n...",
        "Week 3\n======\n*==\n===",
        "[[1, 0, 0],\n [0, 0, 0]]",
        '"3","2",""\n"*",".","."\n,,\n".",".","."',
        "*..\n...\nL 1 1\nQ",
        "2 3\n*..\n...\n0 0",
        "?m=G0&b=32",
        "https://example.org/?next=%3Fb%3D0302%26m%3Dg0",
        b"Player: caf\xe9\x01\nWidth: 3\nHeight: 2\nBoard:\n*00\n000\n0.0 \xff",
    ],
)
def test_spellings_of_one_board(source):
    assert (read_board(source), warnings(read_board, source)) == (SMALL, [])


@pytest.mark.parametrize(
    ("code", "width", "height"), [("1", 9, 9), ("3", 30, 16), ("510", 5, 10), ("100005", 100, 5)]
)
def test_the_sizes_of_a_zini_link(code, width, height):
    last = width * height - 1
    mines = "g" + "0" * (last // 5 - 1) + "g8421"[last % 5]
    assert read_board(f"?b={code}&m={mines}") == Layout.from_cells(width, height, [0, last])


@pytest.mark.parametrize("form", ['"{}"', "Try “{}”, then tell me!", "`{}`\nHave fun", "> {}"])
@pytest.mark.parametrize("text", [LINK, LINK.split("/")[-1], TATHAM, ZINI.strip()])
def test_a_link_or_an_id_in_quotes(text, form):
    if "/" not in text and ":" not in text and form.startswith("Try"):
        text = f"/b/{text}"  # amid words, a bare code is just another word
    assert read_board(form.format(text)) == read_board(text)


@pytest.mark.parametrize("gap", ["\n", "\r\n> ", " "])
@pytest.mark.parametrize("write", [write_link, write_tatham])
@given(layouts(max_side=30), st.integers(1, 60))
def test_a_wrapped_link_or_id(write, gap, layout, back):
    text = write(layout)
    cut = max(len(text) - back, text.find("/b/") + 3, text.find(":") + 1)
    assert read_board(f"Look:\n{text[:cut]}{gap}{text[cut:]}\nBye") == layout


def test_an_id_from_an_address_bar():
    encoded = TATHAM.replace(":", "%3A").replace(",", "%2C")
    assert read_board(f"https://example.org/mines.html#{encoded}") == read_board(TATHAM)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x 1 0\n1 2 0", "line 2: cell 2 says 2, but the mines around it make 1 (read as a text"),
        ("*.o.\n....\n...*", "line 1: row 1 of 3 holds 'o'"),
        ("*..\n....\n...*", "line 1: the row has 3 cells, not 4"),
        ("*,,*\n*,.,*", "line 1: the row has an empty cell"),
        ("NaN,0,0\n0,0,1\n0,0,0", "line 1: row 1 of 3 holds 'N'"),
        ("*..", "height must be a whole number from 2"),
        ("3 2 2\n*..\n...", "line 1: the board has 1 mines, but the header says 2"),
        ("3 2\n*..\n...\n...", "line 4: there are more rows than the 2 stated"),
        ("2 2\n* *\n2 2", "line 1: '2 2' could be the size or a row"),
        ("*..\n...\n\n..*\n...", "line 4: the empty line above could lie in one grid or between"),
        ("2x2x1\n1H\nHH", "this is a position"),
        ("05 05 00 01\n02 0", "line 2: MBF as text has two hex digits a byte, not '0'"),
        ("05 05 00 01 02", "the file is cut short"),
        ("?b=55&m=k000", "'m=k000' does not fit its size"),
        ("?b=32&m=g1", "'m=g1' does not fit its size"),
        ("?b=7&m=g1", "has no size"),
        (ZINI + ZINI, "line 2: this is a second board"),
        (f"{TATHAM} {TATHAM}", "line 1: this is a second board"),
        (f"{LINK[:-1]}\n{LINK}", "line 1: the link is cut short"),
        ("5x5:a00000G", "holds 'G'"),
        (SAVE.replace("5:Mines", "3:Net"), "not from Simon Tatham's Mines"),
        (SAVE.replace("ua000000", "r2,u,abc"), "line 4: this ID holds a seed"),
        (RAWVF.replace("*0*00", "*0*0"), "line 5: the row has 4 cells, not 5 (read as RAWVF)"),
        ("http://example.org/game/0123456789abcdef0123", "ask for the link from Share"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + zlib.compress(bytes(99)), "not a board file"),
        (b"PK\3\4\x14\0\0\0\x08\0\0\0", "not a board file"),
        (b"%PDF-1.4\n%\xe2\xe3\n" + b" " * 99 + b"\0", "not a board file"),
    ],
)
def test_a_fault_is_named(source, message):
    with pytest.raises(FormatError, match=re.escape(message)):
        read_board(source)


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (GRID + "L 1 1\nQ\n" + GRID, 9, "unread-board"),
        (GRID + ".....", 7, "unread"),
        (GRID.encode() + b"\xff", 7, "unread"),
        ("*..\n...\n" + GRID, 1, "unread-board"),
        (f"{TATHAM}\n{GRID}", 1, "unread-board"),
        (f"{LINK}\n{TATHAM}", 2, "unread-board"),
        (f"{LINK}\n*..\n...", 2, "unread-board"),
        (LINK + "\nand so on" * 400 + f"\n{LINK}", 301, "unread"),
        (RAWVF + RAWVF, 14, "unread-board"),
        (SAVE + SAVE, 6, "unread-board"),
    ],
)
def test_what_is_not_read_is_told(source, line, cause):
    assert (read_board(source), warnings(read_board, source)) == (F, [(line, cause)])


@pytest.mark.parametrize("text", ["2 3\n1 5 2\n4 1 3", "3,2,\n1,5,2\n,,\n4,1,3\n0 0"])
def test_a_wall_with_its_rows_first_or_with_commas(text):
    assert (read_wall(text), warnings(read_wall, text)) == ([[1, 5, 2], [4, 1, 3]], [])


def test_a_wall_with_more_rows_than_stated():
    assert warnings(read_wall, "2 2\n1 5\n4 1\n9 9") == [(4, "unread-rows")]
    with pytest.raises(FormatError, match="line 2: the row has 3 tiles, not 2"):
        read_wall("2 3\n1 5 2\n4 1 3\n1 1 1")


def test_a_position_with_question_marks_or_its_rows_first():
    clean = "3x2x1\n1HH\nHHH\n"
    assert read_position("2x3x1\n1,?,h\n?,H,H") == read_position(clean)
    assert warnings(read_position, clean * 2) == [(4, "unread")]


def test_a_script_takes_other_symbols_but_not_its_rows_first():
    assert read_script("3 2\nx..\n...")[0] == SMALL
    with pytest.raises(FormatError, match=r"line 2: .* gives the width first"):
        read_script("2 3\n*..\n...")


@pytest.mark.parametrize(
    "text",
    [
        "2 3 2\n0 0\n1 2",
        "2 3\n2\n0 0\n1 2\n",
        "2\t3 2 0\n\n0 1\r\n2",
        "Week 3\n2,3,2\n1,2,\n0,0,\n",
        "1.0,0.0,0.0\n0.0,0.0,1.0",
        "[[1. 0. 0.]\n [0. 0. 1.]]",
        "array([[1., 0.,\n 0.],\n [0., 0.,\n 1.]])",
        "1.000000000000000000e+00 0.000e+00 0.0e+00\n0.000e+00 0.0e+00 1.000e+00",
        ",0,1,2\n0,1.0,0.0,0.0\n1,0.0,0.0,1.0",
        "0,1,2\n1.0,0.0,0.0\n0.0,0.0,1.0",
        "1,0;0,0;0,0\n0,0;0,0;1,0",
        "3 2\n1.0 0.0 0.0\n0.0 0.0 1.0",
    ],
)
def test_a_list_of_mines_and_a_grid_with_decimal_points(text):
    assert read_board(text) == Layout.from_rows(["*==", "==*"])


def test_a_list_of_mines_may_be_far_longer_than_a_grid():
    mines = [divmod(cell, 100) for cell in range(0, 10_000, 3)]
    text = f"100 100 {len(mines)}\n" + "\n".join(f"{row} {column}" for row, column in mines)
    assert read_board(text) == Layout.from_cells(100, 100, range(0, 10_000, 3))


@pytest.mark.parametrize(
    ("mines", "cause", "line"),
    [
        ("0 0\n4 5", "list-mine-off-board", 3),
        ("1 1\n1 1", "list-mine-twice", 3),
        ("0 0", "stated-mines", 1),
    ],
)
def test_a_faulty_list_of_mines_is_refused_at_its_line(mines, cause, line):
    with pytest.raises(FormatError) as raised:
        read_board(f"4 5 2\n{mines}")
    assert (raised.value.cause, raised.value.line) == (cause, line)


def test_a_walls_size_may_be_written_with_an_x():
    assert read_wall("3x2\n3 1 7\n2 9 3") == [[3, 1, 7], [2, 9, 3]]


@pytest.mark.parametrize("cell", ["nan", "0.5", "#DIV/0!"])
def test_a_wrong_decimal_in_the_first_row_is_named_and_makes_no_title(cell):
    with pytest.raises(
        FormatError, match=re.escape(f"line 1: a cell of this grid is 0.0 or 1.0, not '{cell}'")
    ):
        read_board(f"{cell},0.0,1.0\n0.0,0.0,1.0\n0.0,1.0,0.0")

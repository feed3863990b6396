import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.boards import F, layouts
from webapp import formats
from webapp.engine import LEVELS, Layout, Size, lay_mines
from webapp.formats import FormatError, read_board, read_link, write_code, write_link

GRID = "5 5\n*=*==\n=====\n=====\n=====\n=====\n"
RAWVF = "Width: 5\nHeight: 5\nMines: 2\nBoard:\n*0*00\n00000\n00000\n00000\n00000\n0.0 lc (1 1)\n"
TATHAM = "9x9:7,8,mc0d6254bc6da9d1f40490"
MBF = bytes([5, 5, 0, 2, 2, 0, 0, 0])
LINK = write_link(F)
ZINI = "https://example.org/#/editor?b=55&m=k0000\n"
SAVE = "SAVEFILE:3:Any\nGAME    :5:Mines\nCPARAMS :5:5x5n2\nDESC    :8:ua000000\nMOVE    :4:O4,4\n"
OTHERS = [
    ZINI,
    SAVE,
    "05 05 00 02\n02 00\n00 00\n",
    "x.x..\n.....\n.....\n.....\n.....\n",
]


@pytest.mark.parametrize("write", [write_link, write_code, formats.write_tatham])
@given(layouts(max_side=30))
def test_round_trip_with_the_start(write, layout):
    assert read_board(write(layout)) == layout


@pytest.mark.parametrize("write", [formats.write_text, formats.write_mbf])
@given(layouts(max_side=30))
def test_round_trip_without_the_start(write, layout):
    assert read_board(write(layout)) == Layout(layout.width, layout.height, layout.mines)


@pytest.mark.parametrize("mines", [0, 2570, 10_000])
@pytest.mark.parametrize("write", [write_code, formats.write_tatham, formats.write_mbf])
def test_the_largest_boards_round_trip(write, mines):
    layout = lay_mines(Size(100, 100, mines), None, Random(1))
    assert read_board(write(layout)) == layout


@pytest.mark.parametrize(("size", "most"), [(LEVELS["Expert"], 100), (Size(100, 100, 5000), 1800)])
def test_codes_are_short_and_only_letters_and_digits(size, most):
    assert re.fullmatch(f"[0-9A-Za-z]{{1,{most}}}", write_code(lay_mines(size, 0, Random(1))))


def test_no_cut_or_typo_gives_another_board():
    code = write_code(lay_mines(LEVELS["Beginner"], 0, Random(1)))
    for at in range(len(code)):
        typos = [code[:at] + typo + code[at + 1 :] for typo in ("", "0", "z", "Q", "é")]
        for damaged in {code[:at], *typos} - {code}:
            with pytest.raises(FormatError, match=r"cut short|mistyped"):
                read_link(damaged)


def test_a_masked_tatham_id_is_read_and_written_as_mines_does():
    layout = read_board(TATHAM)
    assert (layout.size, layout.start) == (Size(9, 9, 10), 8 * 9 + 7)
    assert formats.write_tatham(layout) == TATHAM


@pytest.mark.parametrize(
    "source", [MBF, "5x5:a000000", "5x5n2a:ua000000", "5X5:UA000000.", RAWVF.partition("0.0")[0]]
)
def test_spellings_of_one_board(source):
    assert read_board(source) == F


HABITS = {
    "clean": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "tabs": lambda text: text.replace(" ", "\t"),
    "spaces": lambda text: "  " + text.replace(" ", "  ").replace("\n", " \n "),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "title": lambda text: "Mines: week 3, 9x9: easy\n=====\n" + text,
    "no last newline": str.rstrip,
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize(
    "text", [GRID, RAWVF, RAWVF.lower(), f"{LINK}\n", "5x5:a000000\n", *OTHERS]
)
def test_text_as_people_save_it(text, habit):
    assert read_board(HABITS[habit](text).encode()) == F


@pytest.mark.parametrize("form", ["{}.", "{}?utm_source=a/b/c", "<{}>", "Try ({}), then!", "{}/#x"])
def test_a_link_as_people_paste_it(form):
    assert read_board(form.format(LINK)) == F


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "empty"),
        ("hello", "line 1: 'hello' does not begin a board"),
        ("3 2\n===\n==\n", "line 3: the row has 2 cells, not 3"),
        ("3 2\n===\n=o=\n", "line 3: row 2 of 2 holds 'o'"),
        ("3 2\n===\n", "line 2: the input ends after 1 of 2 rows"),
        ("3 2\n===\n===\n=*=\n", "line 4: there are more rows than the 2 stated"),
        ("101 2\n", "line 1: width must be a whole number from 2 to 100, not 101"),
        ("Grüße\n".encode("latin-1") + GRID.encode(), "line 1: this is not UTF-8"),
        (GRID.encode("utf-16"), "line 1: this is not UTF-8"),
        (MBF[:-1], "byte 7: the file is cut short"),
        (MBF + b"\0", "byte 8: the file is too long"),
        (MBF[:6] + MBF[4:6], "byte 6: the mine at column 3, row 1 is listed twice"),
        (MBF[:6] + b"\5\0", "byte 6: the mine at column 6, row 1 is off"),
        (b"\xc8\5\0\0", "width must be"),
        (RAWVF.replace("Mines: 2", "Mines: 3"), "2 mines, but the header says 3"),
        (RAWVF.replace("Height: 5\n", ""), "no 'Height:' line"),
        (RAWVF[:28], "ends before its 'Board:' line"),
        (TATHAM[:-1], "cut short: it has 20 hex digits, not 21"),
        ("9x9n10#12345", "a seed and no layout"),
        ("9x9:r10,u,abc", "a seed and no layout"),
        ("5x5:0,0,ua000000", "the start is a mine"),
        ("5x5:5,0,ua000000", "off the 5x5 board"),
        ("5x5n3:a000000", "says 3 mines, but holds 2"),
        (f"{LINK}\n{LINK}", "line 2: this is a second board"),
        pytest.param(b"\0" * (formats.MAX_BYTES + 1), "8 MB", id="huge"),
    ],
)
def test_wrong_input_is_named_with_its_place(source, message):
    with pytest.raises(FormatError, match=re.escape(message)):
        read_board(source)


@st.composite
def damaged_files(draw):
    texts = [GRID + "L 1 1\nR 2 2", RAWVF, TATHAM, LINK, "2 2\n1 2\n3 4", "2x2x1\n1H\nHF"]
    texts += ["3,2,\nx,,\n,,", "-----\n|X| |\n-----\n| | |", "2 3\n2 1\n1 0 0\n0 0 0"]
    texts += ['{"x_size": 3, "y_size": 2, "mine_coords": [[0, 0]]}']
    texts += [*OTHERS, "x 1\n1 1", "1,0\n0,0", f"'{LINK[:-5]}\n{LINK[-5:]}'"]
    data = draw(st.sampled_from([MBF, b"", *map(str.encode, texts)]))
    first = draw(st.integers(0, len(data)))
    noise = st.binary(max_size=9) | st.text("0123456789 \n-x:,\xb2\u0663\u017f", max_size=30).map(
        str.encode
    )
    return data[:first] + draw(noise) + data[first + draw(st.integers(0, 5)) :]


def read_whole_script(data):
    layout, moves = formats.read_script(data)
    return layout, list(moves)


@pytest.mark.parametrize(
    "read", [read_board, read_whole_script, formats.read_wall, formats.read_position]
)
@settings(max_examples=400)
@given(damaged_files())
def test_a_reader_raises_only_its_own_one_line_error(read, data):
    try:
        assert read(data)
    except FormatError as error:
        assert len(str(error).splitlines()) == 1

"""RAWVF's events, read and written."""

from contextlib import suppress
from dataclasses import replace
from itertools import accumulate

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.boards import F, layouts
from tests.formats.replay_files import rawvf
from tests.formats.test_replays import ROWS, WIN, ending, moves, refusal
from webapp.engine import Action, Game, Move
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command, Turn, parse_input
from webapp.formats import FormatError, read_board, write_mbf
from webapp.formats.replays import has_rawvf_clicks, write_rawvf


@pytest.mark.parametrize(
    ("script", "made"),
    [
        ("lc5@9 rc5@9 lr5@9 rr5@9", "c5"),
        ("rc5@9 lc5@9 rr5@9 lr5@9", "c5"),
        ("mc5@9 mr5@9", "c5"),
        ("sc5@9 lr5@9", "c5"),
        ("rc2@9 lc2@9 lr10@9 lc5@9 lr5@9 rr5@9", "f2 c10 c5"),
        ("lc2@9 lr1@9", "r1"),
        ("L25@9 R25@9 R23@9 L1@9 L2@9", "f23 r1"),
        ("R2@9 mt0@9 R2@9 L1@9", "f2 m2 r1"),
    ],
)
def test_presses_and_releases_make_the_desktop_games_moves(script, made):
    assert moves(rawvf(ROWS, f"L24@0 R0@5 {script}", "Marks: Off")) == f"r24 f0 {made}"


def test_the_pixel_decides_the_cell_and_other_events_are_passed_over():
    events = "-0.2 rc 1 1 (5 5)\n-0.1 rr (5 5)\n0,0 start\n0,0 lc (9 9)\n0,0 lr 4 4 (99 99)\n"
    events += "number1 2 2\n1,5 LC (30 0) (l)\n"
    data = rawvf(ROWS, "", "SquareSize: 20") + f"{events}1,5 lr (39 19)\n1.6 lc".encode()
    assert (moves(data), ending(data).time_ms) == ("f0 r24 r1", 1500)


@pytest.mark.parametrize(("header", "time_ms"), [("Time: 1.51", 1510), ("Time: ?", 1400)])
def test_the_time_is_the_headers_or_that_from_the_first_reveal(header, time_ms):
    assert ending(rawvf(ROWS, "L24@100 L1@1500", header)).time_ms == time_ms


def test_question_marks_are_told_by_the_header_or_else_by_how_the_game_ends():
    script = "L24@0 R1@1 R1@2 R1@3 L1@4"
    assert (
        moves(rawvf(ROWS, script)) == moves(rawvf(ROWS, script, "Marks: On")) == "r24 m1 m1 m1 r1"
    )
    assert refusal(rawvf(ROWS, script, "Marks: Off")) == "replay-unfinished"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (rawvf(ROWS, ""), "replay-unfinished"),
        (rawvf(ROWS, WIN)[:-4], "rawvf-event"),
        (rawvf(ROWS, WIN) * 2, "second-board"),
        (rawvf(ROWS, WIN)[:40], "row-length"),
    ],
    ids=range(4),
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    assert refusal(data) == cause


def test_a_board_alone_has_no_clicks():
    assert [has_rawvf_clicks(rawvf(ROWS, script)) for script in ("", WIN)] == [False, True]


@settings(max_examples=300)
@given(st.integers(0, 150), st.integers(0, 5), st.text("0123456789 \n-.,()lrcmt:\xb2", max_size=20))
def test_the_reader_raises_only_its_own_error(at, cut, noise):
    data = rawvf(ROWS, f"R0@0 {WIN}", "Time: 1.5\nSquareSize: 16")
    with suppress(FormatError):
        assert ending(data[:at] + noise.encode() + data[at + cut :])


def timed(inputs):
    return [Turn(input_, 700 * at, 700 * at) for at, input_ in enumerate(inputs)]


@given(layouts(max_side=6), st.data())
def test_a_written_game_is_read_back_the_same(layout, data):
    layout, cells = replace(layout, start=None), range(layout.size.area)
    played = data.draw(st.lists(st.builds(Move, st.sampled_from(Action), st.sampled_from(cells))))
    turns = timed(played + [Move(Action.REVEAL, cell) for cell in cells])
    ended = Attempt(Game.from_layout(layout)).after(turns).first_ending
    assume(ended and layout.safe)
    text = write_rawvf(layout, turns).encode()
    read, made = map(parse_input, moves(text).split()), (turn.input for turn in turns[: ended.turn])
    positions = [
        accumulate(own, Game.play, initial=Game.from_layout(layout)) for own in (read, made)
    ]
    assert list(positions[0]) == list(positions[1])
    assert ending(text)._replace(ended_at=0) == ended._replace(ended_at=0)


def written(inputs, layout=F):
    return write_rawvf(layout, timed(map(parse_input, inputs.split()))).encode()


def test_pauses_and_hints_are_left_out_and_the_first_reveal_is_the_start():
    text = written("f24 r0 hint pause r2 resume r1 undo", replace(F, start=24))
    assert (moves(text), ending(text).time_ms) == ("f24 f24 r24 r1", 2100)


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [("r24 f0 undo r1", "has no undo"), (f"{Command.ROUND} r0 r1", "the classic rules")],
)
def test_a_game_that_the_format_cannot_hold_is_refused(inputs, cause):
    with pytest.raises(FormatError, match=cause):
        written(inputs)


@pytest.mark.parametrize(
    ("inputs", "marks", "switches"),
    [("m0 f2", "Off", 0), ("f0 m0 f2", "On", 0), ("m0 f0 m2", "Off", 0), ("m0 m0 f0", "On", 1)],
)
def test_question_marks_are_switched_only_where_a_click_depends_on_them(inputs, marks, switches):
    text = written(f"r24 {inputs} r1").decode()
    assert (f"Marks: {marks}" in text, text.count(" mt ")) == (True, switches)


@pytest.mark.parametrize(
    ("option", "made"), [("superclick: ON", "c5"), ("SuperClick: Off", "r5 r1")]
)
def test_with_superclick_the_left_button_chords_on_an_open_number(option, made):
    assert moves(rawvf(ROWS, "L24@0 R0@1 L5@2 L1@3", f"Marks: Off\n{option}")) == f"r24 f0 {made}"


@pytest.mark.parametrize(
    "option",
    [
        "Lives: 3",
        "Autoflag: on",
        "Lawnmower: On",
        "ElmarTechnique: on",
        "NonoMouse: on",
        "SuperFlag: on",
    ],
)
def test_an_option_that_changes_a_click_is_named_unless_it_is_off(option):
    name = option.split(":")[0]
    with pytest.raises(FormatError, match=name):
        moves(rawvf(ROWS, WIN, option))
    assert moves(rawvf(ROWS, WIN, f"{name}: 0")) == moves(rawvf(ROWS, WIN))
    assert read_board(rawvf(ROWS, WIN, option)) == read_board(rawvf(ROWS, WIN))


@pytest.mark.parametrize("read", [moves, read_board])
def test_a_file_that_is_cut_anywhere_in_its_header_is_called_cut_short(read):
    text = written("r24 r1")
    for length in range(len("RawVF_Version"), text.index(b"Board:") + 5):
        with pytest.raises(FormatError, match="cut short: it ends before"):
            read(text[:length])


@pytest.mark.parametrize("read", [moves, read_board])
def test_an_early_mvf_is_named_with_what_to_do(read):
    with pytest.raises(FormatError, match=r"Clone 0\.96 or earlier; convert it to RAWVF"):
        read(write_mbf(F) + bytes(80) + b"Ada".ljust(100))

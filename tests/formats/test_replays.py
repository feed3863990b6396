import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import ms_toollib
import pytest

from tests.boards import F
from tests.formats.replay_files import avf, evf
from webapp.engine import Game, Layout
from webapp.engine.attempt import Attempt
from webapp.formats import FormatError, read_board, replays, write_mbf
from webapp.formats.replays import is_replay, read_replay, zini

ROWS = F.rows()
WIN = "L24@0 L1@1500"


def moves(data):
    return " ".join(str(turn.input) for turn in read_replay(data).turns)


def ending(data):
    layout, turns, _ = read_replay(data)
    return Attempt(Game.from_layout(layout)).after(turns).first_ending


def refusal(data):
    with pytest.raises(FormatError) as raised:
        read_replay(data)
    assert "\n" not in str(raised.value)
    return raised.value.cause


@pytest.mark.parametrize("write", [avf, evf])
@pytest.mark.parametrize(("script", "won"), [(WIN, True), ("L24@0 L0@1500", False)])
def test_a_replay_ends_as_its_file_does(write, script, won):
    data = write(ROWS, script, 1510)
    assert is_replay(data)
    assert read_board(data) == replace(F, start=24)
    assert (ending(data).won, ending(data).time_ms) == (won, 1510)
    assert b"Ada" not in pickle.dumps(read_replay(data))


def test_the_newest_evf_is_read():
    video = ms_toollib.BaseVideo(ms_toollib.cal_board_numbers([[-1, 0, 0], [0, 0, 0]]), 16)
    for event, place in ("lc", (0, 32)), ("lr", (0, 32)), ("lc", (16, 0)), ("lr", (16, 0)):
        video.step(event, place)
    video.generate_evf_v4_raw_data()
    assert moves(bytes(video.raw_data)) == "r2 r3"


def test_early_flags_are_kept_and_the_clock_starts_at_the_first_reveal():
    _, turns, _ = read_replay(evf(ROWS, "pf0@0 R2@100 L24@700 R2@900 L1@2200", 1500))
    assert [f"{move}@{at}" for move, at, *_ in turns] == [
        "f0@0",
        "f2@0",
        "r24@0",
        "f2@200",
        "r1@1500",
    ]


def test_an_early_flag_can_be_taken_off():
    assert moves(evf(ROWS, "R1@0 R1@10 L24@20 L1@30", 10)) == "f1 f1 r24 r1"


@pytest.mark.parametrize("chord", ["lc5@9 rc5@9 lr5@9 rr5@9", "rc5@9 lc5@9 rr5@9", "mc5@9 mr5@9"])
def test_a_chord_is_one_click(chord):
    assert moves(evf(ROWS, f"L24@0 R0@5 {chord}", 9)) == "r24 f0 c5"


def test_idle_clicks_are_kept_and_those_off_the_board_or_after_the_end_are_not():
    data = evf(ROWS, "L24@0 L23@1 R23@2 L12@3 L1@4 L0@5", 4)
    centre, outside = b"\0\x28\0\x28", b"\0\x50\0\x50"  # as EVF writes any place off the board
    assert moves(data.replace(centre, outside)) == "r24 r23 f23 r1"


def test_question_marks_are_told_by_how_the_game_ends():
    assert moves(evf(ROWS, "L24@0 R1@1 R1@2 R1@3 L1@4", 4)) == "r24 m1 m1 m1 r1"


@pytest.mark.parametrize(("is_on", "marks"), [(True, "m0 m0"), (False, "f0 f0")])
def test_question_marks_are_told_by_the_header(is_on, marks):
    data = avf(ROWS, "L24@0 R0@10 R0@20 L1@30", 30, question_marks=is_on)
    assert moves(data) == f"r24 {marks} r1"


def test_a_game_can_be_lost_at_once():
    assert ending(evf(ROWS, "L0@0", 0)).at_once


def test_an_unfinished_game_gives_only_its_board():
    data = evf(ROWS, "L24@0 R0@500", 500)
    assert refusal(data) == "replay-unfinished"
    assert read_board(data).mines == F.mines


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"3 2\n*==\n===\n", "not-a-replay"),
        (write_mbf(F), "not-a-replay"),
        (evf(ROWS, WIN, 1500)[:-9], "replay-damaged"),
        (avf(ROWS, WIN, 1500)[:120], "replay-damaged"),
        (b"*rmv\0\2", "replay-damaged"),
        (b"\x11Minesweeper Clone", "replay-damaged"),
        (b"\x11Minesweeper Clone\t2004-2007", "replay-later-mvf"),
        (b"\0\0\x20game\0\0\0\0\x60" + evf(ROWS, WIN, 1500), "replay-evfs"),
        (b"https://example.org/?board=3x3x2&analysis=abc", "analysis-link"),
        (evf(["*" + "=" * 100] * 2, "L0@0", 0), "replay-size"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_cause_and_leaves_no_log(data, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert refusal(data) == cause
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("limit", "value"), [("_SECONDS", 0), ("MAX_CLICKS", 1)])
def test_time_and_clicks_are_bounded(monkeypatch, limit, value):
    monkeypatch.setattr(replays, limit, value)
    assert refusal(evf(ROWS, WIN, 1500)) == "replay-too-long"


def test_memory_is_bounded(monkeypatch):
    monkeypatch.setattr(replays, "_MEMORY", 64 * 1024 * 1024)
    script = " ".join(f"L{cell}@{cell}" for cell in range(1, 10_000, 2))
    assert refusal(evf(["*=" * 50] * 100, script, 9998)) == "replay-too-long"


def test_a_name_makes_a_replay_only_of_what_has_its_suffix():
    assert is_replay(b"", "Game.AVF")
    assert not is_replay(write_mbf(Layout.from_cells(4, 8, [29, 30, 31])), "board.mbf")


def test_a_bad_file_harms_no_other_thread():
    good = evf(ROWS, WIN, 1500)
    with ThreadPoolExecutor(6) as threads:
        jobs = [threads.submit(moves, data) for data in [good, good[:40]] * 3]
    assert [job.result() for job in jobs[::2]] == ["r24 r1"] * 3
    assert [job.exception().cause for job in jobs[1::2]] == ["replay-damaged"] * 3


def test_zini_counts_flags_and_chords():
    ring = Layout.from_rows(["===", "=*=", "==="])
    assert (ring.three_bv(), zini(ring), zini(F)) == (8, 5, 2)


def test_without_the_library_only_binary_replays_are_missing(monkeypatch):
    monkeypatch.setattr("webapp.formats.replays.find_spec", lambda _name: None)
    with pytest.raises(FormatError, match="needs the library ms_toollib"):
        read_replay(avf(["*==", "===", "==="], "L8@0", 10))
    assert zini(Layout(3, 3, 1)) is None

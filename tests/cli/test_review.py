import json

import pytest

from tests.commands import error, output
from tests.formats.replay_files import evf, rawvf

ROWS, SCRIPT = ["==*", "===", "*=="], "L0@0 L5@500 L7@900 L8@1250"
GAME = evf(ROWS, SCRIPT, 1250)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game"
    path.write_bytes(GAME)
    return path


def test_review_prints_json(capsys, file):
    figures = json.loads(output(capsys, "review", file, "--json"))
    assert (figures["won"], figures["seconds"], figures["3bv"]) == (True, 1.25, 2)
    assert figures["verdicts"] == {
        "proved-mine": 0,
        "needless-guess": 1,
        "forced-guess": 0,
        "undecided": 0,
    }


def test_review_tells_each_moment(capsys, file):
    printed = output(capsys, "review", file)
    assert printed.startswith("3x3/2, won in 1.25 s. 1 needless guess.")
    assert "4 (0 idle), ZiNi 2" in printed
    assert "0.50 s  A needless guess. A risk of 50%" in printed


def test_convert_reads_the_board_of_a_replay(capsys, file):
    assert output(capsys, "convert", file, "--to", "text") == "3 3\n==*\n===\n*==\n"


@pytest.mark.parametrize("command", ["review", "inspect"])
def test_a_cut_replay_is_one_line(capsys, file, command):
    file.write_bytes(GAME[:-9])
    assert "this EVF replay is cut short" in error(capsys, command, file)


def test_rawvf_gets_the_same_review(capsys, file):
    as_evf = output(capsys, "review", file)
    file.write_bytes(rawvf(ROWS, SCRIPT))
    assert output(capsys, "review", file) == as_evf


def test_a_mode_that_makes_guesses_safe_is_told_and_has_no_survival(capsys, file):
    file.write_bytes(evf(ROWS, SCRIPT, 1250, mode=9))
    printed = output(capsys, "review", file)
    assert "mode makes guesses safe." in printed
    assert "A needless guess. The mode made this guess safe." in printed
    assert "Survival" not in printed

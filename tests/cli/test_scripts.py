"""`play` and `gecko`, as graders run them."""

import subprocess
import sys

import pytest

from tests.servers import ROOT

ONE_MINE = "4 4\n====\n=*==\n====\n====\n"
TWO_SAFE = "4 4\n****\n=**=\n****\n****\n"
PAIR = "4 4\n****\n==**\n****\n****\n"
WALL = "5 6\n3 1 7 4 2\n2 1 3 1 1\n1 2 2 1 8\n2 2 1 5 3\n2 1 4 4 4\n5 7 2 5 1\n"


def run(*arguments, text="", python=()):
    command = [sys.executable, *python, ROOT / "run.py", *arguments]
    done = subprocess.run(command, input=text.encode(errors="surrogateescape"), capture_output=True)
    return done.returncode, done.stdout, done.stderr.decode()


@pytest.mark.parametrize(
    ("grid", "commands", "verdict"),
    [
        (ONE_MINE, "L 2 3,L 3 3,L 2 2,Q", b"LOST\n"),
        (ONE_MINE, "R 2 3,L 2 3,L 3 3,L 2 2,Q", b"IN PROGRESS\n"),
        (ONE_MINE, "R 2 3,R 2 3,L 2 3,L 3 3,L 2 2,Q", b"LOST\n"),
        (ONE_MINE, "R 2 3,R 2 3,R 2 3,R 2 3,L 2 3,Q", b"IN PROGRESS\n"),
        (TWO_SAFE, "R 4 4,R 4 4,R 2 2,L 1 3,L 4 3,L 1 1,Q", b"WON\n"),
        (PAIR, "L 1 3,Q", b"IN PROGRESS\n"),
        (PAIR, "R 1 1,L 1 3,Q", b"IN PROGRESS\n"),
        ("2 2\n==\n==\n", "L 1 1,Q,L 1 2,L 2 1,L 2 2", b"IN PROGRESS\n"),
        ("2 2\n**\n**\n", "nonsense", b"WON\n"),
        (ONE_MINE, "L 2 3,\udcff", b"LOST\n"),
        ("\ufeffCase 1\r\n\r\n2\t2\r\n* =\r\n**\r\n", "r 1 1\r,,  l\t2  2", b"WON\n"),
    ],
)
def test_verdicts(grid, commands, verdict):
    assert run("play", text=grid + commands.replace(",", "\n")) == (0, verdict, "")


@pytest.mark.parametrize(
    ("command", "text", "answer"),
    [("play", ONE_MINE + "L 2 3\n", b"LOST\n"), ("gecko", WALL, b"32\n")],
)
def test_the_answer_comes_while_the_input_is_still_open(command, text, answer):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, ROOT / "run.py", command], **pipes) as process:
        process.stdin.write(text.encode())
        process.stdin.flush()
        assert (process.wait(timeout=30), process.stdout.read()) == (0, answer)


def test_show_draws_on_standard_error(tmp_path):
    (tmp_path / "script").write_text("2 2\n*=\n==\nR 1 2\nL 2 1\n")
    _, verdict, drawing = run("play", tmp_path / "script", "--show")
    assert verdict == b"IN PROGRESS\n"
    assert drawing.splitlines()[4:7] == ["2 F #", "1 # 1", "  1 2"]
    _, total, drawing = run("gecko", "--show", text="2 2\n1 2\n4 3\n")
    assert (total, drawing.split()) == (b"6\n", ["1", "[2]", "[4]", "3"])


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("play", ONE_MINE + "X 1 1", "line 6: unknown command 'X 1 1'"),
        ("play", ONE_MINE + "L 0 1", "line 6: cell (0,1) is off the 4x4 board"),
        ("play", "====\n====\n", "line 1: expected the size"),
        ("gecko", "2 1\n1 1001", "line 2: tile 2 must be a whole number from 1 to 1000"),
        ("gecko", "2 1\n1", "line 2: the row has 1 tiles, not 2"),
        ("gecko", "501 1\n", "line 1: width must be from 1 to 500"),
        ("gecko", "1 2 3\n1 1\n5\n", "line 1: expected the size"),
    ],
)
def test_wrong_input_gets_one_line(command, text, cause):
    code, output, error = run(command, text=text)
    assert (code, output, len(error.splitlines())) == (1, b"", 1)
    assert cause in error


@pytest.mark.parametrize("command", ["play", "gecko", "convert", "inspect"])
def test_neither_flask_nor_sqlalchemy_is_loaded(command):
    _, _, imports = run(command, "--help", python=["-X", "importtime"])
    assert "webapp.formats" in imports
    assert "flask" not in imports
    assert "sqlalchemy" not in imports


def test_a_script_starts_without_the_readers_of_other_formats():
    _, _, imports = run("play", text=ONE_MINE, python=["-X", "importtime"])
    assert "webapp.formats.boards.script" in imports
    assert "webapp.formats._pasted" not in imports
    assert "webapp.formats.replays" not in imports


@pytest.mark.parametrize(
    ("command", "text", "answer", "line"),
    [
        ("gecko", WALL + "9 9 9 9 9\n", b"32\n", 8),
        ("play", ONE_MINE + "L 2 3\nL 1 1\n" + PAIR, b"LOST\n", 8),
        ("play", ONE_MINE + "Q\n" + PAIR, b"IN PROGRESS\n", 7),
    ],
)
def test_only_a_regular_file_is_read_past_its_end(tmp_path, command, text, answer, line):
    (tmp_path / "input").write_text(text)
    code, output, warning = run(command, tmp_path / "input")
    assert (code, output, len(warning.splitlines())) == (0, answer, 1)
    assert warning.startswith(f"Warning: line {line}: ")
    assert run(command, text=text) == (0, answer, "")

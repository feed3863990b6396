import pytest

from tests.commands import error, output
from webapp.engine import Size
from webapp.formats import read_board
from webapp.solver import Difficulty, autoplay
from webapp.solver.grading import grade


def test_one_link_is_printed_by_default(capsys):
    (line,) = output(capsys, "generate", "9x9/10", "--base-url", "https://example.org").splitlines()
    assert line.startswith("https://example.org/b/")
    assert (read_board(line).size, read_board(line).start) == (Size(9, 9, 10), 40)


def test_a_seed_gives_the_same_boards_in_both_formats(capsys):
    arguments = "generate", "30x16/99", "--no-guess", "--count", 5, "--seed", 0
    links = output(capsys, *arguments).splitlines()
    ids = output(capsys, *arguments, "--to", "tatham").splitlines()
    assert all(line.startswith("30x16") for line in ids)
    assert list(map(read_board, links)) == list(map(read_board, ids))
    assert len(set(links)) == 5
    assert all(autoplay(map(read_board, links)))


@pytest.mark.parametrize("options", [[], ["--no-guess"]])
@pytest.mark.parametrize("difficulty", Difficulty)
def test_boards_have_the_difficulty_asked_for(capsys, difficulty, options):
    arguments = "9x9/10", *options, "--difficulty", difficulty, "--count", 3, "--seed", 1
    links = output(capsys, "generate", *arguments).splitlines()
    assert [grade(read_board(link)).difficulty for link in links] == [difficulty] * 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["big"], "expected a size such as 30x16/99"),
        (["9x9/81"], "mines must be a whole number from 1 to 80"),
        (["9x9/10", "--count", 0], "--count"),
        (["9x9/75", "--no-guess"], "no 9x9/75 board that needs no guess; try 20 mines"),
        (["9x9/10", "--difficulty", "cruel"], "--difficulty"),
        (["9x9/1", "--difficulty", "hard"], "no hard 9x9/1 board that needs no guess; try"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    assert cause in error(capsys, "generate", *arguments)

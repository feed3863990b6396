"""`autoplay --bot`. A bot prints from its own process, so these capture file descriptors."""

import json
import re

import pytest

from tests.commands import error, output
from tests.test_docs import blocks
from webapp.cli import main
from webapp.cli._win_rates import Run, comparison
from webapp.engine import Size
from webapp.formats import read_board

GAMES = "autoplay", "9x9/12", "--games", 30, "--seed", 1


@pytest.fixture
def bot(tmp_path):
    def save(text):
        (tmp_path / "bot.py").write_text(text)
        return "--bot", tmp_path / "bot.py"

    return save


def test_the_manuals_bot_guesses_alike_at_any_jobs(capfd, bot):
    (text,) = blocks("bots.md", "python")
    one, two = (
        json.loads(output(capfd, *GAMES, *bot(text), "--json", "--jobs", n)) for n in (1, 2)
    )
    assert 0 < one["won"] == two["won"] < 30


def test_a_bot_gets_the_solvers_boards_even_without_a_seed(capfd, bot):
    same = bot("from webapp.solver import choose_cells")
    facts = json.loads(output(capfd, "autoplay", "9x9/10", *same, "--compare", "--json"))
    assert (facts["won"], facts["difference"]) == (facts["solver"]["won"], 0)
    assert facts["difference_interval"] == pytest.approx([-0.0272, 0.0272], abs=1e-4)


def test_the_difference_is_paired():
    bot = Run([True] * 4 + [False] * 16 + [True] * 80, 1)
    solver = Run([False] * 4 + [True] * 96, 2)
    assert comparison(bot, solver, as_json=False).splitlines() == [
        "Bot:        Won 84 of 100 in 1.0 s: 84.0% (95% interval 75.6% to 89.9%)",
        "Solver:     Won 96 of 100 in 2.0 s: 96.0% (95% interval 90.2% to 98.4%)",
        "Difference: -12.0 points (95% interval -20.5 to -3.0)",
    ]


def test_a_bot_may_print_and_import_and_finds_no_layout(capfd, bot, tmp_path):
    (tmp_path / "helper.py").write_text("WORD = 'thinking'")
    text = """
import gc, os, helper
from webapp.engine import Layout
def choose_cells(view):
    print(helper.WORD)
    os.write(1, b"raw")
    assert not any(isinstance(thing, Layout) for thing in gc.get_objects())
    return (cell for cell, symbol in enumerate(view.cells) if symbol == "#")
if __name__ == "__main__":
    raise SystemExit
"""
    main(["autoplay", "9x9/10", "--games", "2", "--json", *map(str, bot(text))])
    printed = capfd.readouterr()
    assert json.loads(printed.out)["games"] == 2
    assert (printed.err.count("thinking"), printed.err.count("raw")) == (2, 2)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "bot.py, line 2: ZeroDivisionError: division by zero"),
        ("raise SystemExit", "bot.py, line 2: SystemExit;"),
        ("import os; os._exit(0)", "bot.py: its process ended"),
        ("return [81]", "cell 81 is off the board (0 to 80)"),
        ("return [-1]", "cell -1 is off the board"),
        ("return [0]", "cell 0 is already open"),
        ("return []", "returned no cell"),
        ("pass", "returned None, not a list of cells"),
        ("return [(1, 2)]", "it chose (1, 2), but a cell is row * width + column"),
    ],
)
def test_a_fault_gets_one_line_with_its_board(capfd, bot, body, cause):
    line = error(capfd, *GAMES, *bot(f"def choose_cells(view):\n    {body}\n"), "--jobs", 1)
    assert cause in line
    assert read_board(line).size == Size(9, 9, 12)


def test_an_endless_move_is_stopped_at_its_line(capfd, bot):
    endless = bot("import time\ndef choose_cells(view):\n    time.sleep(999)\n")
    line = error(capfd, *GAMES, *endless, "--move-seconds", 0.5)
    assert re.search(r"bot.py, line 3: a move took over 0.5 s.*/b/", line)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x = 1", "bot.py: it has no function choose_cells(view)"),
        ("\ndef f(:", "bot.py, line 2: SyntaxError"),
        ("import absent", "bot.py, line 1: ModuleNotFoundError"),
    ],
)
def test_a_file_that_does_not_load_gets_one_line(capfd, bot, text, cause):
    assert cause in error(capfd, *GAMES, *bot(text))


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--bot", "absent.py"], "'absent.py' does not exist"), (["--compare"], "needs --bot")],
)
def test_bad_options_get_one_line(capfd, options, cause):
    assert cause in error(capfd, *GAMES, *options)

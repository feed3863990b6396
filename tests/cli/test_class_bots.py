"""Bots as CS50's course has them, and `autoplay --bots`."""

import csv
import json
from random import Random

import pytest

from tests.boards import F
from tests.commands import error, output
from webapp.cli._bot_kinds import BadAnswer, _Cs50Game
from webapp.engine import Action, Game, Move, Size, Status, lay_mines
from webapp.formats import read_board

GAMES = "autoplay", "5x4/2", "--games", 3, "--seed", 1
CS50 = """
class MinesweeperAI:
    def __init__(self, height, width):
        self.left = [(row, column) for row in range(height) for column in range(width)]
    def add_knowledge(self, cell, count):
        self.left.remove(cell)
    def make_safe_move(self):
        return None
    def make_random_move(self):
        return self.left[0]
"""
FIRST_COVERED = "def choose_cells(view):\n    return [view.cells.index('#')]\n"
ONCE = """
import os, time
def choose_cells(view):
    if not os.path.exists(__file__ + ".done"):
        open(__file__ + ".done", "w").close()
        {}
    return [view.cells.index("#")]
"""


def play_cs50(layout, moves):
    """The game after these moves of a bot, and what the bot was told."""
    told, moves = [], iter(moves)

    class Scripted:
        def __init__(self, *, height, width):
            assert (height, width) == (layout.height, layout.width)

        def add_knowledge(self, cell, count):
            told.append((cell, count))

        def make_safe_move(self):
            return next(moves)

        def make_random_move(self):
            return None

    game, choose = Game.from_layout(layout), _Cs50Game(Scripted)
    while not game.status.is_over:
        for cell in choose(game.view()):
            game = game.play(Move(Action.REVEAL, cell))
    return game, told


def test_a_cs50_bot_hears_once_of_each_opened_cell_and_may_choose_a_flooded_one():
    layout = lay_mines(Size(7, 5, 6), 0, Random(1))
    mine = layout.size.grid.unpack(layout.mines)[0]
    game, told = play_cs50(layout, [(0, 1), divmod(mine, 7)])
    opened = layout.size.grid.unpack(game.opened)
    assert game.status is Status.LOST
    assert sorted(told) == [(divmod(cell, 7), layout.number(cell)) for cell in opened]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([None], "both returned None"),
        ([7], r"it chose 7, but a cell is \(row, column\)"),
        ([(0, 5)], "off the board of 5 rows and 5 columns"),
        ([(-1, 0)], "off the board"),
        ([(4, 4), [4, 4]], r"it chose \(4, 4\) a second time"),
    ],
)
def test_a_cs50_bots_bad_move_is_named(moves, cause):
    with pytest.raises(BadAnswer, match=cause):
        play_cs50(F, moves)


def save(folder, bots):
    for name, text in bots.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_no_bot_stops_the_others_and_each_gets_its_row(capfd, tmp_path):
    bots = {
        "=1+1.py": "import colorsys; print('noise')\n" + FIRST_COVERED,
        "colorsys.py": "def f(:",
        "ada/minesweeper.py": CS50,
        "crash.py": "def choose_cells(view):\n    raise ValueError('two\\nlines')",
        "exit.py": ONCE.format("os._exit(0)"),
        "late import.py": "def choose_cells(view):\n    from webapp import solver\n"
        "    return solver.choose_cells(view)",
        "._hidden.py": "",
    }
    save(tmp_path, bots)
    sheet = tmp_path / "marks.csv"
    printed = output(capfd, *GAMES, "--bots", tmp_path, "--json", "--compare", "--csv", sheet)
    rows = {row["bot"]: row for row in json.loads(printed)}
    assert {name: (row["rank"], row["won"], row["faults"]) for name, row in rows.items()} == {
        "(the solver)": (1, 3, 0),
        "late import.py": (1, 3, 0),
        "=1+1.py": (3, 2, 0),
        "ada/minesweeper.py": (3, 2, 0),
        "exit.py": (3, 2, 1),
        "crash.py": (6, 0, 3),
        "colorsys.py": (None, 0, 0),
    }
    assert [name for name, row in rows.items() if row["uses_solver"]] == ["late import.py"]
    assert rows["crash.py"]["first_fault"] == "line 2: ValueError: two lines"
    first_board = lay_mines(Size(5, 4, 2), 0, Random(1), opening=False)
    assert read_board(rows["crash.py"]["first_fault_board"]) == first_board
    assert rows["crash.py"]["interval_high"] == pytest.approx(0.5615, abs=1e-4)
    assert rows["colorsys.py"]["first_fault"].startswith("does not load: line 1: SyntaxError")
    heading, *lines = csv.reader(sheet.read_text().splitlines())
    assert heading[:4] == ["bot", "games", "won", "faults"]
    assert [line[0] for line in lines] == [name.replace("=", "'=") for name in rows]


def test_a_second_bot_is_ranked_too_and_a_timeout_loses_one_game(capfd, tmp_path, monkeypatch):
    save(tmp_path, {"a.py": ONCE.format("time.sleep(999)"), "b.py": "x = 1"})
    monkeypatch.chdir(tmp_path)
    table = output(capfd, *GAMES, "--bot", "a.py", "--bot", "b.py", "--move-seconds", 1)
    _, slow, absent, _, _, fault = (" ".join(line.split()) for line in table.splitlines())
    assert slow == "1 2 of 3 66.7% 20.8% to 93.9% 1 a.py"
    assert absent.startswith("- - - - - b.py does not load: it has no function choose_cells")
    assert fault.startswith("a.py: line 6: a move took over 1 s")


def test_bad_options_get_one_line_before_any_game(capfd, tmp_path):
    assert "holds no .py file" in error(capfd, *GAMES, "--bots", tmp_path)
    assert "--csv needs --bots" in error(capfd, *GAMES, "--csv", "-")
    save(tmp_path, {"a.py": ONCE.format("pass")})
    assert "No such file" in error(capfd, *GAMES, "--bots", tmp_path, "--csv", tmp_path / "no/x")
    assert not (tmp_path / "a.py.done").exists()


def test_every_students_folder_gets_a_row_with_its_result_or_its_reason(capfd, tmp_path):
    handed_in = {
        "ada/project/week 1/Minesweeper.py": CS50,
        "ada/project/runner.py": "",
        "ada/.venv/lib/bot.py": "",
        "ben/my_ai.py": FIRST_COVERED,
        "cleo/first/bot.py": FIRST_COVERED,
        "cleo/second/bot.py": FIRST_COVERED,
        "dev/notes.txt": "",
    }
    save(tmp_path, handed_in)
    rows = json.loads(output(capfd, *GAMES, "--bots", tmp_path, "--json"))
    assert {row["bot"]: (row["games"], row["first_fault"]) for row in rows} == {
        "ada/project/week 1/Minesweeper.py": (3, None),
        "ben/my_ai.py": (3, None),
        "cleo": (0, "has 2 bots, and none was played: first/bot.py, second/bot.py"),
        "dev": (0, "has no bot: no .py file defines choose_cells or MinesweeperAI"),
    }

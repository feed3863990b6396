import json

import pytest

from tests.commands import error, output
from tests.solver.positions import lattice


@pytest.fixture
def position(tmp_path):
    def save(text):
        path = tmp_path / "position.mine"
        path.write_text(text)
        return path

    return save


def test_json_has_rows_of_chances(capsys, position):
    assert json.loads(output(capsys, "analyse", position("3x2x1\n1FH\nHHH"), "--json")) == {
        "probabilities": [[None, 1 / 3, 0], [1 / 3, 1 / 3, 0]],
        "exact": True,
    }


def test_people_get_a_table(capsys, position):
    assert output(capsys, "analyse", position("4x2x2\n01HH\n01HH")).splitlines() == [
        "   .    1  50%  50%",
        "   .    1  50%  50%",
        "The chances are exact.",
    ]


def test_an_estimate_is_marked(capsys, position):
    view = lattice(30).view()
    path = position(f"30x30x{view.size.mines}\n{view}".replace("#", "H"))
    assert json.loads(output(capsys, "analyse", path, "--json"))["exact"] is False
    assert "the percentages are estimates" in output(capsys, "analyse", path)


def test_an_impossible_position_gets_one_line(capsys, position):
    assert "no layout fits" in error(capsys, "analyse", position("2x2x2\n1H\nHH"))


def test_a_missing_file_gets_one_line(capsys, tmp_path):
    assert "absent.mine" in error(capsys, "analyse", tmp_path / "absent.mine")

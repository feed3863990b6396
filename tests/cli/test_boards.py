"""`convert` and `inspect`."""

import json

import pytest

from tests.boards import F
from tests.commands import error, output
from webapp.engine import Layout
from webapp.formats import MAX_BYTES, write_code, write_link

STARTED = Layout(5, 5, F.mines, start=23)


def test_inspect_gives_the_start_as_column_and_row(capsys):
    facts = json.loads(output(capsys, "inspect", write_link(STARTED), "--json"))
    assert facts == {"width": 5, "height": 5, "mines": 2, "3bv": 2, "start": [3, 4]}
    assert "column 3, row 4" in output(capsys, "inspect", write_code(STARTED))


def test_a_code_longer_than_a_file_name_is_read(capsys):
    assert "100x100" in output(capsys, "inspect", write_code(Layout(100, 100, mines=1)))


@pytest.mark.parametrize("form", ["link", "text", "tatham", "mbf"])
def test_a_board_survives_every_format(capsys, tmp_path, form):
    output(capsys, "convert", write_link(F), "--to", form, "-o", tmp_path / "board")
    link = output(
        capsys, "convert", tmp_path / "board", "--to", "link", "--base-url", "https://a.b/"
    )
    assert link == f"https://a.b/b/{write_code(F)}\n"


def test_a_failed_conversion_leaves_the_output_file_alone(capsys, tmp_path):
    (tmp_path / "kept").write_text("mine")
    cause = error(capsys, "convert", "missing.mbf", "--to", "text", "-o", tmp_path / "kept")
    assert "no file has this name" in cause
    assert (tmp_path / "kept").read_text() == "mine"


@pytest.mark.parametrize("command", ["inspect", "play", "gecko"])
def test_a_huge_file_is_refused(capsys, tmp_path, command):
    (tmp_path / "huge").write_bytes(b"2 2\n**\n**\n".ljust(MAX_BYTES + 1))
    assert "over the limit of 8 MB" in error(capsys, command, tmp_path / "huge")


def test_an_argument_is_given_a_line_number_only_past_its_first_line(capsys):
    assert error(capsys, "inspect", "5x5:a0") == (
        "Error: no file has this name, and the ID is cut short: it has 2 hex digits, not 7"
    )
    assert "and line 2: the row has 1 cells" in error(capsys, "inspect", "2 2\n=")

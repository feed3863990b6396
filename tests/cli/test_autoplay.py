import json

import pytest

from tests.commands import error, output
from webapp.cli import _autoplay
from webapp.engine import Layout
from webapp.formats import write_link, write_tatham

WON, LOST = Layout.from_rows(["===", "===", "==*"], 0), Layout.from_rows(["=*", "=="], 0)


def result(capsys, *arguments):
    return json.loads(output(capsys, "autoplay", *arguments, "--json"))


def test_jobs_change_no_result(capsys):
    one, two = (result(capsys, "16x16/45", "--games", 30, "--seed", 1, "--jobs", n) for n in (1, 2))
    assert one["games"] == two["games"] == 30
    assert 0 < one["won"] == two["won"] < 30
    assert one["seconds"] > 0


@pytest.mark.parametrize(
    ("size", "first_click", "start", "always_zero"),
    [("9x9/30", "safe", 0, False), ("9x9/30", "opening", 30, True), ("4x3/1", "opening", 6, True)],
)
def test_the_first_click(capsys, monkeypatch, size, first_click, start, always_zero):
    dealt = []
    monkeypatch.setattr(
        _autoplay, "autoplay", lambda layouts, jobs: map(bool, map(dealt.append, layouts))
    )
    result(capsys, size, "--first-click", first_click, "--seed", 1)
    assert {layout.start for layout in dealt} == {start}
    assert all(layout.number(start) == 0 for layout in dealt) == always_zero


def test_listed_boards_are_played_and_the_interval_is_wilsons(capsys, tmp_path):
    path = tmp_path / "boards.txt"
    path.write_text("# ten boards\n" + f"{write_link(WON)}\n\n" * 8 + f"{write_tatham(LOST)}\n" * 2)
    facts = result(capsys, "--boards", path, "--jobs", 1)
    assert (facts["games"], facts["won"], facts["win_rate"]) == (10, 8, 0.8)
    assert facts["interval"] == pytest.approx([0.4902, 0.9433], abs=1e-4)
    line = output(capsys, "autoplay", "--boards", path, "--jobs", 1)
    assert line.startswith("Won 8 of 10 in ")
    assert line.endswith("80.0% (95% interval 49.0% to 94.3%)\n")


@pytest.mark.parametrize(
    ("text", "cause"), [("", "the list of boards is empty"), (f"{write_link(WON)}\nx", "line 2: ")]
)
def test_a_bad_list_gets_one_line(capsys, tmp_path, text, cause):
    path = tmp_path / "boards.txt"
    path.write_text(text)
    assert cause in error(capsys, "autoplay", "--boards", path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give either a size"),
        (["9x9/10", "--boards", "-"], "give either a size"),
        (["--boards", "-", "--games", 5], "--games does not go with --boards"),
        (["9x9/10", "--games", 0], "--games"),
        (["9x9/10", "--jobs", 0], "--jobs"),
    ],
)
def test_bad_arguments_get_one_line(capsys, arguments, cause):
    assert cause in error(capsys, "autoplay", *arguments)

"""The host's commands, and a full disk."""

import json

import pytest
from sqlalchemy import event

from tests.boards import F
from tests.commands import error, output
from tests.visitor import Visitor
from webapp.web import create_app


@pytest.fixture
def host(app_settings, monkeypatch):
    monkeypatch.setenv("MINESWEEPER_DATABASE_URL", app_settings["DATABASE_URL"])


def test_prune_says_first_and_keeps_whatever_has_ended(host, capsys, app, wait):
    old = [Visitor(app).play(F, "r24", *steps) for steps in (["m0"], ["r1"], ["r0", "undo"])]
    wait(91 * 24 * 60 * 60)
    tabs = [*old, Visitor(app).play(F, "r24")]

    def kept():
        return [tab.visitor.get(tab.url).status_code == 200 for tab in tabs]

    assert "1 unfinished game with 2 moves" in output(capsys, "prune")
    assert kept() == [True] * 4
    assert "Removed 1 game" in output(capsys, "prune", "--yes")
    assert kept() == [False, True, True, True]


def test_the_host_removes_a_name_and_the_result_stays(host, capsys, alice):
    alice.post("/name", name="Zoe\u0308  X")
    tab = alice.play(F, "r24", "r1")
    assert "1 player" in output(capsys, "remove-name", "Zo\xeb X")
    assert "Anonymous" in tab.reloaded()
    assert "no player is named" in error(capsys, "remove-name", "nobody")


def test_a_blocked_name_stays_away_everywhere_until_it_is_lifted(host, capsys, alice, bob):
    room = alice.post("/together", kind="race").location
    alice.post("/name", name="Rude Word")
    bob.post(room, do="join", name="RUDEWORD")
    assert output(capsys, "names", "dew") == "RUDEWORD\t1 player\nRude Word\t1 player\n"
    assert "2 players" in output(capsys, "remove-name", "rude word", "--block")
    assert "RUDE" not in alice.get(room).text
    for path in ("/name", "/best", room):
        answer = alice.post(path, name="\uff32u de\u200bWORD", do="join", listed=1)
        assert (answer.status_code, "not allowed" in answer.text) == (400, True)
    assert output(capsys, "names") == "rude word\tblocked\n"
    output(capsys, "remove-name", "RudeWord", "--unblock")
    assert alice.post("/name", name="Rude Word").status_code == 303


def test_the_host_hides_a_result_by_its_address(host, capsys, alice):
    tab = alice.play(F, "r24", "r1")
    assert "hidden" in output(capsys, "hide-result", f"https://example.org{tab.url}/replay?step=1")
    assert "(you)" not in tab.reloaded()
    assert "no finished game" in error(capsys, "hide-result", "0" * 20)
    assert "neither" in error(capsys, "hide-result", "/daily")


def test_status_counts_today_and_in_all(host, capsys, alice, bob, wait):
    alice.play(F, "r24", "r1")
    wait(24 * 60 * 60)
    for _ in range(2):
        bob.play(F, "r24", "r1")
    bob.post("/together", kind="race")
    report = json.loads(output(capsys, "status", "--json"))
    assert report["today"] == {"players": 1, "games": 2, "rooms": 1}
    assert report["in_all"] == {"players": 2, "games": 3, "rooms": 1}
    assert output(capsys, "--version") == f"minesweeper {report['version']}\n"
    assert f"schema {report['database']['schema']}" in output(capsys, "status")


def test_status_fails_on_a_database_that_cannot_be_used(capsys, monkeypatch, tmp_path):
    (tmp_path / "minesweeper.db").write_text("not a database")
    monkeypatch.setenv("MINESWEEPER_DATA_DIR", str(tmp_path))
    assert "not a database" in error(capsys, "status")
    assert "not a database" in error(capsys, "backup", tmp_path / "copy.db")
    assert not (tmp_path / "copy.db").exists()


def test_a_backup_of_a_running_server_restores_its_players(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("MINESWEEPER_DATA_DIR", str(tmp_path / "old"))
    visitor, copy = Visitor(create_app()), tmp_path / "minesweeper.db"
    tab = visitor.play(F, "r24")  # which is still in the write-ahead log
    output(capsys, "backup", copy)
    assert "exists" in error(capsys, "backup", copy)
    assert (copy.stat().st_mode & 0o777, len(list(tmp_path.iterdir()))) == (0o600, 2)
    visitor.client.application = create_app({"DATA_DIR": tmp_path})
    tab.send("r1")
    assert tab.status() == "won"


def test_a_full_disk_is_reported_and_play_goes_on_afterwards(tmp_path, wait):
    app = create_app({"DATA_DIR": tmp_path})
    database, visitor = app.extensions["database"].engine, Visitor(app)
    tab, moves = visitor.play(F, "r24"), ["f0"] * 199

    def fill_disk(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")

    event.listen(database, "connect", fill_disk)
    database.dispose()
    for response in (tab.post(*moves), visitor.get("/healthz")):
        assert (response.status_code, "disk is full" in response.text) == (503, True)
    assert tab.states()[0] == "covered"

    event.remove(database, "connect", fill_disk)
    database.dispose()
    tab.send(*moves)
    wait(10)
    assert (tab.states()[0], visitor.get("/healthz").text) == ("flagged", "ok\n")

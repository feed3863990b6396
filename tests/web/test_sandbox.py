import re
import signal
import subprocess
import sys

import pytest

from tests.boards import F
from tests.commands import error
from tests.visitor import Visitor, attribute, words
from webapp.formats import write_code
from webapp.storage.games import load_game
from webapp.web.config import Config
from webapp.web.sandbox import sandbox_app


@pytest.fixture
def app(app_settings, compiled_templates):
    app = sandbox_app(Config.load(app_settings), seed=7)
    app.jinja_env.bytecode_cache = compiled_templates
    yield app
    app.extensions["database"].engine.dispose()


@pytest.fixture
def control(app):
    return lambda name, **fields: app.test_client().post(f"/sandbox/{name}", data=fields)


def boards(app, database):
    """What a new player is dealt in every mode."""
    player, dealt = Visitor(app), []
    room = player.post("/together", kind="race").location
    player.post(room, do="join", name="Ann")
    player.post(room, do="start", level="Beginner", round=0)
    strict = "/new?width=9&height=9&mines=30&strict=1"
    for path in ("/new", "/new", "/new?no_guess=1", strict, "/daily", room, "/drill", "/puzzles"):
        tab = player.open(path)
        tab.send(*(["hint"] if path in ("/drill", "/puzzles") else ["r40", "r0", "r8", "r80"]))
        dealt.append(load_game(database, tab.id).attempt.position.layout)
    return dealt


def test_a_seed_deals_the_same_boards_in_every_mode(app, database, control):
    first = boards(app, database)
    control("reset")
    Visitor(app).get("/daily")
    assert boards(app, database) == first
    control("reset", seed=8)
    assert len({*first, *boards(app, database)}) == 2 * len(first)


def test_a_reset_empties_it_and_lets_the_clock_run(alice, control):
    tab = alice.play(F, "r24")
    control("clock", at="2030-01-31")
    control("reset")
    assert (alice.get(tab.url).status_code, alice.get("/sandbox/clock").text) == (404, "")


def test_a_chosen_board_sets_an_exact_record_whatever_the_pages_clock_says(alice, control):
    control("clock", at="2030-01-31T12:00:00 01:00")
    control("next-board", board="*.*..\n.....\n.....\n.....\n.....")
    alice.open("/new").send("r40")
    tab = alice.open("/new?width=5&height=5&mines=2")
    tab.send("r24@1@0@0")
    assert alice.get(f"/sandbox/game/{tab.id}").json == {"width": 5, "height": 5, "mines": [0, 2]}
    control("clock", advance=65)
    assert re.search("You won 65.00 s Your first record", words(tab.send("r1@2@1@7")))
    assert "2030-01-31T11:01:05+00:00" in alice.get("/stats.csv").text


def test_a_chosen_board_keeps_its_mine_under_the_first_click(alice, control):
    control("next-board", board=write_code(F))
    tab = alice.open("/new?width=5&height=5&mines=2")
    assert attribute(tab.send("r0"), "data-status") == "lost"


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        ("reset", {"seed": "x"}, "seed must be"),
        ("clock", {}, "give at"),
        ("clock", {"at": "noon"}, "ISO time"),
        ("clock", {"at": "0001-01-01"}, "years"),
        *(("clock", {"advance": text}, "seconds") for text in ("-1", "nan", "inf", "soon")),
        ("clock", {"advance": "1e30"}, "years"),
        ("next-board", {"board": "?"}, "cannot be read"),
    ],
)
def test_a_wrong_value_is_named(control, name, fields, cause):
    answer = control(name, **fields)
    assert (answer.status_code, cause in answer.text) == (400, True)


def test_an_ordinary_server_has_no_sandbox(make_app, monkeypatch, capsys):
    monkeypatch.setenv("MINESWEEPER_SANDBOX", "true")
    ordinary = make_app()
    assert [rule for rule in ordinary.url_map.iter_rules() if "sandbox" in rule.rule] == []
    assert "andbox" not in Visitor(ordinary).get("/").text
    assert "needs --sandbox" in error(capsys, "serve", "--seed", 1)


def test_the_command_leaves_nothing_and_never_opens_the_hosts_database(tmp_path, monkeypatch):
    monkeypatch.setenv("MINESWEEPER_DATABASE_URL", f"sqlite:///{tmp_path}/real.db")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    command = [sys.executable, "run.py", "serve", "--sandbox", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        server.stdout.readline()
        while_running = [path.name for path in tmp_path.glob("**/*.db")]
        server.send_signal(signal.SIGTERM)
    assert (while_running, list(tmp_path.glob("**/*.db*"))) == (["minesweeper.db"], [])

"""What a power cut, a flood, a host's command or an upgrade may not do to the data."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import NullPool, create_engine, func, select

from tests.boards import F
from tests.commands import error, output
from tests.storage.test_upgrades import RELEASED, restore
from tests.visitor import Visitor, board_path
from webapp.engine import Layout
from webapp.play.limits import Rate
from webapp.storage import _sqlite
from webapp.storage._tables import SCHEMA, games, moves, results
from webapp.storage.database import OutdatedError
from webapp.web import create_app

COMMANDS = (
    ["status"],
    ["prune"],
    ["names"],
    ["remove-name", "Bob", "--block"],
    ["hide-result", "0" * 20],
)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MINESWEEPER_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data"


def released(folder, schema):
    folder.mkdir()
    with closing(sqlite3.connect(folder / "minesweeper.db")) as connection:
        connection.executescript((RELEASED / f"sqlite/{schema}.sql").read_text(encoding="utf-8"))
    return folder / "minesweeper.db"


def schema_of(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT version_num FROM alembic_version").fetchone()[0]


def test_every_sqlite_commit_is_synced(folder):
    with create_app().extensions["database"].reading() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_flood_of_moves_is_put_off_and_nothing_of_it_is_stored(alice, stored):
    tab, sent = alice.play(F, "r24"), 1
    while (answer := tab.post(*["f0"] * 200)).status_code == 200 and sent < 20_000:
        tab.sequence, sent = tab.sequence + 200, sent + 200
        tab.seen = sent
    assert (answer.status_code, "Retry-After" in answer.headers) == (429, True)
    assert stored(tab).turn == sent == Rate.MOVES.value + 1


def test_a_turn_takes_little_room_whatever_it_changes(alice, bob, database):
    # A wall of mines keeps the first click from the flood.
    tab = alice.play(Layout.from_cells(100, 100, [1, 100, 101, 9898, 9899, 9998]), "r0")
    watcher = bob.open(tab.url)
    tab.send("r5000", "undo", "r5000")
    assert database.value(select(func.max(func.length(moves.c.changed)))) < 300
    assert watcher.poll().text.count('data-state="0"') > 9000


def test_the_addresses_of_one_ipv6_network_share_a_limit(app):
    def download_from(address):
        visitor = Visitor(app)
        visitor.client = type(visitor.client)(app, use_cookies=False)
        return visitor.get("/stats.csv", environ_base={"REMOTE_ADDR": address}).status_code

    statuses = [download_from(f"2001:db8::{n:x}") for n in range(Rate.COSTLY_PAGES.value + 1)]
    assert (statuses[-2:], download_from("2001:db8:0:1::1")) == ([200, 429], 200)


def test_large_boards_are_limited_and_standard_ones_are_not(app, alice, monkeypatch):
    monkeypatch.setattr(Rate.COSTLY_PAGES, "_value_", 2)
    alice.get("/help")
    large = board_path(Layout(60, 60, 1))
    assert [alice.get(path).status_code for path in [large] * 3 + ["/"]] == [200, 200, 429, 200]


@pytest.mark.parametrize("command", [*COMMANDS, ["backup", "copy.db"]], ids=lambda each: each[0])
def test_a_command_creates_no_database_and_says_where_it_looked(folder, capsys, command):
    assert str(folder / "minesweeper.db") in error(capsys, *command)
    assert list(folder.parent.iterdir()) == []


def test_a_database_that_no_server_has_used_counts_as_missing(folder, capsys):
    with closing(sqlite3.connect(released(folder, "0009"))) as connection, connection:
        for table in ("server", "games", "players"):
            connection.execute(f"DELETE FROM {table}")
    assert "there is no database" in error(capsys, "backup", "copy.db")


def test_only_a_server_migrates_and_it_keeps_a_copy(folder, capsys, caplog):
    file = released(folder, "0005")
    assert all("restart the server" in error(capsys, *command) for command in COMMANDS)
    output(capsys, "backup", "copy.db")
    assert schema_of(file) == schema_of("copy.db") == "0005"
    for _ in range(2):
        create_app()
    [copy] = folder.glob("*schema*")
    assert (schema_of(file), schema_of(copy), copy.stat().st_mode & 0o777) == (
        SCHEMA,
        "0005",
        0o600,
    )
    assert str(copy) in caplog.text


def test_an_interrupted_backup_leaves_no_file(folder, capsys, monkeypatch):
    class Interrupted(sqlite3.Connection):
        def backup(self, target):
            assert not (folder.parent / "copy.db").exists()
            raise KeyboardInterrupt

    released(folder, "0009")
    connect = sqlite3.connect
    monkeypatch.setattr(_sqlite.sqlite3, "connect", lambda path: connect(path, factory=Interrupted))
    with pytest.raises(SystemExit):
        output(capsys, "backup", "copy.db")
    assert list(folder.parent.iterdir()) == [folder]


def test_a_server_whose_database_has_moved_on_answers_503_and_stores_nothing(alice, database):
    tab = alice.play(F, "r24")
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    for answer in (tab.post("r1"), alice.get(tab.url), alice.get("/healthz")):
        assert (answer.status_code, "being upgraded" in answer.text) == (503, True)
    with pytest.raises(OutdatedError):
        database.write_plain([("DELETE FROM moves WHERE number > ?", (0,))])
    assert database.value(select(func.count()).select_from(moves)) == 1


def test_games_that_an_outdated_server_stored_are_repaired(app_settings, make_app):
    engine = create_engine(app_settings["DATABASE_URL"], poolclass=NullPool)
    restore((RELEASED / engine.name / "0009.sql").read_text(encoding="utf-8"), engine)
    query = """
        SELECT games.id, mode, origin, is_first, is_unfinished, kind
        FROM games LEFT JOIN results ON game = games.id ORDER BY games.id"""
    with engine.begin() as connection:
        before = connection.exec_driver_sql(query).all()
        for game in before:
            if game.mode in ("solo", "daily"):
                as_version_2(connection, game)
    with make_app().extensions["database"].reading() as connection:
        assert connection.exec_driver_sql(query).all() == before


def as_version_2(connection, game):
    [(snapshot,)] = connection.execute(select(games.c.snapshot).filter_by(id=game.id))
    fields = json.loads(snapshot) | {"origin": game.origin, "forgiving": False, "shares": []}
    row = {"mode": "", "origin": "", "snapshot": json.dumps(fields)}
    connection.execute(games.update().filter_by(id=game.id), row)
    for (figures,) in connection.execute(select(results.c.figures).filter_by(game=game.id)):
        row = {"kind": "", "figures": json.dumps(json.loads(figures) | {"kind": game.kind})}
        connection.execute(results.update().filter_by(game=game.id), row)


def test_a_name_is_removed_as_it_is_seen(folder, capsys):
    Visitor(create_app()).post("/name", name="B\u200bob")
    assert "1 player" in output(capsys, "remove-name", "Bob")

"""What a released version stored must open in every later one."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tests.visitor import Visitor, words
from webapp.engine import Layout
from webapp.formats import read_link
from webapp.storage._tables import metadata
from webapp.web import create_app

RELEASES = sorted((Path(__file__).parent / "released").glob("*.json"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_a_released_database_cookie_and_links_open(release, tmp_path, monkeypatch):
    facts = json.loads(release.read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / "minesweeper.db")) as connection:
        connection.executescript(release.with_suffix(".sql").read_text(encoding="utf-8"))
    monkeypatch.setattr(time, "time", lambda: facts["time"])
    visitor = Visitor(create_app({"DATA_DIR": tmp_path}))
    visitor.client.set_cookie("minesweeper", facts["cookie"])

    tab = visitor.open("/")
    assert (tab.states(), 'data-theme="dark"' in tab.html) == (facts["states"], True)
    tab.send("undo", "r1")
    assert tab.status() == "won"
    for path, text in facts["pages"].items():
        assert text in words(visitor.get(path).text)
    daily = visitor.open("/daily")
    assert daily.states() == facts["daily"]
    for code, board in facts["links"].items():
        assert read_link(code) == Layout.from_rows(**board)


def test_the_migrations_arrive_at_the_schema(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused(database, make_app):
    with database.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(ValueError, match="newer release"):
        make_app()


def test_a_refused_file_is_untouched(tmp_path):
    path = tmp_path / "minesweeper.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = path.read_bytes()
    with pytest.raises(ValueError, match="newer release"):
        create_app({"DATA_DIR": tmp_path})
    assert path.read_bytes() == before

"""What a released version stored must open in every later one."""

import csv
import html
import json
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from itsdangerous import URLSafeTimedSerializer
from sqlalchemy import NullPool, create_engine, select

from tests.boards import F
from tests.visitor import HTMX, Visitor, attribute, words
from webapp.engine import Layout
from webapp.engine.rating import Rating
from webapp.formats import read_link
from webapp.storage._tables import metadata, results, tries
from webapp.storage.games import load_game
from webapp.storage.results import ENTRIES, read_entry
from webapp.storage.tries import load_rating
from webapp.web import create_app

RELEASED = Path(__file__).parent / "released"
RELEASES = sorted(RELEASED.glob("*.json"))
# What a release said untruly, and the truth: one mistake is waiting there.
CORRECTED = {
    "Beginner, no-guess: Hard": "Beginner, no-guess: hard logic",
    "My mistakes 1 of 10": "My mistakes 1 of 1 ",
}


def restore(dump, engine):
    with closing(engine.raw_connection()) as connection:
        driver = connection.driver_connection
        (driver.executescript if engine.name == "sqlite" else driver.execute)(dump)
        driver.commit()


@pytest.fixture(params=sorted({path.stem for path in RELEASED.glob("*/*.json")}))
def players(request, app_settings, make_app, monkeypatch):
    """A release's players on its upgraded database, each with what that release showed them."""
    engine = create_engine(app_settings["DATABASE_URL"], poolclass=NullPool)
    sample = RELEASED / engine.name / request.param
    restore(sample.with_suffix(".sql").read_text(encoding="utf-8"), engine)
    facts = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    monkeypatch.setattr(time, "time", lambda: facts["time"])
    app = make_app()
    players = [(Visitor(app), shown) for shown in facts["players"]]
    for visitor, shown in players:
        for name, value in (shown.get("cookies") or {"minesweeper": shown["cookie"]}).items():
            visitor.client.set_cookie(name, value)
    return players


def history(visitor):
    return list(csv.reader(visitor.get("/stats.csv").text.splitlines()))


def test_released_games_stand_as_they_were_left(players):
    for visitor, shown in players:
        assert visitor.open("/").id == shown["current"]
        for name, game in shown["games"].items():
            tab = visitor.open(f"/game/{game['id']}")
            now = {"status": tab.status(), "kind": tab.kind(), "states": " ".join(tab.states())}
            assert {"id": tab.id, **now} == game, name


def test_released_players_keep_their_settings_statistics_and_replays(players):
    for visitor, shown in players:
        page = visitor.get("/stats").text
        assert attribute(page, "data-theme") == shown["theme"]
        texts = (CORRECTED.get(text, text) for text in shown["stats"])
        assert [text for text in texts if text not in html.unescape(page)] == []
        rows = list(csv.reader(shown["csv"]))
        # The CSV may gain columns at its end.
        assert [row[: len(rows[0])] for row in history(visitor)] == rows
        assert {visitor.get(row["replay"]).status_code for row in csv.DictReader(shown["csv"])} == {
            200
        }


def test_released_reviews_lessons_rooms_and_links_open(players):
    for visitor, shown in players:
        for path, text in shown.get("pages", {}).items():
            assert CORRECTED.get(text, text) in words(visitor.get(path).text), path


def test_released_wins_count_for_best_times_once_their_player_is_listed(players, database):
    for visitor, shown in players:
        visitor.post("/best", listed=1, name="Listed")
        for row in csv.DictReader(shown["csv"]):
            if (row["size"], row["kind"], row["result"]) == ("9x9/10", "random", "won"):
                query = f"level=9x9/10&period=all&no_guess={int(row['no_guess'] == 'yes')}"
                assert "Listed (you)" in words(visitor.get(f"/best?{query}").text)


def test_a_page_that_was_left_open_has_its_moves_applied_once_and_then_reloads(players, database):
    for visitor, shown in players:
        game = load_game(database, shown["current"])
        position = game.attempt.position
        cell = (position.layout.mines & ~position.flagged & ~position.questioned).bit_length() - 1
        cookie = shown.get("cookie") or shown["cookies"][min(shown["cookies"], key=len)]
        _, session = URLSafeTimedSerializer("unknown").loads_unsafe(cookie)
        place = {"game": game.id, "page": "old", "seen": game.attempt.turn, "sequence": 1}
        fields = {"csrf_token": session["csrf"], "moves": f"f{cell}@1@{place['seen']}", **place}
        for _ in range(2):
            answer = visitor.client.post(f"/game/{game.id}", data=fields, headers=HTMX)
        assert visitor.open(answer.headers["HX-Redirect"]).states()[cell] == "flagged"


def test_play_goes_on_after_an_upgrade(players, stored):
    for visitor, shown in players:
        before = history(visitor)
        old = visitor.open(f"/game/{shown['current']}")
        mines = "".join(stored(old).position.layout.rows())
        old.send(f"r{mines.rindex('*')}")
        new = visitor.play(F, "r24", "r1")
        assert (old.status(), new.status(), new.kind()) == ("lost", "won", "retry")
        _, newest, next_newest, *older = history(visitor)
        assert (new.id in str(newest), old.id in str(next_newest)) == (True, True)
        assert older == before[1:]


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
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused(database, make_app):
    with database.writing() as connection:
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


def test_names_that_were_on_a_table_stay_there(players, database):
    on_tables = ENTRIES.where(results.c.table_order.is_not(None))
    entries = [read_entry(row) for row in database.rows(on_tables)]
    assert any(entry.name for entry in entries)
    assert [entry.name_in_public for entry in entries] == [entry.name for entry in entries]


def test_puzzle_ratings_follow_the_tries_that_were_stored(players, database):
    ratings = defaultdict(Rating)
    counted = select(tries).where(tries.c.is_rated, tries.c.is_solved.is_not(None))
    for row in database.rows(counted.order_by(tries.c.at, tries.c.puzzle)):
        ratings[row.player] = ratings[row.player].after(int(row.line.split()[1]), row.is_solved)
    assert {player: load_rating(database, player) for player in ratings} == ratings

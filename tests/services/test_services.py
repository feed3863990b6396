"""gunicorn, PostgreSQL and Redis. These run with `--services`."""

import pytest

from tests.boards import F
from tests.servers import Gunicorn, Redis, eventually
from tests.visitor import Visitor, over_http
from webapp.play.limits import Rate


def test_one_game_is_played_alternately_through_two_gunicorns(app_settings):
    shared = app_settings | {"SECRET_KEY": "the same on both"}
    with Gunicorn(**shared) as first, Gunicorn(**shared) as second:
        visitor = Visitor(over_http(first))
        tab = visitor.play(F, "r24")
        for server, step in zip([second, first] * 2, ["m0", "hint", "m2", "c5"], strict=True):
            visitor.client.application = over_http(server)
            tab.send(step)
        assert tab.status() == "won"


def test_play_goes_on_after_the_database_restarts(alice, postgres, stored):
    tab = alice.play(F, "r24", "m0")
    postgres.stop()
    try:
        for response in (tab.post("m2"), alice.get("/healthz"), alice.get(tab.url)):
            assert (response.status_code, "cannot reach its database" in response.text) == (
                503,
                True,
            )
    finally:
        postgres.start()
    tab.send("m2")
    assert (tab.states()[:3], stored(tab).turn) == (["flagged", "covered", "flagged"], 3)
    assert alice.get("/healthz").status_code == 200


def test_servers_share_their_rate_limits(alice, make_app):
    for _ in range(Rate.IMPORTS.value):
        assert alice.post("/import", text="5x5:a000000").status_code == 303
    alice.client.application = make_app()
    response = alice.post("/import", text="5x5:a000000")
    assert (response.status_code, "5x5:a000000" in response.text) == (429, True)


def test_play_goes_on_without_redis(make_app):
    with Redis() as redis:
        visitor = Visitor(make_app(RATELIMIT_STORAGE_URI=redis.url))
        visitor.play(F, "r24", "r0")
    assert visitor.play(F, "r24", "hint", "r1").status() == "won"


def test_a_worker_that_starts_while_the_database_is_away_waits_for_it(
    app_settings, alice, postgres
):
    tab = alice.play(F, "r24")
    postgres.stop()
    with Gunicorn(**app_settings) as server:
        alice.client.application = over_http(server)
        try:
            answers = [tab.post("r1") for _ in range(4)]
        finally:
            postgres.start()
        assert {(a.status_code, "its database" in a.text) for a in answers} == {(503, True)}
        assert eventually(lambda: tab.post("r1").status_code == 200)
        assert eventually(lambda: 'data-status="won"' in tab.reloaded())


def test_a_read_only_database_is_named_and_play_goes_on_afterwards(
    app_settings, alice, database, postgres
):
    tab = alice.play(F, "r24")
    postgres.set_read_only(app_settings["DATABASE_URL"], True)
    database.engine.dispose()
    for answer in (tab.post("m0"), tab.post("r1"), alice.get("/healthz")):
        assert (answer.status_code, "read-only" in answer.text) == (503, True)
    postgres.set_read_only(app_settings["DATABASE_URL"], False)
    tab.send("r1")
    assert tab.status() == "won"


def test_a_database_made_under_lang_c_holds_any_name(make_app, postgres):
    visitor = Visitor(make_app(DATABASE_URL=postgres.new_database("SQL_ASCII")))
    visitor.post("/name", name="Жанна")
    assert "Жанна" in visitor.play(F, "r24", "r1").reloaded()


def test_a_new_latin_1_database_is_refused_and_an_old_one_says_what_it_cannot_hold(
    make_app, postgres, monkeypatch
):
    url = postgres.new_database("LATIN1")
    with pytest.raises(ValueError, match="encoding is LATIN1"):
        make_app(DATABASE_URL=url)
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("webapp.storage.opening._require_unicode", lambda _: None)
        make_app(DATABASE_URL=url)
    visitor = Visitor(make_app(DATABASE_URL=url))
    assert visitor.post("/name", name="José").status_code == 303
    assert "cannot store some of those letters" in visitor.post("/name", name="Жанна").text

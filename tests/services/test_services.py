"""gunicorn, PostgreSQL and Redis. These run with `--services`."""

from tests.boards import F
from tests.servers import Gunicorn, Redis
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

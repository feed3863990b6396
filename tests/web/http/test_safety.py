import re
from unittest.mock import Mock

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.boards import F
from tests.visitor import HTMX, Visitor, board_path
from webapp.play.game import saving
from webapp.play.limits import Rate
from webapp.workers import BusyError

PROXIED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "games.example",
    "X-Forwarded-Prefix": "/mines",
}


def test_pages_have_a_strict_policy_and_nothing_inline(alice):
    tab = alice.play(F, "r24", "r0", "share")
    for path in (f"{tab.url}?show=share", f"{tab.url}/replay", "/stats", "/help", "/import", "/x"):
        response = alice.get(path)
        assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert not re.search(r"<style| style=|<script(?![^>]* src=)| on[a-z]+=", response.text)


def test_static_files_are_cached_under_a_versioned_address(alice):
    script = re.search('src="(/static/[0-9a-f]{10}/js/site.js)"', alice.get("/").text)[1]
    with alice.get(script) as response:
        assert response.cache_control.immutable
        assert "Set-Cookie" not in response.headers


def test_forwarded_headers_are_ignored_by_default(alice):
    response = alice.get("/", headers=PROXIED)
    assert "games.example" not in response.text
    assert response.headers["Set-Cookie"].endswith("; HttpOnly; Path=/; SameSite=Lax")


def test_behind_a_trusted_proxy_links_and_cookies_are_right(make_app):
    response = Visitor(make_app(TRUSTED_PROXIES=1)).get("/", headers=PROXIED)
    assert "https://games.example/mines/preview.png" in response.text
    assert set(re.findall('(?:href|src|action)="(/[a-z]*)', response.text)) == {"/mines"}
    assert response.headers["Set-Cookie"].endswith("; Secure; HttpOnly; Path=/mines; SameSite=Lax")


@pytest.mark.parametrize("path", ["/settings", "/new", "/nowhere"])
def test_a_cross_site_post_is_refused_and_does_not_replace_the_cookie(alice, path):
    response = alice.client.post(path, data={"csrf_token": ""})
    assert (response.status_code in (400, 404), "Set-Cookie" in response.headers) == (True, False)


def test_a_forged_or_expired_cookie_is_a_new_player(alice, bob, wait):
    tab = alice.play(F, "r24")
    bob.client.set_cookie(alice.cookie().key, alice.cookie().value[:-3] + "abc")
    assert bob.open("/").id != tab.id
    tab.send("m0")
    wait(368 * 24 * 60 * 60)
    assert alice.open("/").id != tab.id


@pytest.mark.parametrize("path", ["/", "/new", "/daily", board_path(F)])
def test_link_checkers_get_an_answer_to_head(alice, path):
    assert alice.client.head(path).status_code == 200


@pytest.mark.parametrize("mark", ".,)")
def test_punctuation_after_any_address_is_forgiven(alice, mark):
    url = alice.play(F, "r24", "r0").url
    tails = ("", "/replay", "/replay?step=1", "/board.txt", "/play")
    for path in (
        "/",
        "/daily",
        "/stats",
        "/new?mines=9&width=9&height=9",
        *(url + t for t in tails),
    ):
        assert alice.get(path + mark).status_code == 200, path


def test_a_form_never_redirects_to_another_site(alice):
    fields = {"csrf_token": alice.open().token, "theme": "dark"}
    elsewhere = {"Referer": "http://localhost.example/"}
    assert alice.client.post("/settings", data=fields, headers=elsewhere).location == "/"


@pytest.mark.parametrize(
    "wrong",
    [
        {"RATELIMIT_ENABLED": "maybe"},
        {"TRUSTED_PROXIES": "yes"},
        {"RATELIMIT_STORAGE_URI": "nowhere://"},
        {"DATABASE_URL": "nonsense"},
        {"TYPO": "1"},
    ],
)
def test_a_wrong_setting_is_named(make_app, wrong):
    with pytest.raises(ValueError, match=f"{next(iter(wrong))}|database URL"):
        make_app(**wrong)


def test_too_large_a_request_is_refused_and_the_game_goes_on(alice):
    tab = alice.play(F, "r24")
    assert "at most 200 moves" in tab.post(*["m0"] * 201).text
    assert "limit of 64 KB" in tab.post("m0" * 40_000).text
    tab.send("r1")
    assert tab.status() == "won"


def test_past_the_most_moves_a_game_can_still_be_finished(alice, monkeypatch):
    monkeypatch.setattr(saving, "TURNS_A_GAME", 3)
    tab = alice.play(F, "r24", "m1", "pause")
    assert "reached its limit" in tab.send("resume", "m0", "c24", "undo")
    assert tab.states()[:2] == ["covered", "flagged"]
    tab.send("f1", "r1")
    assert tab.status() == "won"


@pytest.mark.parametrize("enabled", [True, False])
def test_new_games_are_limited_for_one_session_alone(make_app, enabled):
    app = make_app(RATELIMIT_ENABLED=enabled)
    busy = Visitor(app)
    playing, tab = busy.play(F, "r24"), busy.open("/new")
    for number in range(Rate.NEW_GAMES.value):
        tab.id = f"{number:020}"
        response = tab.post("m0")
    assert (response.status_code, "Retry-After" in response.headers) == (
        (429, True) if enabled else (200, False)
    )
    playing.send("m0")
    Visitor(app).play(F, "r24")


def test_help_that_is_refused_does_not_make_a_game_assisted(alice, app, monkeypatch):
    monkeypatch.setattr(app.extensions["workers"], "run", Mock(side_effect=BusyError))
    tab = alice.play(F, "r24")
    assert "The solver is busy" in tab.send("m0", "hint")
    assert (tab.kind(), tab.states()[0]) == ("given", "flagged")
    assert 'data-status="lost"' in tab.send("r2")


ODD = st.text(max_size=12) | st.sampled_from(
    [
        "",
        "0",
        "-1",
        "2",
        "5",
        "101",
        "9" * 5000,
        "\0",
        "\u0663",
        "1e9",
        "on",
        "r3",
        "hint",
        "undo@1@0",
        "r99999@1@0",
        "m0@" + "9" * 15,
        "*S=*",
        "2 2",
    ]
)
FIELDS = """width height mines no_guess seen page sequence moves move game
v retry flagging except day show step turns before name text cells theme random
lang difficulty c code key pattern through do seat level round room kind board back result"""


@pytest.fixture
def unlimited(make_app):
    return make_app(RATELIMIT_ENABLED=False)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.dictionaries(st.sampled_from(FIELDS.split()), ODD, min_size=3),
    ODD,
    st.booleans(),
    st.booleans(),
)
def test_no_route_fails_on_odd_values(unlimited, odd, segment, known, htmx):
    app, alice = unlimited, Visitor(unlimited)
    tab = alice.play(F, "r24", "r0")
    sound = {"width": 2, "height": 2, "mines": 1, "turns": 1, **tab.fields("undo")}
    parts = {"game_id": tab.id, "code": board_path(F)[3:]} if known else {}
    room = alice.post("/together", kind="co-op").location
    for deed in ("join", "start"):
        alice.post(room, do=deed, name="A", level="Beginner", round=0)
    for rule in sorted(app.url_map.iter_rules(), key=lambda rule: "delete" in rule.rule):
        values = {name: parts.get(name, segment) for name in rule.arguments}
        if known and rule.endpoint.startswith("room."):
            values["code"] = room[-8:]
        path = rule.build({**values, "extension": "txt", "number": 1}, append_unknown=False)[1]
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            request = {
                "query_string": sound | odd,
                "data": sound | odd,
                "headers": HTMX if htmx else {},
            }
            with alice.client.open(path, method=method, **request) as response:
                assert response.status_code < 500, (method, path, response.text)

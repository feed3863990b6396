"""What differs from one host to the next: its name, neighbours and files."""

import os
import re
import stat

import pytest
from werkzeug import Client

from tests.boards import F
from tests.servers import LoggedServer, Server
from tests.visitor import Visitor, board_path, over_http
from webapp.log import log
from webapp.web import create_app


def test_two_servers_on_one_host_name_keep_a_cookie_each(tmp_path):
    with Server(DATA_DIR=tmp_path / "a") as first, Server(DATA_DIR=tmp_path / "b") as second:
        visitor, games = Visitor(None), {}
        for server in (first, second):
            visitor.client.application = over_http(server)
            games[server] = visitor.play(F, "r24").id
        for server in (first, second):
            visitor.client.application = over_http(server)
            tab = visitor.open("/")
            tab.send("r1")
            assert (tab.id, tab.status()) == (games[server], "won")


def test_servers_with_one_key_and_two_databases_keep_a_cookie_each(tmp_path):
    first, second = (create_app({"DATA_DIR": tmp_path / name, "SECRET_KEY": "k"}) for name in "ab")
    visitor = Visitor(first)
    game = visitor.play(F, "r24").id
    visitor.client.application = second
    visitor.play(F, "r24")
    visitor.client.application = first
    assert visitor.open("/").id == game


def test_a_cookie_of_the_old_name_works_and_outlives_its_replacement_by_a_neighbour(app, alice):
    game, returning = alice.play(F, "r24").id, Visitor(app)
    returning.client.set_cookie("minesweeper", alice.cookie().value)
    assert returning.open("/").id == game
    returning.client.set_cookie("minesweeper", "from another server")
    assert returning.open("/").id == game


def get_with_host(app, path, host):
    """The test client would tidy the header, or refuse it."""

    def with_host(environ, start_response):
        return app(environ | {"HTTP_HOST": host}, start_response)

    return Client(with_host, use_cookies=False).get(path)


@pytest.mark.parametrize(
    "host",
    ["a..b", ".", "a b", "a/b", "a@b", "a:b", "a:1:2", "[::1", "é", '"><b>', "a" * 64, "a\x00"],
)
def test_an_impossible_host_name_is_a_400_that_says_so(app, host):
    for path in ("/", "/nowhere", "/healthz"):
        response = get_with_host(app, path, host)
        assert (response.status_code, "host name" in response.text) == (400, True)


@pytest.mark.parametrize(
    "host", ["my_host", "my_host:5000", "web_1.my_net", "school.example.", "[::1]:80", "xn--a"]
)
def test_links_keep_an_unusual_host_name(app, host):
    page = get_with_host(app, board_path(F), host).text
    hosts = set(re.findall('"http://([^/"]*)/', page))
    assert hosts == {host.removesuffix(":80")}


def test_a_forwarded_host_name_is_checked_too(make_app):
    client = Client(make_app(TRUSTED_PROXIES=1))
    assert client.get("/", headers={"X-Forwarded-Host": "a..b"}).status_code == 400
    assert "http://my_host/" in client.get("/", headers={"X-Forwarded-Host": "my_host"}).text


@pytest.fixture
def open_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def modes_after_a_move(folder):
    app = create_app({"DATABASE_URL": f"sqlite:///{folder}/m.db"})
    Visitor(app).play(F, "r24")
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    app.extensions["database"].engine.dispose()
    return modes


def test_a_new_database_is_for_its_owner_alone(tmp_path, open_umask):
    assert modes_after_a_move(tmp_path) == {"m.db": 0o600, "m.db-wal": 0o600, "m.db-shm": 0o600}


@pytest.mark.parametrize(("before", "after"), [(0o644, 0o600), (0o660, 0o660)])
def test_an_old_database_is_closed_to_the_world_but_not_to_a_chosen_group(tmp_path, before, after):
    modes_after_a_move(tmp_path)
    (tmp_path / "m.db").chmod(before)
    assert set(modes_after_a_move(tmp_path).values()) == {after}


def test_a_new_data_folder_is_for_its_owner_alone(tmp_path, open_umask):
    create_app({"DATA_DIR": tmp_path / "data"})
    assert stat.S_IMODE((tmp_path / "data").stat().st_mode) == 0o700


@pytest.mark.parametrize(
    ("proxies", "headers", "advice"),
    [
        (0, {"X-Forwarded-Proto": "https"}, "Set MINESWEEPER_TRUSTED_PROXIES=1"),
        (0, {"Origin": "https://localhost"}, "Set MINESWEEPER_TRUSTED_PROXIES=1"),
        (1, {"Origin": "https://localhost"}, "Let the proxy send X-Forwarded-Proto"),
    ],
)
def test_a_proxy_that_is_not_set_up_is_logged_once(make_app, caplog, proxies, headers, advice):
    client = Client(make_app(TRUSTED_PROXIES=proxies))
    client.get("/")
    assert not caplog.messages
    for _ in range(2):
        log.filters[0].told_at.clear()
        client.get("/", headers=headers)
    [line] = caplog.messages
    assert advice in line


def test_the_log_of_requests_holds_no_query_and_no_secret(app_settings):
    with LoggedServer(**app_settings, LOG_REQUESTS="true") as server:
        visitor = Visitor(over_http(server))
        tab = visitor.play(F, "r24")
        for path in (tab.url, "/devices/link?key=secret", "/secret", "/room/12345678"):
            visitor.get(path)
        lines = [" ".join(line.split()[2:-2]) for line in server.log().splitlines()]
    assert lines == [
        "GET /b/<path:code> 200",
        "POST /b/<path:code> 200",
        "GET /game/<game_id> 200",
        "GET /devices/link 410",
        "GET (no such page) 404",
        "GET /room/<code> 404",
    ]

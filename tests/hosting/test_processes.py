"""Real server processes on one database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPException
from threading import Event

from tests.boards import F
from tests.commands import error
from tests.servers import Server
from tests.visitor import Visitor, over_http


def test_servers_that_start_together_share_one_schema_key_and_game(app_settings):
    servers = [Server(**app_settings) for _ in range(4)]
    with ExitStack() as running:
        for server in servers:
            server.launch()
            running.callback(server.stop)
        for server in servers:
            server.wait_until_listening()
        visitor = Visitor(over_http(servers[0]))
        tab = visitor.open("/new?width=9&height=9&mines=10")
        for cell in range(12):
            visitor.client.application = over_http(servers[cell % 4])
            tab.send(f"m{cell}")
        assert tab.states() == ["flagged"] * 12 + ["covered"] * 69


def test_kill_9_in_the_middle_of_play_loses_no_move_and_repeats_none(app_settings):
    with Server(**app_settings) as server, ThreadPoolExecutor(1) as pool:
        tab = Visitor(over_http(server)).open("/new?width=30&height=16&mines=99")
        under_way = Event()

        def flag_until_cut_off():
            with suppress(OSError, HTTPException):
                while tab.sequence <= 480:
                    tab.send(f"m{tab.sequence - 1}")
                    if tab.sequence % 20 == 0:
                        under_way.set()

        for _ in range(3):
            under_way.clear()
            playing = pool.submit(flag_until_cut_off)
            assert under_way.wait(30)
            server.kill()
            playing.result()
            server.start()
            assert tab.states().count("flagged") in (tab.sequence - 1, tab.sequence)
        flag_until_cut_off()
        assert tab.states() == ["flagged"] * 480


def test_a_port_in_use_is_one_clear_line(app_settings, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("MINESWEEPER_DATA_DIR", str(tmp_path / "second"))
    with Server(**app_settings) as server:
        assert "cannot listen on 127.0.0.1" in error(capsys, "serve", "--port", server.port)
        assert Visitor(over_http(server)).play(F, "r24", "r1").status() == "won"

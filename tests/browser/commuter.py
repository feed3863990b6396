"""A player with a server of their own, which a test can take away."""

import json
import socket
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.servers import eventually
from tests.visitor import Visitor, over_http
from webapp.engine import Game, Move
from webapp.formats import read_link
from webapp.storage.games import load_game
from webapp.storage.results import history

STOCK = "localStorage.getItem('offline-stock')"


class Commuter(Table):
    def __init__(self, page, server, database):
        super().__init__(page, database=database)
        self.server, self.expected_errors = server, "Failed to load resource|htmx:error"

    def other_tab(self):
        return Commuter(self.page.context.new_page(), self.server, self.database)

    def wait_for(self, script, expected):
        """As `wait_for_function`, which the page's security policy does not allow."""
        assert eventually(lambda: self.page.evaluate(script) == expected), script

    def stock_up(self):
        self.open("/new?width=16&height=16&mines=60", 0)
        self.wait_for(f"{STOCK} !== null", True)
        self.first_game_id = self.game_id
        return self

    @contextmanager
    def no_signal(self):
        self.server.stop()
        try:
            yield
        finally:
            self.server.start()
            # On a busy machine a new server's first page may take so long that the browser
            # rightly goes offline.
            Visitor(over_http(self.server)).get("/new")

    @contextmanager
    def dead_line(self):
        """The port accepts connections, and never answers."""
        with self.no_signal(), socket.create_server(("127.0.0.1", self.server.port), backlog=500):
            yield

    def expect_fresh_offline_board(self, cells):
        """Waits for the page that New game or a level's link has begun to load."""
        expect(self.page.locator("[data-kept] [data-start][tabindex='0']")).to_be_visible()
        expect(self.page.locator("#frame")).to_have_attribute("data-phase", "ready")
        expect(self.grid).to_have_attribute("aria-busy", "false")
        expect(self.cells).to_have_count(cells)
        return self

    @property
    def game_id(self):
        return self.page.locator("#game").get_attribute("data-id")

    @property
    def player(self):
        return self.stored(self.first_game_id).player

    def held_layout(self):
        return read_link(self.page.locator("#game").get_attribute("data-action").split("/")[-1])

    def results(self):
        """Each result in the history by its game's id, the oldest first."""
        entries = history(self.database, self.player, 100)[::-1]
        return {entry.game_id: entry.result for entry in entries}

    def stored(self, game_id):
        return load_game(self.database, game_id)

    def storage(self):
        return json.loads(self.page.evaluate("JSON.stringify(localStorage)"))


def winning_clicks(layout):
    game, clicks = Game.from_layout(layout), []
    for cell in (layout.start, *layout.size.grid.unpack(layout.safe)):
        if (after := game.play(Move("r", cell))) is not game:
            game, clicks = after, [*clicks, cell]
    return clicks

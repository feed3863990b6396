"""Races and co-op games under `minesweeper serve`: python -m benchmarks.rooms"""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import chain, islice
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from benchmarks.serving import stored_moves, winning_moves
from tests.browser.room import covered, join, open_room
from tests.browser.table import Table
from tests.chromium import find_chromium
from tests.servers import Server
from tests.visitor import Visitor, attribute, over_http
from webapp.storage.opening import open_for_upkeep
from webapp.storage.rooms import load_room

MOVES = 60
NOTE_CHANGE = """(cell) => {
    const now = () => performance.timeOrigin + performance.now();
    cell.addEventListener("pointerup", () => (window.releasedAt = now()));
    window.paintedAt = new Promise((resolve) => {
        const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(now())));
        new MutationObserver(painted).observe(cell, { attributeFilter: ["data-state"] });
    });
}"""


class Racer:
    """Moves and polls over one connection, as the page's queue does."""

    def __init__(self, server, visitor, room):
        self.tab, self.connection = visitor.open(room), HTTPConnection("127.0.0.1", server.port)
        self.stamp = attribute(self.tab.html, "data-stamp")
        self.pace = re.search("every ([0-9]+)ms", self.tab.html)[1]
        self.headers = {
            "Cookie": f"{visitor.cookie().key}={visitor.cookie().value}",
            "HX-Request": "true",
            "Accept-Encoding": "identity",
            "Content-Type": "application/x-www-form-urlencoded",
        }

    def _timed(self, method, path, body=None):
        began = time.perf_counter()
        self.connection.request(method, path, body, self.headers)
        answer = self.connection.getresponse()
        text = answer.read().decode()
        assert answer.status in (200, 204), text
        return 1000 * (time.perf_counter() - began), text

    def move(self, move):
        taken, text = self._timed("POST", self.tab.action, urlencode(self.tab.fields(move)))
        self.tab.seen, self.tab.sequence = attribute(text, "data-seen"), self.tab.sequence + 1
        return taken

    def poll(self):
        query = urlencode({"room": self.stamp, "seen": self.tab.seen, "v": self.tab.version})
        taken, text = self._timed("GET", f"{self.tab.action}?{query}")
        self.stamp = attribute(text, "data-stamp") if text else self.stamp
        return taken

    def race(self, moves):
        """Two moves a second, with polls between them at the pace that the server named."""
        rng, times = Random(), []
        start, offset = time.perf_counter() + rng.random(), rng.random() * int(self.pace) / 1000
        polls = [(offset + at / 1000, None) for at in range(0, 500 * len(moves), int(self.pace))]
        plan = [(number / 2, move) for number, move in enumerate(moves)] + polls
        for due, move in sorted(plan, key=lambda step: step[0]):
            time.sleep(max(start + due - time.perf_counter(), 0))
            times.append(self.move(move)) if move else self.poll()
        return times


def secret_layout(database_url, link):
    return load_room(open_for_upkeep(database_url), link[-8:], "").round.layout


def started_race(server, url, count):
    visitors = [Visitor(over_http(server)) for _ in range(count)]
    room = visitors[0].post("/together", kind="race").location
    for number, visitor in enumerate(visitors):
        visitor.post(room, do="join", name=f"Player {number}")
    visitors[0].post(room, do="start", level="Expert", round=0)
    time.sleep(4)
    moves = list(islice(winning_moves(secret_layout(url, room)), 1, None))
    return [Racer(server, visitor, room) for visitor in visitors], moves


def race(server, url):
    [lone], moves = started_race(server, url, 1)
    alone = median(lone.race(moves[:MOVES]))
    racers, moves = started_race(server, url, 60)
    before = stored_moves(url)
    with ThreadPoolExecutor(60) as pool:
        times = list(chain(*pool.map(lambda racer: racer.race(moves[:MOVES]), racers)))
    lost, among = len(times) - (stored_moves(url) - before), median(times)
    print(
        f"a move among 60 racers / alone: {among:.1f} / {alone:.1f} ms = {among / alone:.2f};"
        f" p99 {quantiles(times, n=100)[-1]:.0f} ms, {lost} lost"
    )
    racer, rounds = racers[0], []
    for move in moves[MOVES : MOVES + 150]:
        rounds.append((racer.move(move), racer.poll(), racer.poll()))
    move, _, empty = map(median, zip(*rounds, strict=True))
    print(f"a poll that finds nothing / a move: {empty:.2f} / {move:.2f} ms = {empty / move:.2f}")


def co_op(server, url):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        tables = [Table(browser.new_page(base_url=server.url)) for _ in "ab"]
        mover = tables[0]
        link = open_room(mover, "Start a co-op game")
        for table, name in zip(tables, ("Mover", "Partner"), strict=True):
            join(table, link, name)
        mover.page.get_by_label("Level").select_option("Expert")
        mover.button("Start round").click()
        time.sleep(5)
        for table in tables:
            table.expect_status("playing")
        delays = []
        for cell in covered(mover, secret_layout(url, link).mines)[:40]:
            for table in tables:
                table.cell(cell).evaluate(NOTE_CHANGE)
            time.sleep(Random().random() / 4)
            mover.cell(cell).click(button="right")
            released = mover.page.evaluate("releasedAt")
            delays.append([table.page.evaluate("paintedAt") - released for table in tables])
        own, other = map(median, zip(*delays, strict=True))
        print(f"a co-op move is painted after {own:.0f} ms, and for the partner {other:.0f} ms")


def main():
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/rooms.db"
        with Server(DATABASE_URL=url) as server:
            race(server, url)
            co_op(server, url)


if __name__ == "__main__":
    main()

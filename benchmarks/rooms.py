"""Races and co-op games under `minesweeper serve`: python -m benchmarks.rooms

With a FOLDER that holds another checkout, it also compares the CPU time of a solo move.
"""

import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from functools import partial
from http.client import HTTPConnection
from itertools import chain, islice
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.instant import made_up_game, play, slow_line
from benchmarks.serving import session_requests, stored_moves, timed_moves, winning_moves
from tests.browser.room import covered, join, open_room
from tests.browser.table import Table
from tests.chromium import find_chromium
from tests.servers import Server
from tests.visitor import Visitor, attribute, over_http
from webapp.engine import LEVELS
from webapp.storage.opening import open_for_upkeep
from webapp.storage.rooms import load_room

MOVES = 40
RACERS = 200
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

    def move(self, move, *, with_standings=False):
        fields = self.tab.fields(move) | ({"room": self.stamp} if with_standings else {})
        taken, text = self._timed("POST", self.tab.action, urlencode(fields))
        self.tab.seen, self.tab.sequence = attribute(text, "data-seen"), self.tab.sequence + 1
        return taken

    def poll(self):
        query = urlencode({"room": self.stamp, "seen": self.tab.seen, "v": self.tab.version})
        taken, text = self._timed("GET", f"{self.tab.action}?{query}")
        self.stamp = attribute(text, "data-stamp") if text else self.stamp
        return taken

    def race(self, moves):
        """Two moves a second. At the pace that the server named, one brings the standings."""
        start, times, every = time.perf_counter() + Random().random(), [], int(self.pace) // 500
        for number, move in enumerate(moves):
            time.sleep(max(start + number / 2 - time.perf_counter(), 0))
            times.append(self.move(move, with_standings=number % every == 0))
        return times


def secret_layout(database_url, link):
    return load_room(open_for_upkeep(database_url), link[-8:], "").round.layout


def started_race(server, url, count):
    """The host, the room, and the players, of whom the host is the first."""
    visitors = [Visitor(over_http(server)) for _ in range(count)]
    room = visitors[0].post("/together", kind="race").location
    for number, visitor in enumerate(visitors):
        visitor.post(room, do="join", name=f"Player {number}")
    visitors[0].post(room, do="start", level="Expert", round=0)
    time.sleep(4)
    return room, visitors, secret_layout(url, room)


def cpu_ms(server, work):
    """The server's own CPU time while it answers `work`, and what that returns."""
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    result = work()
    return 1000 * (sum(process.cpu_times()[:2]) - before), result


def crowd_races(server, url, count):
    room, visitors, layout = started_race(server, url, count)
    racers = [Racer(server, visitor, room) for visitor in visitors]
    # Each begins elsewhere, or the cells ahead of one would serve for all.
    plans = [list(islice(winning_moves(layout), 1, None)) for _ in racers]
    plans = [(plan[at:] + plan[:at])[:MOVES] for at, plan in enumerate(plans)]
    before = stored_moves(url)
    with ThreadPoolExecutor(count) as pool:
        cpu, times = cpu_ms(server, lambda: list(chain(*pool.map(Racer.race, racers, plans))))
    return times, cpu / len(times), len(times) - (stored_moves(url) - before)


def crowd_plays_solo(server):
    players = [list(islice(session_requests(server, seed), MOVES)) for seed in range(RACERS)]
    with ThreadPoolExecutor(RACERS) as pool:
        cpu, _ = cpu_ms(
            server, lambda: list(pool.map(lambda p: timed_moves(server, p, 0.5), players))
        )
    return cpu / (RACERS * MOVES)


def race(server, url):
    alone = median(crowd_races(server, url, 1)[0])
    for count in (60, RACERS):
        times, cpu, lost = crowd_races(server, url, count)
        among, p99 = median(times), quantiles(times, n=100)[-1]
        print(
            f"a move among {count} racers / alone: {among:.1f} / {alone:.1f} ms ="
            f" {among / alone:.2f}; p99 {p99:.0f} ms, {lost} lost"
        )
    solo = crowd_plays_solo(server)
    print(f"CPU for a race's move / a solo move: {cpu:.2f} / {solo:.2f} ms = {cpu / solo:.2f}")


def between_rounds(server):
    """A poll that finds a change in a room of 30. Homework rounds need no countdown."""
    host, *pupils = (Visitor(over_http(server)) for _ in range(31))
    room, medians = host.post("/together", kind="race").location, []
    for number, pupil in enumerate(pupils):
        pupil.post(room, do="join", name=f"Player {number}")
    until = date.today() + timedelta(2)
    for number in range(1, 51):
        host.post(room, do="start", level="Beginner", round=number - 1, until=until)
        pupils[0].post(room, do="begin", round=number)
        host.post(room, do="end", round=number)
        if number in (1, 50):
            poller, times = Racer(server, pupils[0], room), []
            for turn in range(60):
                host.post(room, do="lock", locked=turn % 2)
                times.append(poller.poll())
            medians.append(median(times))
    first, last = medians
    print(f"a poll after 50 rounds / after one: {last:.2f} / {first:.2f} ms = {last / first:.2f}")


def painted_in_a_race(server, url):
    room, [visitor], layout = started_race(server, url, 1)
    with sync_playwright() as playwright, slow_line(server.port, 200) as address:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        page, cookie = browser.new_page(base_url=address), visitor.cookie()
        page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": address}])
        outcomes, _ = play(page, *made_up_game(LEVELS["Expert"], 150, layout), room)
        browser.close()
    instant = sum(is_instant for is_instant, _ in outcomes)
    print(f"a racer's reveals painted at once, at 200 ms: {instant} / {len(outcomes)}")


def solo_move(other, folder):
    """The two checkouts take turns, since a machine's speed drifts."""
    ours, theirs = (Server(DATA_DIR=f"{folder}/{name}") for name in ("ours", "theirs"))
    totals = {ours: 0, theirs.of_checkout(other): 0}
    with ours, theirs:
        for seed in range(10):
            for server in totals:
                moves = list(islice(session_requests(server, seed), 300))
                totals[server] += cpu_ms(server, partial(timed_moves, server, moves))[0] / 3000
    now, then = totals.values()
    print(f"CPU for a solo move / in {other}: {now:.2f} / {then:.2f} ms = {now / then:.2f}")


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
            between_rounds(server)
            painted_in_a_race(server, url)
            co_op(server, url)
        for other in sys.argv[1:]:
            solo_move(other, folder)


if __name__ == "__main__":
    main()

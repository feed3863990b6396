"""Hints and moves in a crowd, under `minesweeper serve`: python -m benchmarks.heavy_work

Needs Linux and wrk. All visitors share one address, like a class, which makes them hardest to tell
apart.
"""

import re
import subprocess
import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from signal import SIGINT
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event

from tests.servers import ROOT, Server, family
from tests.visitor import Visitor, over_http
from tests.workers.costly import IMPOSSIBLE_BOARD, hard_game, long_game, ordinary_game

CROWD = 8
HINTS = 100
PACE_SECONDS = 0.15
PAGE_CONNECTIONS = 24
MOVES = 20


def timed_hint(tab):
    """Milliseconds, and whether the hint was given: only then is it a turn of the game."""
    seen, began = tab.seen, time.perf_counter()
    tab.send("hint")
    return 1000 * (time.perf_counter() - began), tab.seen != seen


def megabytes(server):
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in family(server.process.pid))
    return sum(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) / 1024


def memory(server):
    def ask(hints):
        tab = ordinary_game(Visitor(over_http(server)))
        assert all(timed_hint(tab)[1] for _ in range(hints))

    ask(10)
    time.sleep(2)  # the processes that no hint has needed are still starting
    early = megabytes(server)
    with ThreadPoolExecutor(10) as players:
        list(players.map(ask, [99] * 10))
    late = megabytes(server)
    print(
        f"the server and its {len(server.solvers())} solvers after 1,000 / 10 hints:"
        f" {late:.0f} / {early:.0f} MB = {late / early:.2f}"
    )


def paced_hints(server):
    tab, hints = ordinary_game(Visitor(over_http(server))), []
    for _ in range(HINTS):
        time.sleep(PACE_SECONDS)
        hints.append(timed_hint(tab))
    return [ms for ms, _ in hints], sum(not is_given for _, is_given in hints)


def beside(server, name, requests):
    """Each of the crowd asks again at once, or a second after a refusal."""
    done = Event()

    def keep_asking(request):
        statuses = Counter()
        while not done.is_set():
            status = request().status_code
            statuses[status] += 1
            if status == 429:
                done.wait(1)
        return statuses

    alone, _ = paced_hints(server)
    with ThreadPoolExecutor(CROWD) as crowd:
        answers = crowd.map(keep_asking, requests)
        try:
            times, refused = paced_hints(server)
        finally:
            done.set()
    print(
        f"a hint beside {name} / alone: {median(times):.1f} / {median(alone):.1f} ms"
        f" = {median(times) / median(alone):.2f}, p95 {quantiles(times, n=20)[-1]:.0f} ms,"
        f" {refused} of {HINTS} refused; the crowd got {dict(sum(answers, Counter()))}"
    )


def crowds(server):
    """Without a cookie nothing can be posted, so such a visitor takes a new one each time."""

    def stranger():
        return Visitor(over_http(server))

    def undo(tab):
        tab.sequence += 2
        return tab.post("undo", "m0")

    def impossible_board(visitor):
        return visitor.open(IMPOSSIBLE_BOARD).post("r5050")

    def chances(tab):
        tab.sequence += 2
        return tab.post("odds", "odds")

    visitors = [stranger() for _ in range(CROWD)]
    # The limit on moves makes each of these take four minutes, so they are played side by side.
    with ThreadPoolExecutor(CROWD) as players:
        long_games = list(players.map(long_game, visitors))
    replay = f"{long_games[0].url}/replay"
    yield "long replays", [partial(visitor.get, replay) for visitor in visitors]
    yield "long replays, no cookies", [lambda: stranger().get(replay)] * CROWD
    # Just short enough to finish in the process that is kept for hints.
    middling = f"{long_game(stranger(), 1000).url}/replay"
    yield "middling replays", [partial(visitor.get, middling) for visitor in visitors]
    yield "long undos", [partial(undo, tab) for tab in long_games]
    yield "impossible boards", [partial(impossible_board, stranger()) for _ in range(CROWD)]
    yield "impossible boards, new cookies", [lambda: impossible_board(stranger())] * CROWD
    hard_games = [hard_game(stranger()) for _ in range(CROWD)]
    for tab in hard_games:
        tab.send("odds")
    yield "hard positions", [partial(chances, tab) for tab in hard_games]
    yield "the largest page, no cookies", [lambda: stranger().get(IMPOSSIBLE_BOARD)] * CROWD


def move_beside_large_pages(server):
    def median_move():
        times = []
        for _ in range(MOVES):
            time.sleep(PACE_SECONDS)
            began = time.perf_counter()
            tab.send("m0")
            times.append(1000 * (time.perf_counter() - began))
        return median(times)

    tab = ordinary_game(Visitor(over_http(server)))
    alone = median_move()
    options = ["-t1", f"-c{PAGE_CONNECTIONS}", "-d1h", "--timeout=1m", "-HAccept-Encoding: br"]
    page = f"{server.url}/new?width=100&height=100&mines=2000"
    with subprocess.Popen(["wrk", *options, page], stdout=subprocess.PIPE, text=True) as wrk:
        try:
            time.sleep(2)  # until the server's queue has filled
            crowded = median_move()
        finally:
            wrk.send_signal(SIGINT)
        report = wrk.communicate()[0]
    asked = re.search(r"(\d+) requests in", report)[1]
    # The limit on costly pages refuses most of these. wrk leaves the line out if it refused none.
    refused = re.search(r"Non-2xx or 3xx responses: (\d+)", report)
    print(
        f"a move beside {PAGE_CONNECTIONS} connections that fetch a 100×100 page / alone:"
        f" {crowded:.0f} / {alone:.1f} ms = {crowded / alone:.1f};"
        f" {refused[1] if refused else 0} of their {asked} requests were refused"
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--checkout", default=ROOT, metavar="FOLDER", help="serve another's code")
    parser.add_argument("--pages", action="store_true", help="only the move beside large pages")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Server(DATA_DIR=folder).of_checkout(options.checkout) as server,
    ):
        if not options.pages:
            memory(server)
            for name, requests in crowds(server):
                beside(server, name, requests)
        move_beside_large_pages(server)


if __name__ == "__main__":
    main()

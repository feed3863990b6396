"""Real Expert games over HTTP, under gunicorn: python -m benchmarks.serving

Needs Linux, wrk, PostgreSQL and the `hosting` extra. With `--against FOLDER` it only compares this
checkout's moves a second with another's, on SQLite, which takes about two minutes.
"""

import re
import subprocess
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import chain, count, cycle, islice, repeat
from pathlib import Path
from random import Random
from secrets import token_hex
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from urllib.parse import urlencode

from flask import Flask
from sqlalchemy import create_engine

from tests.servers import ROOT, Gunicorn, Postgres, Server
from tests.visitor import Visitor, over_http
from tests.workers.costly import IMPOSSIBLE_BOARD
from webapp.engine import LEVELS, Action, Game, Move, lay_mines

SESSIONS = 200
WRK_SCRIPT = """
local requests, at = {}, 0
function init(arguments)
  for line in io.lines(arguments[1]) do
    local path, cookie, body = line:match("(%S+) (%S+) (%S+)")
    local headers = {["Cookie"] = cookie, ["HX-Request"] = "true", ["Accept-Encoding"] = "gzip, br",
                     ["Content-Type"] = "application/x-www-form-urlencoded"}
    requests[#requests + 1] = wrk.format("POST", path, headers, body)
  end
  -- wrk asks for one request that it never sends.
  at = -1
end
function request()
  at = at + 1
  return requests[(math.max(at, 1) - 1) % #requests + 1]
end
"""

bare = Flask(__name__)
bare.post("/<path:path>")(lambda path: "ok")


class BareFlask(Gunicorn):
    app = "benchmarks.serving:bare"


def winning_moves(layout):
    """From the start, flag each mine and open each safe cell that is still covered."""
    game = Game.from_layout(layout)
    for cell in [layout.start, *range(layout.size.area)]:
        move = Move(Action.FLAG if layout.mines >> cell & 1 else Action.REVEAL, cell)
        if (after := game.play(move)) is not game:
            game = after
            yield str(move)


def session_requests(server, seed):
    """One session's endless games, each begun beforehand so that its id and cookie are known."""
    visitor, rng = Visitor(over_http(server)), Random(seed)
    # Sessions join at different points of their first game, so that endings are in the load.
    for share in chain([rng.random()], repeat(0)):
        layout = lay_mines(LEVELS["Expert"], 255, rng)
        moves = list(winning_moves(layout))
        begun = max(int(share * len(moves)), 1)
        tab = visitor.play(layout, *moves[: min(begun, 200)])
        if begun > 200:
            tab.send(*moves[200:begun])
        cookie = f"{visitor.cookie().key}={visitor.cookie().value}"
        for seen, move in enumerate(moves[begun:], begun):
            yield (
                tab.url,
                cookie,
                urlencode(tab.fields(move) | {"seen": seen, "sequence": seen + 1}),
            )


def stored_moves(url):
    with create_engine(url).connect() as connection:
        return connection.exec_driver_sql("SELECT count(*) FROM moves").scalar()


def write_load(server, folder, each):
    sessions = [islice(session_requests(server, token_hex()), each) for _ in range(SESSIONS)]
    lines = (" ".join(request) for request in chain.from_iterable(zip(*sessions, strict=True)))
    (folder / "load").write_text("\n".join(lines))
    (folder / "load.lua").write_text(WRK_SCRIPT)


def wrk(server, folder, seconds):
    """Requests a second, and how many were answered."""
    options = ["-t1", "-c16", f"-d{seconds}s", "--timeout=10s", "-s", folder / "load.lua"]
    report = subprocess.check_output(["wrk", *options, server.url, folder / "load"], text=True)
    assert "Non-2xx" not in report and "Socket errors" not in report, report
    return float(re.search(r"Requests/sec: +(\S+)", report)[1]), int(
        re.search(r"(\d+) requests", report)[1]
    )


def throughput(name, url, folder, threads):
    """The median of five rounds, each between two of the baseline: a machine's speed drifts."""
    server, baseline, rounds = Gunicorn(DATABASE_URL=url), BareFlask(), []
    server.options = baseline.options = ("--workers=2", f"--threads={threads}")
    with server, baseline:
        for _ in range(5):
            write_load(server, folder, 70)
            stored, bare_before = stored_moves(url), wrk(baseline, folder, 3)[0]
            rate, answered = wrk(server, folder, 6)
            bare_rate = (bare_before + wrk(baseline, folder, 3)[0]) / 2
            assert stored_moves(url) - stored >= answered
            rounds.append((rate / bare_rate, rate, bare_rate))
    (least, *_), _, (ratio, rate, bare_rate), _, (most, *_) = sorted(rounds)
    print(
        f"{name}, --threads={threads}: {rate:.0f} moves a second / {bare_rate:.0f} for bare Flask"
        f" = {ratio:.2f} ({least:.2f} to {most:.2f})"
    )


def compare(kind, other, folder):
    """The median of five rounds. The two checkouts take turns to go first."""

    def rate(server):
        url = server.environment["MINESWEEPER_DATABASE_URL"]
        write_load(server, folder, 30)
        stored = stored_moves(url)
        moves_a_second, answered = wrk(server, folder, 2)
        assert stored_moves(url) - stored >= answered
        return moves_a_second

    ours, theirs = (
        kind(DATABASE_URL=f"sqlite:///{folder}/{token_hex(4)}.db").of_checkout(checkout)
        for checkout in (ROOT, other)
    )
    rounds = []
    with ours, theirs:
        for order in islice(cycle([(ours, theirs), (theirs, ours)]), 5):
            rates = {server: rate(server) for server in order}
            rounds.append((rates[ours] / rates[theirs], rates[ours], rates[theirs]))
    (least, *_), _, (ratio, our_rate, their_rate), _, (most, *_) = sorted(rounds)
    print(
        f"{'gunicorn' if kind is Gunicorn else 'serve'}: {our_rate:.0f} moves a second"
        f" / {their_rate:.0f} in {other} = {ratio:.2f} ({least:.2f} to {most:.2f})"
    )


def timed_moves(server, requests, pace=0.0):
    """Milliseconds for each request, sent `pace` seconds apart."""
    connection, times = HTTPConnection("127.0.0.1", server.port), []
    due = time.perf_counter() + Random().random() * pace
    for path, cookie, body in requests:
        time.sleep(max(due - time.perf_counter(), 0))
        began, due = time.perf_counter(), due + pace
        headers = {
            "Cookie": cookie,
            "HX-Request": "true",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        connection.request("POST", path, body, headers)
        response = connection.getresponse()
        assert response.read() and response.status == 200
        times.append(1000 * (time.perf_counter() - began))
    return times


def hundred_players(url):
    with Gunicorn(DATABASE_URL=url) as server, ThreadPoolExecutor(100) as pool:
        players = [list(islice(session_requests(server, seed), 60)) for seed in range(100)]
        before = stored_moves(url)
        times = list(chain(*pool.map(lambda moves: timed_moves(server, moves, 0.5), players)))
        lost = len(times) - (stored_moves(url) - before)
    p99 = quantiles(times, n=100)[-1]
    print(f"100 players: p50 {median(times):.1f} ms, p99 {p99:.1f} ms, {lost} lost")


def beside_the_solver(url):
    done = Event()

    def keep_solver_busy(visitor):
        while not done.is_set():
            visitor.open(IMPOSSIBLE_BOARD).post("r5050")

    with Server(DATABASE_URL=url) as server, ThreadPoolExecutor(4) as pool:
        moves, hog = session_requests(server, 1), Visitor(over_http(server))
        alone = timed_moves(server, list(islice(moves, 200)), 0.03)
        later = list(islice(moves, 200))
        hog.get("/")
        for _ in range(2):
            pool.submit(keep_solver_busy, hog)
        time.sleep(1)
        beside = timed_moves(server, later, 0.03)
        done.set()
    alone, beside = median(alone), median(beside)
    print(f"a move beside the solver / alone: {beside:.1f} / {alone:.1f} ms = {beside / alone:.2f}")


def memory(url):
    class OneWorker(Gunicorn):
        options = ("--workers=1", *Gunicorn.options[1:])

    with OneWorker(DATABASE_URL=url) as server:
        moves, megabytes = (
            chain.from_iterable(islice(session_requests(server, n), 1000) for n in count()),
            [],
        )
        for batch in (10_000, 90_000):
            timed_moves(server, islice(moves, batch))
            pid = server.process.pid
            worker = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[0]
            status = Path(f"/proc/{worker}/status").read_text()
            megabytes.append(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024)
    early, late = megabytes
    print(
        f"a worker after 100,000 / 10,000 moves: {late:.1f} / {early:.1f} MB = {late / early:.2f}"
    )


def measure_all(folder):
    for threads in (1, 12):
        throughput("SQLite", f"sqlite:///{folder}/threads-{threads}.db", folder, threads)
    with Postgres() as postgres:
        throughput("PostgreSQL", postgres.new_database(), folder, 12)
    for number, measure in enumerate([hundred_players, beside_the_solver, memory]):
        measure(f"sqlite:///{folder}/{number}.db")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another checkout")
    other = parser.parse_args().against
    if other and not (other / "run.py").is_file():
        parser.error(f"{other} is not a checkout: it has no run.py")
    with TemporaryDirectory() as folder:
        if other:
            for kind in (Gunicorn, Server):
                compare(kind, other, Path(folder))
        else:
            measure_all(Path(folder))


if __name__ == "__main__":
    main()

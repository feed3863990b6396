"""Instant clicks on a slow line: python -m benchmarks.instant [REPLAY ...]

Plays Expert games at their own pace, three times each. With no replay it makes up one game.
"""

import asyncio
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import sync_playwright

from benchmarks.browser import PAINTED, click
from tests.chromium import find_chromium
from tests.servers import Server
from tests.visitor import Visitor, board_path
from webapp.engine import LEVELS, Action, Game, Move, Size, lay_mines
from webapp.formats.replays import read_replay
from webapp.solver.ahead import cells_ahead
from webapp.web import create_app

ROUND_TRIPS_MS = 0, 80, 200
BUTTONS = {Action.REVEAL: "left", Action.CHORD: "middle"}
HOLD_SECONDS = 0.03

# Resolves to whether the cell opened before the release's own event was over, and the milliseconds
# from the release until it was painted open.
WATCH = f"""(index) => {{
  const isOpen = () => /\\d/.test(document.getElementById(`c${{index}}`).dataset.state);
  window.measured = new Promise((done) => addEventListener("pointerup", async (release) => {{
    const isInstant = isOpen();
    while (!isOpen()) {{
      await new Promise((next) => addEventListener("queue:answered", next, true));
    }}
    done([isInstant, (await {PAINTED}) - release.timeStamp]);
  }}, {{ once: true }}));
}}"""
CENTRES = """(cells) => cells.map((cell) => cell.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""


@contextmanager
def slow_line(port, round_trip_ms):
    """The address of a proxy that holds every byte back for half the round trip."""
    loop = asyncio.new_event_loop()

    async def carry(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                loop.call_later(round_trip_ms / 2000, writer.write, data)
        loop.call_later(round_trip_ms / 2000, writer.close)

    async def connect(reader, writer):
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, server_writer), carry(server_reader, writer))

    async def finish():
        proxy.close()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        loop.stop()

    Thread(target=loop.run_forever, daemon=True).start()
    listening = asyncio.start_server(connect, "127.0.0.1", 0)
    proxy = asyncio.run_coroutine_threadsafe(listening, loop).result()
    yield f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    asyncio.run_coroutine_threadsafe(finish(), loop)


def made_up_game(size, most_moves, layout=None):
    """Five clicks a second, each on the nearest cell that is proved safe, or else a lucky guess."""
    layout, cell, moves = layout or lay_mines(size, size.centre, Random(1)), size.centre, []
    game = Game.from_layout(layout)
    while not game.status.is_over and len(moves) < most_moves:
        moves.append((Move(Action.REVEAL, cell), 200 * len(moves)))
        game = game.play(moves[-1][0])
        safe = cells_ahead(layout, game.opened, 1, cell)
        safe = safe or size.grid.unpack(layout.safe & ~game.opened)
        places = {each: complex(*divmod(each, size.width)) for each in (cell, *safe)}
        cell = min(safe, key=lambda each, last=cell: abs(places[each] - places[last]), default=0)
    return layout, moves


def recorded_game(path):
    layout, turns, *_ = read_replay(Path(path).read_bytes())
    return layout, [(turn.input, turn.clicked_at) for turn in turns]


def play(page, layout, moves, address=None):
    """Each opening click's outcome from `WATCH`, and the game's milliseconds.

    The player sees what a click has opened, and only then takes the recorded time to the next.
    """
    page.goto(address or board_path(layout), wait_until="load" if address else "networkidle")
    centres = page.get_by_role("gridcell").evaluate_all(CENTRES)
    questions = any(move.action is Action.MARK for move, _ in moves)
    page.evaluate("on => { document.getElementById('setting-questions').checked = on }", questions)
    game, outcomes, last_at, ready_at = Game.from_layout(layout), [], 0, time.monotonic()
    if address:  # a round has opened the start
        game = game.play(moves[0][0])
    for move, at in moves:
        before, game = game, game.play(move)
        if game is before:
            continue
        opened = (game.opened & ~before.opened).bit_length()
        if opened:
            page.evaluate(WATCH, opened - 1)
        page.mouse.move(*centres[move.cell])
        time.sleep(max(ready_at + (at - last_at) / 1000 - HOLD_SECONDS - time.monotonic(), 0))
        page.mouse.down(button=BUTTONS.get(move.action, "right"))
        time.sleep(HOLD_SECONDS)
        page.mouse.up(button=BUTTONS.get(move.action, "right"))
        if opened:
            outcomes.append(page.evaluate("measured"))
        last_at, ready_at = at, time.monotonic()
    page.locator(f"#status[data-status={game.status}]").wait_for()
    return outcomes, int(page.locator("#sync").get_attribute("data-time"))


def play_all(browser, url, games):
    """The outcomes of all games' clicks, their time, and each answer's bytes."""
    page, requests = browser.new_page(base_url=url), []
    page.on("requestfinished", lambda request: requests.append(request))
    played = [play(page, *game) for game in games]
    sizes = [request.sizes() for request in requests if request.method == "POST"]
    page.close()
    return (
        [outcome for outcomes, _ in played for outcome in outcomes],
        sum(time_ms for _, time_ms in played),
        [size["responseBodySize"] + size["responseHeadersSize"] for size in sizes],
    )


def empty_round_trip(browser, url):
    page = browser.new_page(base_url=url)
    page.goto("/new?width=30&height=16&mines=99")
    click(page, 0)
    milliseconds = median(click(page) for _ in range(20))
    page.close()
    return milliseconds


def in_the_browser(games):
    with (
        TemporaryDirectory() as data,
        Server(DATA_DIR=data) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        empty, times = empty_round_trip(browser, server.url), {}
        for round_trip in ROUND_TRIPS_MS:
            with slow_line(server.port, round_trip) as url:
                outcomes, times[round_trip], sizes = play_all(browser, url, games)
            instant, paint = sum(each for each, _ in outcomes), median(ms for _, ms in outcomes)
            time_ms = times[round_trip]
            print(f"a round trip of {round_trip} ms")
            print(f"  painted at once: {instant} / {len(outcomes)} = {instant / len(outcomes):.1%}")
            print(f"  paint / empty round trip: {paint:.1f} / {empty:.1f} ms = {paint / empty:.2f}")
            print(f"  game / on loopback: {time_ms} / {times[0]} ms = {time_ms / times[0]:.3f}")
            print(f"  median answer, with headers: {median(sizes):.0f} bytes")


def metered(app, seconds):
    """The app, adding each request's CPU time to a list."""

    def call(environ, start_response):
        began = time.thread_time()
        body = list(app(environ, start_response))
        seconds.append(time.thread_time() - began)
        return body

    return call


def cpu_of_a_move(games):
    """Mean seconds with the setting on and off. The two take turns, move by move."""
    spent, totals = [], {True: [], False: []}
    with TemporaryDirectory() as data:
        apps = {on: create_app({"DATA_DIR": data, "CELLS_AHEAD": on}) for on in totals}
        for layout, moves in games * 3:
            path = board_path(layout)
            tabs = {on: Visitor(metered(apps[on], spent)).open(path) for on in totals}
            for number, (move, _) in enumerate(moves[:-1]):
                for on in (True, False) if number % 2 else (False, True):
                    tabs[on].send(str(move))
                    totals[on] += spent[-1:] if number else []
    return [sum(seconds) / len(seconds) for seconds in totals.values()]


def main():
    games = list(map(recorded_game, sys.argv[1:])) or [made_up_game(LEVELS["Expert"], 480)]
    for name, each in ("Expert", games), ("100x100", [made_up_game(Size(100, 100, 2000), 500)]):
        on, off = (1000 * seconds for seconds in cpu_of_a_move(each))
        print(f"CPU for a move on {name}, on / off: {on:.2f} / {off:.2f} ms = {on / off:.2f}")
    in_the_browser(games)


if __name__ == "__main__":
    main()

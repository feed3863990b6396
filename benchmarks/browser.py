"""Click to paint, and bytes, in Chromium on loopback: python -m benchmarks.browser"""

import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.chromium import find_chromium
from tests.servers import Server
from tests.visitor import board_path
from webapp.engine import LEVELS, Layout, Size, lay_mines

# A task queued from an animation frame runs once that frame is painted.
PAINTED = """new Promise((done) =>
  requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"""
MEASURE = f"""(done) => {{
  const next = (name) =>
    new Promise((done) => addEventListener(name, done, {{ once: true, capture: true }}));
  const {{ url, seen }} = document.getElementById("sync").dataset;
  const empty = () =>
    htmx.ajax("GET", url, {{ source: "#game", swap: "none", values: {{ seen }} }});
  window.measured = next("pointerup").then(async (release) => {{
    await (done ? next(done) : empty());
    return (await {PAINTED}) - release.timeStamp;
  }});
}}"""
BYTES = (
    """() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""
)


def click(page, cell=None):
    """Milliseconds from the mouse's release to the painted answer. No cell: an empty round trip."""
    page.locator("#status" if cell is None else f"#c{cell}").hover()
    return release(page, None if cell is None else "queue:answered")


def release(page, done):
    page.evaluate(MEASURE, done)
    time.sleep(0.2)  # for animations to end
    page.mouse.down()
    time.sleep(0.08 + Random().random() / 60)  # out of step with the frames
    page.mouse.up()
    time.sleep(0.1)
    return page.evaluate("measured")


def one_cell(page, size):
    """Median times of a one-cell reveal and of an empty round trip, and an answer's bytes."""
    layout = lay_mines(size, None, Random(1))
    in_view = [cell for cell in range(16 * size.width) if cell % size.width < 28]
    numbers = [cell for cell in in_view if layout.safe >> cell & 1 and layout.number(cell)]
    page.goto(board_path(layout))
    click(page, numbers[0])
    pairs = [(click(page, cell), click(page)) for cell in numbers[1:61]]
    with page.expect_response(lambda response: response.request.method == "POST") as answer:
        click(page, numbers[61])
    sizes = answer.value.request.sizes()
    return *map(median, zip(*pairs, strict=True)), sizes["responseBodySize"] + sizes[
        "responseHeadersSize"
    ]


def flood(page, seed):
    # A wall of mines stops the flood at 9,000 cells; the mine behind it makes each board new.
    page.goto(board_path(Layout.from_cells(100, 100, [*range(9000, 9100), 9200 + seed])))
    flooded = click(page, 0)
    page.goto(page.url, wait_until="domcontentloaded")
    return flooded, page.evaluate(PAINTED)


def new_game(page):
    """Milliseconds from New game until its board is painted, at 100 ms of latency."""
    network, times = page.context.new_cdp_session(page), []
    line = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", line | {"latency": 100})
    for seed in range(15):
        # Half played, so that there is much to cover.
        layout = lay_mines(LEVELS["Expert"], 0, Random(seed))
        page.goto(board_path(layout))
        opened = layout.size.grid.unpack(layout.safe)[:190]
        page.evaluate("all => all.forEach((c) => document.getElementById(`c${c}`).click())", opened)
        page.locator("[aria-busy=false]").wait_for()
        page.get_by_role("button", name="New game").hover()
        times.append(release(page, "queue:changed"))
    network.send("Network.emulateNetworkConditions", line | {"latency": 0})
    return median(times)


def with_probabilities(page):
    """Median times of a move on 100×100 with and without them, a fifth of the way through."""
    layout = lay_mines(Size(100, 100, 2000), 0, Random(2))
    safe = layout.size.grid.unpack(layout.safe)
    page.goto(board_path(layout))
    page.evaluate(
        "all => all.forEach((c) => document.getElementById(`c${c}`).click())", safe[:1600]
    )
    page.locator("[aria-busy=false]").wait_for()
    numbers = [c for c in safe[1600:] if layout.number(c) and c % 100 < 28]
    cells = (c for c in numbers if page.locator(f"#c{c}").get_attribute("data-state") == "covered")
    without = median(click(page, next(cells)) for _ in range(15))
    page.locator("#odds").click()
    page.locator("#chances[data-shades]").wait_for()
    return median(click(page, next(cells)) for _ in range(15)), without


def main():
    with (
        TemporaryDirectory() as data,
        Server(DATA_DIR=data) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        page = browser.new_page(base_url=server.url)
        page.goto("/new?width=30&height=16&mines=99", wait_until="networkidle")
        print(f"first visit, Expert: {page.evaluate(BYTES) / 1000:.1f} KB")
        time.sleep(1)
        expert, empty, answer = one_cell(page, LEVELS["Expert"])
        print(f"answer to a one-cell move, with headers: {answer} bytes")
        print(
            f"Expert click / empty round trip: {expert:.1f} / {empty:.1f} ms = {expert / empty:.2f}"
        )
        fresh = new_game(page)
        print(f"New game / Expert click: {fresh:.1f} / {expert:.1f} ms = {fresh / expert:.2f}")
        shaded, plain = with_probabilities(page)
        print(
            f"100x100 with / without chances: {shaded:.1f} / {plain:.1f} ms = {shaded / plain:.2f}"
        )
        large, _, _ = one_cell(page, Size(100, 100, 2000))
        print(f"100x100 click / Expert click: {large:.1f} / {expert:.1f} ms = {large / expert:.2f}")
        flooded, loaded = map(median, zip(*(flood(page, seed) for seed in range(7)), strict=True))
        print(f"flood / page load: {flooded:.0f} / {loaded:.0f} ms = {flooded / loaded:.2f}")


if __name__ == "__main__":
    main()

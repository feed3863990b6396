"""From opening `/new` until a board takes clicks, in Chromium: python -m benchmarks.offline"""

from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.commuter import Commuter
from tests.chromium import find_chromium
from tests.servers import Server

EXPERT = "/new?width=30&height=16&mines=99"
NOTE_READY = """Object.defineProperty(window, "ready", { value: new Promise((done) =>
  addEventListener("game:painted", () => done(performance.now()), { capture: true })) })"""


def ready_in(page):
    page.goto(EXPERT)
    return page.evaluate("ready")


def main():
    with (
        TemporaryDirectory() as data,
        Server(DATA_DIR=data) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        bare, stocked = (browser.new_page(base_url=server.url) for _ in range(2))
        for page in (bare, stocked):
            page.add_init_script(NOTE_READY)
            ready_in(page)
        commuter = Commuter(stocked, server, None).stock_up()
        pairs = [(ready_in(bare), ready_in(stocked)) for _ in range(21)]
        without, online = map(median, zip(*pairs, strict=True))
        with commuter.no_signal():
            offline = median(ready_in(stocked) for _ in range(21))
    print(f"with / without a stock: {online:.0f} / {without:.0f} ms = {online / without:.2f}")
    print(f"server gone / online: {offline:.0f} / {online:.0f} ms = {offline / online:.2f}")


if __name__ == "__main__":
    main()

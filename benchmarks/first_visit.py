"""A first visit on a line with 200 ms of delay: python -m benchmarks.first_visit

It needs Caddy, which speaks HTTP/2 in front of the server.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.browser import BYTES
from benchmarks.instant import slow_line
from tests.caddy import Caddy
from tests.chromium import find_chromium
from tests.servers import Server, eventually

# Modules run before DOMContentLoaded.
TIMES = """() => [
  performance.getEntriesByName("first-contentful-paint")[0].startTime,
  performance.getEntriesByType("navigation")[0].domContentLoadedEventStart,
]"""


def visit(browser, url):
    page = browser.new_page()
    page.goto(url, wait_until="networkidle")
    measured = *page.evaluate(TIMES), page.evaluate(BYTES)
    page.close()
    return measured


def main():
    with (
        TemporaryDirectory() as data,
        Server(DATA_DIR=data, TRUSTED_PROXIES=1, RATELIMIT_ENABLED=False) as server,
        Caddy(server, Path(data), "Caddyfile") as caddy,
        sync_playwright() as playwright,
    ):
        eventually(lambda: "certificate obtained" in caddy.log())
        browser = playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=["--ignore-certificate-errors"]
        )
        for name, scheme, port in (
            ("HTTP/2", "https", caddy.port),
            ("HTTP/1.1", "http", server.port),
        ):
            with slow_line(port, 200) as address:
                url = address.replace("http://127.0.0.1", f"{scheme}://localhost")
                visits = [visit(browser, url) for _ in range(5)]
            painted, ready, size = map(median, zip(*visits, strict=True))
            ratio = f"{ready:.0f} / {painted:.0f} ms = {ready / painted:.2f}"
            print(f"{name}: scripts ready / first paint: {ratio}, {size / 1000:.1f} KB")


if __name__ == "__main__":
    main()

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.boards import F
from tests.browser.room import join, open_room

PAGES = ["/", "/daily", "/help", "/import", "/gecko?random=1", "/new?width=1", "/b/1cut"]
PAGES += ["/learn", "/learn/1-2-1", "/drill", "/together", "/devices"]


def luminance(colour):
    channels = [int(value) / 255 for value in re.findall("[0-9]+", colour)[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(("theme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_nothing_and_no_page_is_too_wide(new_table, theme, width):
    options = {"color_scheme": theme, "viewport": {"width": width, "height": 740}}
    table = new_table(reduced_motion="reduce", **options)
    table.expected_errors, page = "status of 40[04]", table.page

    def check():
        results = Axe().run(page)
        assert not results.violations_count, f"{page.url}\n{results.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    for path in PAGES:
        table.open(path)
        check()
    table.open(F, 24).open_levels()
    check()
    page.keyboard.press("Escape")
    for turn, name in enumerate(("Probabilities", "Hint", "Share", "Pause"), 2):
        table.button(name).click()
        expect(page.locator("#sync")).to_have_attribute("data-seen", str(turn))
        check()
    table.button("Resume").click()
    table.click(0)
    table.button("Settings").click()
    check()
    for path in (f"{page.url}/replay", f"{page.url}?table=all", "/stats", "/best"):
        table.open(path)
        check()
    join(table, open_room(table, "Start a co-op game"), "Ann")
    check()
    table.button("Start round").click()
    table.expect_status("playing")
    check()
    if width < 960:
        table.button("Show results").click()
    table.button("End round").click()
    for path in (page.url, f"{page.url}/results", f"{page.url}/players"):
        table.open(path)
        check()


@pytest.mark.parametrize(
    ("theme", "look"), [("light", "modern"), ("dark", "modern"), ("dark", "classic")]
)
def test_every_digit_has_enough_contrast(new_table, theme, look):
    table = new_table(color_scheme=theme).open(F)
    table.set("Look", look)
    cell = table.cell(0)
    for state in [*"12345678", "question"]:
        colours = cell.evaluate(
            """(cell, state) => {
                cell.dataset.state = state;
                return [getComputedStyle(cell).color, getComputedStyle(cell).backgroundColor];
            }""",
            state,
        )
        dark, light = sorted(map(luminance, colours))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, state


def test_a_chosen_theme_beats_the_system_and_is_remembered(new_table):
    table = new_table(color_scheme="dark").open("/")
    root = table.page.locator("html")
    expect(root).to_have_css("background-color", "rgb(16, 24, 28)")
    table.set("Theme", "light")
    for path in ("/", "/help"):
        expect(root).to_have_css("background-color", "rgb(244, 241, 234)")
        table.open(path)


def test_a_chosen_look_holds_at_once_and_on_other_pages(table):
    table.open(F).set("Look", "Classic")
    for path in ("/learn/1-2-1", "/daily", "/help"):
        expect(table.page.locator("[data-state=covered]").first).to_have_css(
            "background-color", "rgb(191, 191, 191)"
        )
        table.open(path)
    expect(table.page.locator("html")).to_have_attribute("data-look", "classic")


@pytest.mark.parametrize(
    ("forced", "look"), [("active", "modern"), ("active", "classic"), ("none", "classic")]
)
def test_states_look_different(new_table, forced, look):
    table = new_table(forced_colors=forced, reduced_motion="reduce").open(F)
    table.set("Look", look)
    states = ["covered", "0", "flagged", "mine", "exploded", "wrong-flag"]
    pictures = set()
    for state in states:
        table.cell(12).evaluate("(cell, state) => { cell.dataset.state = state }", state)
        pictures.add(table.cell(12).screenshot())
    assert len(pictures) == len(states)

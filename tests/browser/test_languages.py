import pytest
from playwright.sync_api import expect

from scripts.translations import TRANSLATED
from tests.boards import F

PAGES = "/help /import /gecko?random=1 /learn /learn/1-2-1 /drill /puzzles /together /devices"
PAGES += " /stats /stats?daily=1 /best /daily"
PAGES += " /new?width=30&height=16&mines=99&difficulty=medium /new?width=16&height=16&mines=40"
# The parts of the screen that hold one line, or are cut off.
SPILLING = """() => [
    ...document.querySelectorAll("html, header, .bar, #level, .tools, .quiet, .facts, #sheet")
]
    .filter((part) => part.scrollWidth > part.clientWidth + 1
        || (part.matches(".facts") && part.scrollHeight > part.clientHeight + 2))
    .map((part) => part.id || part.className || part.tagName)"""


@pytest.mark.parametrize("width", [360, 1024])
@pytest.mark.parametrize("code", TRANSLATED)
def test_every_page_fits_in_every_language(new_table, code, width):
    new_table().open(F, 24, 0)  # so that the button for the board's table takes its room
    table = new_table(locale=code, viewport={"width": width, "height": 700})
    page = table.open(F).page
    spills = {"first visit": page.evaluate(SPILLING)}
    table.open(F, 24, 0).expect_status("lost")
    spills["result"] = page.evaluate(SPILLING)
    for path in (f"{page.url}/replay", *PAGES.split()):
        spills[path] = table.open(path).page.evaluate(SPILLING)
    page.goto("/together")
    page.locator("[value=race]").click()
    page.wait_for_url("**/room/*")
    spills["room"] = page.evaluate(SPILLING)
    assert {name: parts for name, parts in spills.items() if parts} == {}


def test_settings_change_the_language_that_an_address_chose(table):
    page = table.open("/help?lang=de").page
    table.button("Einstellungen").click()
    page.get_by_label("Sprache").select_option("en")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    expect(table.open("/").page.locator("html")).to_have_attribute("lang", "en")


def test_a_change_of_language_keeps_a_gecko_wall_and_reaches_other_tabs(table, new_table):
    other = new_table(table.page.context).open("/help").page
    page = table.open("/gecko").page
    page.get_by_role("textbox").fill("\uff12\u3000\uff11\n\uff13\uff0c\uff19")
    table.button("Settings").click()
    page.get_by_label("Language").select_option("ja")
    expect(page.locator("#total")).to_have_text("9")
    expect(other.locator("html")).to_have_attribute("lang", "ja")
    assert "。 " not in other.locator("main").inner_text()

import pytest
from playwright.sync_api import expect

from tests.boards import F
from tests.test_docs import blocks


def test_the_manuals_browser_test_passes(table):
    [example] = (each for each in blocks("testing.md", "python") if "(page):" in each)
    names = {}
    exec(example, names)
    names["test_a_chord_wins"](table.page)
    table.expect_status("won")


@pytest.mark.parametrize(("cell", "status"), [(1, "won"), (0, "lost")])
def test_a_test_can_wait_for_the_status_at_a_games_end(table, cell, status):
    expect(table.open(F, 24, cell).page.locator(f"#status[data-status={status}]")).to_be_visible()

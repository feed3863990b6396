"""Bringing a page up to date."""

import re

import pytest

from tests.boards import F
from tests.visitor import HTMX, attribute, board_path

EXPERT = "/new?width=30&height=16&mines=99"


@pytest.mark.parametrize("reader", ["alice", "bob"])
def test_one_flag_costs_another_page_under_a_kilobyte(request, alice, reader, stored):
    tab = alice.open(EXPERT)
    tab.send("r0")
    other = request.getfixturevalue(reader).open(tab.url)
    assert other.poll().status_code == 204
    mine = stored(tab).position.layout.mines.bit_length() - 1
    tab.send(f"f{mine}")
    answer = other.poll().text
    assert re.findall('id="c([0-9]+)"[^>]* data-state="(.*?)"', answer) == [(str(mine), "flagged")]
    assert len(answer) < 700


def test_a_watcher_follows_a_loss_an_undo_and_a_win(alice, bob):
    tab = alice.play(F, "r24")
    watcher, statuses = bob.open(tab.url), []
    for move in ("r0", "undo", "r1"):
        tab.send(move)
        statuses.append(attribute(watcher.poll().text, "data-status"))
    assert statuses == ["lost", "playing", "won"]


def test_a_page_of_an_earlier_release_has_its_moves_applied_and_then_reloads(alice):
    tab = alice.play(F, "r24")
    assert "HX-Redirect" not in tab.post("m0").headers
    fields = tab.fields("m0", "m2")
    del fields["v"]
    response = alice.client.post(tab.url, data=fields, headers=HTMX)
    assert (response.headers["HX-Redirect"], 'id="sync"' in response.text) == (tab.url, True)
    assert tab.states()[:3] == ["flagged", "covered", "flagged"]


def test_an_untouched_board_learns_that_another_tab_has_begun_it(alice):
    def look():
        return alice.client.get(f"{board_path(F)}?seen=0", headers=HTMX)

    alice.get("/")
    assert look().status_code == 204
    tab = alice.play(F, "r24")
    assert attribute(look().text, "data-url") == tab.url


def test_a_browser_cannot_send_what_only_a_replay_may(alice):
    assert alice.play(F, "r24").post("playon").status_code == 400

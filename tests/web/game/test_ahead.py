"""Who is sent the cells ahead, and that nothing else of the mines goes with them."""

import re

from tests.visitor import HTMX, Visitor, attribute, board_path
from webapp.engine import Layout

# Cells 0, 8 and 9 prove one column safe, and that the next. The last column needs a guess.
TOP, BOTTOM = (
    Layout.from_rows(rows) for rows in (["=*=====*", "========"], ["=*======", "=======*"])
)
OPENING = "r0", "r8", "r9"
AHEAD = "2:10001 10:10001"


def test_the_player_is_sent_them_in_answers_updates_and_pages(alice):
    tab = alice.play(TOP, "m3")
    other = alice.open(tab.url)
    texts = tab.send(*OPENING), other.poll().text, tab.reloaded()
    assert [attribute(text, "data-ahead") for text in texts] == [AHEAD] * 3


def test_layouts_that_differ_only_in_what_is_not_proved_get_the_same_answers(app, wait):
    def answers(layout):
        tab = Visitor(app).open(board_path(layout))
        return "".join(tab.send(step) for step in (*OPENING, "r2", "r4")).replace(tab.id, "")

    assert answers(TOP) == answers(BOTTOM)


def test_none_are_sent_before_the_first_input_during_a_pause_or_after_the_end(alice):
    tab = alice.open(board_path(TOP))
    assert "data-ahead" not in tab.html
    assert attribute(tab.send(*OPENING, "pause"), "data-ahead") == ""
    assert attribute(tab.reloaded(), "data-ahead") == ""
    assert attribute(tab.send("resume"), "data-ahead") == AHEAD
    assert attribute(tab.send("r7"), "data-ahead") == ""


def test_a_watcher_is_sent_none(alice, bob):
    url = alice.play(TOP, *OPENING).url
    assert "data-ahead" not in bob.get(url).text + bob.get(f"{url}?seen=0", headers=HTMX).text


def test_the_daily_board_has_them_and_a_drill_waits_for_every_move(alice):
    assert re.match("[0-9]+:", attribute(alice.open("/daily").send("r0"), "data-ahead"))
    drill = alice.open("/drill")
    assert "data-ahead" not in drill.html + drill.send("c0")


def test_the_host_can_turn_them_off(make_app):
    tab = Visitor(make_app(CELLS_AHEAD=False)).open(board_path(TOP))
    assert attribute(tab.send(*OPENING), "data-ahead") == ""


def test_a_malformed_set_of_announced_cells_is_refused(alice):
    tab = alice.play(TOP, *OPENING)
    fields = tab.fields("r2") | {"announced": "-1"}
    answer = alice.client.post(tab.url, data=fields, headers=HTMX)
    assert (answer.status_code, answer.text) == (400, "“-1” is not a set of cells.")

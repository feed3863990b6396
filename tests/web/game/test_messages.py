"""What a page says is true of the game and of its reader."""

import re

import pytest

from tests.boards import F
from tests.visitor import board_path, words
from webapp.engine import Layout


def part(page, name):
    return words(re.search(f'<(\\w+) id="{name}".*?</\\1>', page, re.DOTALL)[0])


def test_the_first_line_fits_the_board_and_the_reader(alice, bob):
    started = Layout(5, 5, F.mines, start=24)
    lines = [alice.get(path).text for path in ("/", board_path(F), board_path(started))]
    lines.append(bob.get(alice.play(F, "m0").url).text)
    assert [part(page, "status") for page in lines] == [
        "Open any cell to begin",
        "The first cell may be a mine",
        "Begin at the marked cell",
        "Waiting for the first move",
    ]


def test_a_first_click_win_claims_no_record(alice):
    card = words(alice.open("/new?width=3&height=3&mines=8").send("r4"))
    assert ("You won" in card, "first record" in card, "New best" in card) == (True, False, False)


def test_a_chord_on_a_wrong_flag_is_not_bad_luck(alice):
    answer = alice.play(Layout.from_rows(["*=", "==", "=="]), "r5", "f1").send("c2")
    assert ("was wrong" in answer, "unlucky" in answer) == (True, False)


def test_a_win_after_an_undo_says_which_ending_counts(alice):
    answer = words(alice.play(F, "r24", "r0", "undo").send("r1", "share"))
    assert "You won" in answer
    assert "Its first ending, a loss, is the one that counts and is reviewed" in answer
    assert re.search(r"I won in \S+ s, with help", answer)


def test_the_card_and_the_shared_line_give_one_time(alice, wait):
    tab = alice.play(F, "r24", "pause")
    wait(7)
    tab.send("resume")
    wait(2)
    answer = words(tab.send("r1", "share"))
    for text in ("You won 2.00 s", "I won in 2.00 s.", "Tables show 9.00 s, since they count"):
        assert text in answer


def test_undo_is_offered_only_with_something_to_undo(alice):
    tab = alice.play(F, "r24")

    def is_disabled():
        return "aria-disabled" in re.search('<button id="undo"[^>]*>', tab.reloaded())[0]

    assert is_disabled()
    tab.send("m0")
    assert not is_disabled()
    tab.send("undo")
    assert is_disabled()


@pytest.mark.parametrize(("path", "shown"), [("/", True), ("/new", False), (board_path(F), False)])
def test_only_a_no_guess_board_is_marked_as_one(alice, path, shown):
    alice.post("/settings", no_guess="on")
    assert ('id="no-guess-mark">' in alice.get(path).text) == shown


def test_a_deleted_game_is_not_called_mistyped(alice, bob):
    watcher = bob.open(alice.play(F, "r24").url)
    alice.post("/stats/delete")
    response = watcher.poll()
    assert (response.status_code, "deleted" in response.text) == (404, True)
    assert "mistyped" in bob.get(watcher.url[:-1]).text


def test_a_table_says_why_its_time_is_longer_from_a_second_on(alice, bob, wait):
    note = "Times here include pauses and waits for the connection."
    for visitor, pause in ((alice, 0.9), (bob, 1)):
        tab = visitor.play(F, "r24", "pause")
        wait(pause)
        assert (note in words(tab.send("resume", "r1"))) == (pause == 1)

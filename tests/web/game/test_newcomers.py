"""The first minute and the next day."""

import re

from tests.boards import F
from tests.tour import PATTERN_BOARD
from tests.visitor import board_path, words
from webapp.engine import Layout
from webapp.storage.games import load_game
from webapp.storage.records import Deal

GOAL, OFFER = "Open every cell that has no mine.", "Keep a recovery link"


def deal_at(visitor, path, database):
    tab = visitor.open(path)
    tab.send("r40")
    return load_game(database, tab.id).deal


def test_the_guide_is_on_any_board_and_stays_after_a_loss(alice):
    assert GOAL in alice.get(board_path(F)).text
    alice.play(F, "r24", "r0")
    assert GOAL in alice.get("/new").text


def test_the_guide_ends_with_a_first_win_and_costs_no_record(alice):
    alice.get("/")
    assert alice.play(F, "r24", "r1").kind() == "given"
    assert GOAL not in alice.get("/new").text


def test_the_guide_ends_with_one_press(alice):
    alice.post("/settings", guide="off")
    assert GOAL not in alice.get("/").text


def test_a_newcomer_is_dealt_easy_boards_but_plain_new_stays_random(alice, bob, database):
    assert deal_at(alice, "/", database) == Deal(no_guess=True, difficulty="easy")
    assert deal_at(bob, "/new", database) == Deal()


def test_a_newcomer_may_choose_otherwise(alice, database):
    alice.post("/settings", luck="random")
    assert deal_at(alice, "/", database) == Deal()


def test_a_loss_that_the_numbers_showed_offers_one_lesson_that_leads_back(alice):
    tab = alice.play(PATTERN_BOARD, "r24", "r1")
    [lesson] = re.findall('class="remedy" href="([^"]*)"', tab.reloaded())
    assert lesson.endswith("?after=loss")
    assert alice.get(lesson).status_code == 200


def test_a_forced_guess_that_lost_offers_no_lesson(alice):
    assert "remedy" not in alice.play(Layout.from_cells(2, 4, [0], start=7), "r7").send("r0")


def test_today_is_beside_a_fresh_board_and_comes_with_a_games_end(alice):
    assert "Next lesson" in words(alice.get("/").text)
    tab = alice.play(F, "r24")
    assert "Next lesson" not in tab.send("f0")
    assert "Next lesson" in tab.send("r1")


def test_the_recovery_link_is_offered_once_when_there_is_something_to_lose(alice):
    boards = [Layout.from_cells(width, 5, [0]) for width in range(5, 10)]
    offers = [OFFER in alice.open(board_path(b)).send(f"r{b.size.area - 1}") for b in boards]
    assert offers == [False, False, True, False, False]

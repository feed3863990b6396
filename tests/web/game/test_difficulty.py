import re

import pytest

from tests.visitor import attribute, words
from webapp.solver.grading import grade

BEGINNER = "/new?width=9&height=9&mines=10"


def win(visitor, stored, query):
    tab = visitor.open(BEGINNER + query)
    tab.send("r0")
    layout = stored(tab).position.layout
    return layout, tab.send(*(f"r{cell}" for cell in layout.size.grid.unpack(layout.safe)))


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_board_is_as_asked_and_has_records_of_its_own(alice, stored, difficulty):
    layout, _ = win(alice, stored, f"&no_guess=1&difficulty={difficulty}")
    assert grade(layout).difficulty == difficulty
    win(alice, stored, "&no_guess=1")
    page = words(alice.get("/stats").text)
    assert f"Beginner, no-guess: {difficulty} logic 1 100%" in page
    assert "Beginner, no-guess 1 100%" in page


def test_the_result_names_a_difficulty_that_was_not_asked_for(alice, stored):
    tab = alice.open(BEGINNER + "&no_guess=1")
    tab.send("r0")
    layout = stored(tab).position.layout
    tab.send(f"r{layout.mines.bit_length() - 1}")
    assert attribute(tab.reloaded(), "data-difficulty") == grade(layout).difficulty


def test_a_wrong_difficulty_is_named(alice):
    answer = alice.get("/new?difficulty=brutal")
    assert (answer.status_code, "easy, medium, hard" in answer.text) == (400, True)


def test_where_no_board_is_that_hard_another_is_offered(alice):
    answer = alice.open("/new?width=9&height=9&mines=1&difficulty=hard").send("r40")
    offer = re.search('href="([^"]*difficulty=[^"]*)"', answer)[1].replace("&amp;", "&")
    assert "data-refused" not in alice.open(offer).send("r40")


def test_a_chosen_difficulty_holds_for_the_next_game(alice):
    alice.post("/settings", no_guess="on", difficulty="hard")
    assert "no_guess=1&difficulty=hard" in alice.open("/").action

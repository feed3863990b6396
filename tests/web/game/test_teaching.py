import html
import re

import pytest

from tests.boards import F
from tests.visitor import attribute, board_path, words
from webapp.engine import Layout, View
from webapp.play.jobs.chances import Chances
from webapp.solver import autoplay
from webapp.web.game.cells import Painter, shading

COIN_TOSS = Layout.from_rows(["*=", "==", "=="])


def test_a_no_guess_board_needs_no_guess_and_the_switch_is_remembered(alice, stored):
    tab = alice.open("/new?width=30&height=16&mines=99&no_guess=1")
    tab.send("r33")
    layout = stored(tab).position.layout
    assert (layout.start, all(autoplay([layout]))) == (33, True)
    tab.send(f"r{layout.mines.bit_length() - 1}")
    assert "no_guess=1" in alice.open("/").action


def test_an_impossible_no_guess_board_offers_fewer_mines(alice):
    tab = alice.open("/new?width=9&height=9&mines=75&no_guess=1")
    answer = tab.send("r40")
    assert "No no-guess board" in answer
    assert "data-state" not in answer
    offered = alice.open(html.unescape(re.search('href="(/new[^"]*)', answer)[1]))
    offered.send("r40")
    assert offered.status() in ("playing", "won")


def test_a_hint_highlights_its_proof_and_makes_the_game_assisted(alice):
    tab = alice.play(F, "r24")
    answer = tab.send("hint")
    marks = dict(re.findall('id="c([0-9]+)"[^>]* data-hint="([a-z]+)"', answer))
    assert (marks.pop("1"), "clue" in marks.values()) == ("safe", True)
    assert {cell for cell, mark in marks.items() if mark != "clue"} <= {"0", "2"}
    assert tab.kind() == "assisted"


def test_a_hint_cannot_be_had_without_the_mark(alice):
    tab = alice.open(board_path(F))
    tab.post("r24")
    as_a_repeat = tab.post("hint").text
    assert "data-hint" not in as_a_repeat + alice.get(f"{tab.url}?show=hint").text
    assert tab.kind() == "given"


def test_probabilities_follow_the_game_until_turned_off(alice):
    tab = alice.play(F, "r24")
    assert "data-shades" in tab.send("odds")
    assert re.findall('data-odds="([^"]*)"', tab.reloaded()) == ["100%", "0%", "100%"]
    assert "data-shades" in tab.send("m0")
    assert not re.search("data-(odds|shades)", tab.send("odds") + tab.reloaded())


def test_only_a_proof_reads_as_certain_and_far_cells_stay_quiet():
    shades = shading(Chances({0: 0.001, 1: 0.999, 2: 0.5, 3: 0.0}, 0.2, exact=False))
    cells = Painter(View(Layout(3, 2, 1).size, "#####1"), shading=shades).cells(range(6))
    assert [cell.shade for cell in cells] == [
        ("<1%", "1", "1"),
        (">99%", "99", "5"),
        ("~50%", "50", "3"),
        ("0%", "", "safe"),
        ("~20%", "", "far"),
        None,
    ]


@pytest.mark.parametrize(
    ("layout", "steps", "verdict"),
    [
        (F, ["r24", "r0"], "proved-mine"),
        (COIN_TOSS, ["r5", "r0"], "forced-guess"),
        (Layout.from_rows(["*==", "===", "=*=", "===", "==="]), ["r13", "r0"], "needless-guess"),
    ],
)
def test_a_loss_gets_its_verdict(alice, layout, steps, verdict):
    assert attribute(alice.play(layout, steps[0]).send(steps[1]), "data-advice") == verdict


def test_undo_takes_back_a_loss_whose_result_stands(alice):
    tab = alice.play(F, "r24", "m2", "r0")
    assert "Its first ending, a loss" in words(tab.send("undo"))
    assert tab.states()[:3] == ["covered", "covered", "flagged"]
    tab.send("undo", "undo", "r1")
    assert (tab.status(), alice.get("/stats.csv").text.count("lost")) == ("won", 1)


def test_a_whole_request_of_undos_is_applied(alice):
    tab = alice.play(F, "r24", "m2")
    tab.send(*["f0"] * 200)
    tab.send(*["undo"] * 200)
    assert tab.states()[:3] == ["covered", "covered", "flagged"]

import re

from tests.visitor import attribute, words
from webapp.engine import Move
from webapp.engine.turns import read_log
from webapp.solver import analyse, choose_cells
from webapp.storage.games import load_log

STRICT = "/new?width=9&height=9&mines=24&strict=1"


def play_on(tab, stored, until=lambda attempt: False):
    while not (attempt := stored(tab)).status.is_over and not until(attempt):
        tab.send(*(f"r{cell}" for cell in choose_cells(attempt.position.view())))
    return attempt


def begun(visitor, path=STRICT):
    tab = visitor.open(path)
    tab.send("r40")
    return tab


def a_needless_guess(attempt):
    """A safe cell beside one that is provably so, itself unproved."""
    position = attempt.position
    chances, around = analyse(position.view()).probabilities, position.size.grid.neighbours
    beside = (cell for at, chance in enumerate(chances) if chance == 0 for cell in around[at])
    return next((c for c in beside if c and chances[c] and position.layout.safe >> c & 1), None)


def at_a_needless_guess(visitor, stored):
    while True:
        tab = begun(visitor)
        attempt = play_on(tab, stored, a_needless_guess)
        if not attempt.status.is_over:
            return tab, attempt, a_needless_guess(attempt)


def test_a_win_has_its_own_records_no_table_and_no_luck(alice, stored, database):
    have_mines_moved = False
    while not have_mines_moved:
        tab = begun(alice)
        first, attempt = stored(tab).position.layout, play_on(tab, stored)
        assert attempt.status == "won"
        have_mines_moved = first != attempt.position.layout
    turns = read_log(load_log(database, tab.id), attempt.turn)
    assert attempt.rewound().after(turns).position == attempt.position
    assert "Challenge a friend" not in tab.reloaded()
    review = words(alice.get(f"{tab.url}/replay").text)
    assert "made this guess safe" in review and "needless" not in review
    assert "9×9/24, Strict" in words(alice.get("/stats").text)
    assert "on a plain board" in tab.send("share")
    assert tab.layout() == attempt.position.layout
    assert alice.get(f"{tab.url}/replay.rawvf").status_code == 409


def test_a_lucky_cell_loses_with_a_proof_and_undo_brings_the_layout_back(alice, stored):
    tab, before, guess = at_a_needless_guess(alice, stored)
    answer = tab.send(f"r{guess}")
    assert attribute(answer, "data-advice") == "needless-guess"
    tab.send("undo")
    assert stored(tab).position == before.position
    assert "Lost on a needless guess" in alice.get(f"{tab.url}/replay").text
    again = alice.open(alice.post(f"{tab.url}/play-on", turns=before.turn).location)
    assert stored(again).position == before.position
    assert attribute(again.send(f"r{guess}"), "data-status") == "lost"


def test_a_page_may_paint_a_click_only_on_a_cell_that_is_provably_safe(alice, stored):
    flooded = 0
    while not flooded:
        tab = begun(alice, "/new?width=16&height=16&mines=40&strict=1")
        while not (position := stored(tab).position).status.is_over:
            chances = analyse(position.view()).probabilities
            runs = re.findall(r"(\d+):(\w+)", attribute(tab.reloaded(), "data-ahead"))
            signs = {int(first) + at: sign for first, own in runs for at, sign in enumerate(own)}
            assert all(chances[cell] == 0 for cell, sign in signs.items() if sign.isdigit())
            flooded += any(map(str.isalpha, signs.values()))
            tab.send(*(str(Move("r", cell)) for cell in choose_cells(position.view())))


def test_either_cell_of_the_lessons_fifty_fifty_wins(alice, bob):
    for visitor, cell in (alice, "r0"), (bob, "r1"):
        assert attribute(visitor.open("/learn/strict").send("r12", cell), "data-status") == "won"

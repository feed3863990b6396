import pytest

from webapp.engine import Layout
from webapp.play.game import results
from webapp.play.game.scores import costly_commands
from webapp.play.modes.base import Counts
from webapp.play.player import history
from webapp.storage.records import Totals
from webapp.storage.results import load_entry

ALL = Counts.PLAYED | Counts.WIN | Counts.RECORD | Counts.TABLE


def played(page, script):
    for text in script.split():
        page.send(text)
    return page


def tally(world):
    [totals] = history.totals(world.visit()).values()
    return totals


@pytest.mark.parametrize(
    ("origin", "script", "kind", "counts"),
    [
        ("random", "r24 r1", "random", ALL),
        ("random", "r24 r1 share", "random", ALL),
        ("random", "r24 share r1", "shared", Counts.TABLE),
        ("board", "r24 r1", "given", Counts.TABLE),
        ("random", "r24 hint r1", "assisted", Counts.PLAYED),
        ("random", "r24 odds odds r1", "assisted", Counts.PLAYED),
        ("random", "r24 m0 undo r1", "assisted", Counts.PLAYED),
        ("board", "r24 hint r1", "assisted", Counts.NOWHERE),
        ("random", "r24 r0 undo r1", "assisted", ALL),
    ],
)
def test_what_a_game_counts_for(world, origin, script, kind, counts):
    assert played(getattr(world, origin)(), script).scoring == (kind, counts)


def test_a_retry_counts_nowhere(world):
    world.board().send("r24", "r0")
    assert world.board().send("r24", "r1").scoring == ("retry", Counts.NOWHERE)


def test_an_undo_in_the_same_request_leaves_the_ending_as_it_was(world):
    page = world.board().send("r24", "r0", "undo")
    result = load_entry(world.database, page.id).result
    assert (result.kind, result.is_in_table, result.ending.won) == ("given", True, False)


@pytest.mark.parametrize(
    ("origin", "script", "costly"),
    [
        ("random", "r24", "hint odds undo share"),
        ("board", "r24", "hint odds undo"),
        ("board", "r24 hint", ""),
        ("random", "r24 r0", ""),
    ],
)
def test_which_commands_would_make_a_game_count_for_less(world, origin, script, costly):
    page = played(getattr(world, origin)(), script)
    assert costly_commands(page.game, world.now) == costly.split()


def test_a_win_by_the_first_click_sets_no_record(world):
    page = world.random(Layout(5, 5, mines=1)).send("r24")
    assert (tally(world), Counts.RECORD in page.scoring.counts) == (Totals(1, 1, 1, 1), False)


def test_records_and_streaks_are_told_as_they_were_at_the_time(world):
    pages = []
    for seconds, last in ((40, "r1"), (50, "r1"), (1, "r0"), (30, "r1")):
        pages.append(world.random().send("r24"))
        world.wait(seconds)
        pages[-1].send(last)
    assert tally(world) == Totals(4, 3, 1, 2, 30_000, 2 / 30)
    told = [results.outcome(world.visit(), page.game) for page in pages]
    assert [(each.record and each.record[:4], each.streak) for each in told] == [
        ((None, True, None, 40), 1),
        ((40_000, False, None, 40), 2),
        (None, None),
        ((40_000, True, 40, 30), 1),
    ]


def test_an_ending_after_an_undo_is_told_beside_the_first(world):
    outcome = results.outcome(world.visit(), played(world.random(), "r24 r0 undo r1").game)
    assert (outcome.ending.won, outcome.first.won, outcome.record) == (True, False, None)

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.boards import F
from tests.play.world import Page
from webapp.engine import LEVELS, Size, lay_mines
from webapp.engine.turns import read_log
from webapp.play.game import choosing, updates
from webapp.play.refusals import HintTooEarly, NoFairBoard, SolverBusy, TooMuchWork
from webapp.storage.games import load_log
from webapp.storage.records import Deal
from webapp.workers import BusyError, OverrunError


def test_no_move_is_applied_on_top_of_an_undo_that_must_wait(world):
    page = world.board().send("r24", "f1")
    world.workers.fault = BusyError
    with pytest.raises(SolverBusy):
        page.send("undo", "c5")
    assert page.attempt.turn == 2
    world.workers.fault = None
    assert page.send("undo", "c5").attempt.status == "playing"


def test_no_move_is_applied_on_top_of_an_undo_that_is_refused(world):
    page = world.board().send("r24", "f1")
    world.workers.fault = OverrunError
    page.send("f2", "f2", "undo", "undo", "undo", "c5")
    assert isinstance(page.played.refusal, TooMuchWork)
    assert page.attempt.status == "playing"


def test_no_move_follows_a_first_click_that_found_no_board(world):
    page = Page(world, "alice", lambda visit: choosing.fresh(visit, Size(3, 3, 7), Deal(True)))
    assert isinstance(page.send("r4", "f0").played.refusal, NoFairBoard)
    assert page.game is None


@pytest.mark.parametrize("help_", ["hint", "odds"])
@pytest.mark.parametrize("fault", [BusyError, OverrunError])
def test_help_that_fails_leaves_the_game_unassisted(world, help_, fault):
    page = world.board().send("r24")
    world.workers.fault = fault
    assert page.send("f0", help_).played.coaching.refusal
    assert (page.scoring.kind, page.attempt.position.flagged) == ("given", 1)


def test_a_hint_that_shares_its_request_with_a_move_is_shown(world):
    page = world.board().send("r24").send("hint", "f0")
    world.workers.fault = BusyError  # showing it, however often, needs no solver
    shown = updates.since(world.visit(), page.game, -1, wants_hint=True).coaching
    assert (shown.hint.safe, page.scoring.kind) == ({1}, "assisted")
    later = updates.since(world.visit(), page.send("f2").game, -1, wants_hint=True).coaching
    assert later.hint == shown.hint


@pytest.mark.parametrize("inputs", [("hint", "r1"), ("odds", "odds", "r1"), ("odds", "r1")])
def test_help_that_is_never_shown_costs_nothing(world, inputs):
    assert world.board().send("r24").send(*inputs).scoring.kind == "given"


@pytest.mark.parametrize("idle", ["pause", "resume", "hint", "odds", "undo", "c3"])
def test_what_does_nothing_begins_no_game(world, idle):
    assert world.board().send(idle).game is None
    assert world.board().send("r24").scoring.kind == "given"


def test_an_early_hint_says_why_there_is_none(world):
    assert isinstance(world.board().send("hint").played.coaching.refusal, HintTooEarly)


def test_first_clicks_in_many_tabs_at_once_make_one_first_attempt(world):
    for seed in range(5):
        layout, together = lay_mines(LEVELS["Expert"], 0, Random(seed)), Barrier(4)

        def click(page, together=together):
            together.wait()
            return page.send("r0").id

        with ThreadPoolExecutor(4) as pool:
            assert len(set(pool.map(click, [world.board(layout) for _ in range(4)]))) == 1


def test_a_first_click_stays_safe_when_another_tab_was_quicker(world):
    layout = lay_mines(LEVELS["Expert"], 0, Random(1))
    late = world.board(layout)
    world.board(layout).send("r0")
    assert late.send(f"r{layout.mines.bit_length() - 1}").attempt.status == "playing"


INPUTS = st.lists(
    st.sampled_from(
        ["r24", "r0", "r1", "m0", "f1", "c5", "undo", "pause", "resume", "hint", "odds"]
    ),
    max_size=12,
)
FEW = settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])


def rebuilt(world, game):
    turns = read_log(load_log(world.database, game.id), game.attempt.turn)
    return game.attempt.rewound().after(turns)._replace(past=None)


@FEW
@given(INPUTS)
def test_the_log_alone_rebuilds_a_game(world, inputs):
    page = world.random().send("m2")
    for text in [*inputs, "share"]:
        world.wait(1)
        page.send(text)
    assert rebuilt(world, page.game) == page.attempt


def test_the_log_alone_rebuilds_a_game_that_was_played_on(world):
    source = world.board().send("r24", "m2", "pause", "resume", "r0")
    page = world.board(player="bob")
    page.id = choosing.play_on(world.visit("bob"), source.id, 3).id
    assert rebuilt(world, page.game) == page.attempt
    assert (page.scoring.kind, page.attempt.status) == ("assisted", "playing")


def test_playing_on_stores_no_more_than_the_position_needs(world):
    source = world.board().send("r24", "f2")
    source.send(*["m0"] * 150, *["c6", "f1", "undo"] * 10, "r0")
    game = choosing.play_on(world.visit("bob"), source.id, 10**6)
    log = read_log(load_log(world.database, game.id), 10**6)
    assert [str(turn.input) for turn in log] == ["r24", "m2", "playon"]


@FEW
@given(INPUTS, INPUTS)
def test_an_update_names_every_cell_that_looks_different(world, earlier, later):
    page = world.random().send("m2", *earlier)
    before = page.attempt
    for text in later:
        page.send(text)
    change = updates.since(world.visit("bob"), page.game, before.turn).change
    old, new = before.position.view().cells, page.attempt.position.view().cells
    different = {cell for cell in range(25) if old[cell] != new[cell]}
    assert different <= set(F.size.grid.unpack(change.cells)) or change.reach.name == "EVERYTHING"

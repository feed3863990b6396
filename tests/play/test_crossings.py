"""A player's two devices in one game."""

from random import Random

import pytest

from tests.boards import F
from tests.play.world import Page
from webapp.engine import Game, Move, Size, lay_mines
from webapp.engine.turns import parse_input
from webapp.play.clicks import Batch, Click
from webapp.play.game import access, choosing, moves
from webapp.solver import analyse
from webapp.solver.ahead import cells_ahead
from webapp.storage.records import Deal, Origin


def second_device(page):
    other = Page(page.world, page.player, None)
    other.id, other.seen = page.id, page.seen
    return other


def strict(world, layout):
    position, deal = Game.from_layout(layout), Deal(strict=True)
    return Page(world, "alice", lambda v: choosing.new_game(v, Origin.RANDOM, position, deal))


def test_a_cell_that_was_sent_ahead_never_loses_after_another_devices_undo(world):
    tried = 0
    for seed in range(40):
        page = strict(world, lay_mines(Size(9, 9, 20), 40, Random(seed))).send("r40")
        before = page.attempt.position
        if not (proved := cells_ahead(before.layout, before.opened, 1, floods=False)):
            continue
        now = page.send(f"r{min(proved)}").attempt.position
        chances = analyse(before.view()).probabilities
        for cell in [c for c in cells_ahead(now.layout, now.opened, 1, floods=False) if chances[c]][
            :1
        ]:
            second_device(page).send("undo")
            assert page.send(f"r{cell}").attempt.position == before
            tried += 1
    assert tried > 3


def test_a_chord_does_not_trust_a_flag_that_another_device_has_moved(world):
    page = world.board().send("r24", "f0")
    second_device(page).send("f0", "f1")
    assert page.send("c5").attempt.status == "playing"


def test_a_painted_chord_counts_though_an_earlier_page_sent_its_flag(world):
    page = world.board().send("r24")
    second_device(page).send("f0")
    chord = Batch(page.sender, 2, 1, [Click(Move("c", 5), world.now, 1)], announced=1 << 1)
    assert moves.play(world.visit(), page.id, chord).game.attempt.status == "won"


@pytest.mark.parametrize(("taken_over", "status"), [(1, "playing"), (2, "lost")])
def test_a_chord_trusts_the_flags_that_its_page_took_over_and_no_later_ones(
    world, taken_over, status
):
    page = world.board().send("r24")
    earlier = second_device(page).send("f2", "f1")
    clicks, follows = [Click(Move("c", 5), world.now, 1)], {earlier.sender: taken_over}
    chord = Batch(page.sender, 2, 1, clicks, follows=follows)
    assert moves.play(world.visit(), page.id, chord).game.attempt.status == status


def test_a_page_that_was_left_in_view_cannot_add_the_time_of_another_devices_pause(world):
    page = world.board(F).send("r24")
    phone = second_device(page).send("pause")
    world.wait(3600)
    phone.send("resume")
    world.wait(2)
    click = Click(parse_input("r1"), world.now, 1, clock=3_602_000)
    ending = moves.play(world.visit(), page.id, Batch(page.sender, 2, 1, [click])).game.attempt
    assert (ending.first_ending.time_ms, ending.first_ending.table_ms) == (2000, 3_602_000)


def test_a_finished_strict_game_keeps_the_link_of_its_replay_through_an_undo(world):
    have_mines_moved = False
    for seed in range(20):
        page = strict(world, lay_mines(Size(9, 9, 20), 40, Random(seed))).send("r40")
        if not page.hit_a_mine().attempt.status.is_over:
            continue
        ended_on = page.attempt.position.layout
        position = page.send("undo").attempt.position
        chances = analyse(position.view()).probabilities
        safe = position.size.grid.unpack(position.layout.safe & ~position.opened)
        page.send(f"r{max(safe, key=chances.__getitem__)}")
        have_mines_moved |= page.attempt.position.layout != ended_on
        assert access.board_for_link(world.visit(), page.game) == ended_on
        assert choosing.on_board(world.visit(), ended_on).origin is Origin.RETRY
    assert have_mines_moved

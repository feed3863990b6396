from random import Random

import pytest

from tests.play.world import DAY, Page
from webapp.course.puzzles import stock
from webapp.engine import Move
from webapp.engine.rating import Rating
from webapp.play.game import practice, puzzles
from webapp.play.modes.puzzle import puzzle_of
from webapp.play.player import history, identity, progress
from webapp.solver import analyse, choose_cells
from webapp.solver.puzzles import Theme
from webapp.solver.wording import in_steps
from webapp.storage import upkeep
from webapp.storage.tries import latest_tries


def take(world, theme=None, player="alice", puzzle_id=None):
    visit = world.visit(player)
    puzzle_id = puzzle_id or puzzle_of(puzzles.next_puzzle(visit, theme)).id
    page = Page(world, player, lambda visit: puzzles.named(visit, puzzle_id))
    page.unstored = page.begin(visit)
    page.id, page.seen, page.puzzle = (
        page.unstored.id,
        page.unstored.attempt.turn,
        puzzle_of(page.unstored),
    )
    return page


def solve(page):
    page.world.wait(1)
    while page.puzzle.cells("o") & ~page.attempt.position.opened:
        page.send(f"r{choose_cells(page.attempt.position.view())[0]}")
    return page


def fail(page, signs="*#"):
    page.world.wait(1)
    return page.send(f"r{page.puzzle.cells(signs).bit_length() - 1}")


def state(page):
    return puzzles.state_of(page.world.visit(page.player), page.game)


def change(page):
    counted = state(page).counted
    return counted and counted.after.shown - counted.before.shown


def test_opening_all_that_is_proved_solves_it_and_raises_the_rating(world):
    page = solve(take(world))
    assert page.attempt.status == "won"
    assert state(page).rating == 1000 + change(page) > 1000
    assert take(world).puzzle != page.puzzle
    assert history.page(world.visit()) == ([], False)


@pytest.mark.parametrize("signs", ["*", "#"], ids=["a mine", "a safe cell"])
def test_an_unproved_reveal_fails_it_unopened_and_the_answer_waits_to_be_asked_for(world, signs):
    puzzle = next(each for each in stock().values() if each.cells("#") and each.cells("*"))
    page = fail(take(world, puzzle_id=puzzle.id), signs)
    assert page.attempt.shown_status == "lost"
    assert page.attempt.position == page.unstored.attempt.position
    assert change(page) < 0
    assert not (state(page).facts.safe or state(page).facts.mines)
    assert puzzle.cells("o") >> state(page.send("hint")).facts.settled & 1


def test_a_failed_puzzle_can_be_finished_and_stays_failed(world):
    page = fail(take(world))
    rating, lost = state(page).rating, change(page)
    solve(fail(page))
    assert (page.attempt.shown_status, state(page).is_finished) == ("lost", True)
    assert (state(page).rating, change(page)) == (rating, lost)


def test_the_answer_proves_that_the_failing_click_was_on_a_mine(world):
    proved = 0
    for puzzle in list(stock().values())[::100]:
        position = puzzle.exercise().position
        chances = analyse(position.view()).probabilities
        for mine in [c for c in position.size.grid.unpack(puzzle.cells("*")) if chances[c] == 1][
            :1
        ]:
            facts = state(take(world, puzzle_id=puzzle.id).send(f"r{mine}").send("hint")).facts
            assert any(mine in step.mines for step in facts.proof)
            assert facts.targets and all(chances[cell] == 0 for cell in facts.targets)
            conclusion, *steps = in_steps(facts)
            assert any(mine in step.marks for step in steps or [conclusion])
            proved += 1
    assert proved > 10


def test_a_failed_puzzle_comes_back_once_under_my_mistakes(world):
    page = fail(fail(take(world)))
    assert practice.mistakes_left(world.visit()) == 1
    again = world.practice("mistakes")
    assert again.attempt.position == page.attempt.position
    while practice.mistakes_left(world.visit()):
        again.send(f"r{choose_cells(again.attempt.position.view())[0]}")
    solve(page)
    assert practice.mistakes_left(world.visit()) == 0


def test_a_newcomers_puzzles_are_of_mixed_themes(world):
    themes = [(fail if number % 3 else solve)(take(world)).puzzle.theme for number in range(15)]
    assert 1 <= themes.count(Theme.COUNTING) <= 5


def test_a_try_counts_once(world):
    page, other_tab = take(world), take(world)
    rating = state(fail(page)).rating
    other_tab.send(f"r{choose_cells(page.attempt.position.view())[0]}")
    world.wait(100 * DAY)
    upkeep.remove_abandoned(world.database, world.now)
    again = solve(take(world, puzzle_id=page.puzzle.id))
    assert (state(again).rating, change(again)) == (rating, None)


def test_a_look_stores_nothing_and_skips_nothing(world):
    first = take(world).puzzle
    assert take(world, Theme.NESTED).puzzle.theme is Theme.NESTED
    assert (take(world).puzzle, world.owners()) == (first, set())


def test_a_begun_puzzle_comes_before_any_theme_and_flags_are_free(world):
    page = take(world)
    page.send(f"f{page.puzzle.cells('o').bit_length() - 1}")
    assert page.attempt.status == "playing"
    assert take(world, Theme.NESTED).puzzle == page.puzzle


def test_a_hint_makes_the_try_unrated(world):
    page = solve(take(world).send("hint"))
    assert (state(page).rating, change(page)) == (1000, None)


def test_a_merge_keeps_the_earlier_try_and_a_delete_none(world):
    page = fail(take(world, player="phone"))
    solve(take(world, puzzle_id=page.puzzle.id))
    solve(take(world))
    world.link("phone", to="alice")
    first, second = latest_tries(world.database, "alice", 9)[::-1]
    assert (first.before, second.before) == (Rating(), first.after)
    assert progress.puzzles(world.visit())[:3] == (second.after.shown, 1, 2)
    identity.forget(world.visit())
    assert world.owners() == set()


def test_the_weakest_theme_is_the_one_that_is_failed(world):
    for _ in range(3):
        solve(take(world, Theme.TWO_CLUES))
        fail(take(world, Theme.COUNTING))
    assert progress.puzzles(world.visit()).weakest is Theme.COUNTING


def test_ratings_settle_in_order_and_two_in_three_are_then_solved():
    rng, settled, later = Random(1), [], []
    for strength in (900, 1500, 2100):
        rating = Rating()
        for number in range(330):
            puzzle = round(rating.value) - 125
            is_solved = rng.random() < 1 / (1 + 10 ** ((puzzle - strength) / 400))
            rating = rating.after(puzzle, is_solved)
            settled += [rating.value] * (number == 29)
            later += [is_solved] * (number > 29)
    assert settled == sorted(settled)
    assert 0.62 < sum(later) / len(later) < 0.72


def test_a_hint_that_comes_with_the_solving_click_costs_nothing(world):
    page = take(world)
    position, moves = page.attempt.position, []
    while page.puzzle.cells("o") & ~position.opened:
        moves.append(Move("r", choose_cells(position.view())[0]))
        position = position.play(moves[-1])
    page.send("hint", *map(str, moves))
    assert (page.attempt.status, page.attempt.assisted) == ("won", False)
    assert change(page) > 0


def test_an_unproved_chord_fails_it(world):
    for puzzle in stock().values():
        page = take(world, puzzle_id=puzzle.id)
        position = page.attempt.position
        grid, layout = position.size.grid, position.layout
        for cell in grid.unpack(position.opened):
            covered = grid.around(cell) & ~position.opened
            if covered & layout.safe & ~puzzle.cells("o"):
                flags = grid.unpack(covered & layout.mines & ~position.flagged)
                page.send(*(f"f{mine}" for mine in flags), f"c{cell}")
                assert (page.attempt.shown_status, page.attempt.position.opened) == (
                    "lost",
                    position.opened,
                )
                return
    pytest.fail("no puzzle has such a chord")


@pytest.mark.parametrize(("hinted", "solver"), [("phone", "alice"), ("alice", "phone")])
@pytest.mark.parametrize("is_hint_first", [True, False])
def test_a_merge_remembers_a_hint_from_before_the_end(world, hinted, solver, is_hint_first):
    page = take(world, player=solver)
    other = take(world, player=hinted, puzzle_id=page.puzzle.id)
    for deed in (lambda: other.send("hint"), lambda: solve(page))[:: 1 if is_hint_first else -1]:
        world.wait(1)
        deed()
    world.link("phone", to="alice")
    assert (progress.puzzles(world.visit()) is None) == is_hint_first

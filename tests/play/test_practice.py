import pytest

from tests.boards import F
from webapp.course import LESSONS
from webapp.engine import Layout
from webapp.play.game import access, choosing, practice, reviews
from webapp.play.modes.practice import lesson_topic
from webapp.play.player import history
from webapp.play.refusals import GameGone, NoMistakes, PositionGone, Unproved
from webapp.solver import hint
from webapp.solver.facts import AdviceKind, Facts
from webapp.solver.reviewing.stored import from_json
from webapp.solver.wording import explain_facts


def solve(page):
    return page.send(f"r{hint(page.attempt.position.view()).facts.targets[0]}")


@pytest.mark.parametrize("slug", LESSONS)
def test_a_lesson_is_finished_by_its_goals_and_counts_in_no_statistics(world, slug):
    world.finish_lesson(slug)
    visit = world.visit()
    assert practice.finished_lessons(visit) == {slug}
    assert (history.page(visit)[0], choosing.unfinished(visit)) == ([], [])
    again = practice.current_position(visit, lesson_topic(slug))
    assert again.attempt.position == LESSONS[slug].exercise.position


def test_a_lucky_click_is_stopped_with_what_was_clicked_after_it(world):
    page = world.practice(lesson_topic("1-2-1"))
    before = page.attempt.position
    lucky = (before.layout.safe & ~before.size.grid.spread(before.opened)).bit_length() - 1
    proved = hint(before.view()).facts.targets[0]
    page.send(f"r{lucky}", f"r{proved}")
    assert isinstance(page.played.refusal, Unproved)
    assert page.attempt.position == before


def test_a_set_has_ten_positions_with_accuracy_and_time(world):
    for number in range(11):
        page = world.practice("1-2-1")
        assert world.practice("1-2-1").id == page.id
        world.wait(2)
        if number == 3:
            page.hit_a_mine()
        if number == 5:
            page.send("hint")
        record = practice.progress(world.visit(), solve(page).game).record
        if number == 9:
            assert record[:3] == (10, 8, 20_000)
    assert record[:3] == (11, 1, 2000)


def test_a_mistake_comes_back_until_it_is_solved_without_a_slip(world):
    reviews.advance(world.visit("bob"), world.board(F).send("r24", "r0").id)
    page = world.practice("mistakes")
    page.send("r0").send("r1")
    with pytest.raises(GameGone):
        access.visible(world.visit("bob"), page.id)
    assert practice.mistakes_left(world.visit()) == 1
    world.practice("mistakes").send("r1")
    with pytest.raises(NoMistakes):
        world.practice("mistakes")


def test_a_set_of_mistakes_is_as_long_as_they_last_and_the_next_starts_afresh(world):
    def make_a_mistake():
        reviews.advance(world.visit(), world.random().send("r24", "r0").id)

    def stands(page):
        progress = practice.progress(world.visit(), page.game or page.unstored)
        return progress.number, progress.total, progress.record.clean, progress.record.is_set_over

    make_a_mistake()
    assert stands(world.practice("mistakes")) == (1, 1, 0, False)
    assert stands(world.practice("mistakes").send("r0").send("r1")) == (1, 2, 0, False)
    assert stands(world.practice("mistakes").send("r1")) == (2, 2, 1, True)
    make_a_mistake()
    make_a_mistake()
    assert stands(world.practice("mistakes"))[:2] == (1, 2)
    assert stands(world.practice("mistakes").send("r1")) == (1, 2, 1, False)


@pytest.mark.parametrize("topic", ["mix", lesson_topic("numbers")])
def test_a_position_is_stored_with_its_first_move_and_is_the_same_in_every_tab(world, topic):
    first, second = world.practice(topic), world.practice(topic)
    assert (world.owners(), first.attempt) == (set(), second.attempt)
    solve(first)
    assert (world.owners(), second.game) == ({"alice"}, first.game)


def test_no_move_is_made_on_another_position_than_the_one_shown(world):
    page = world.practice("mix", "phone")
    world.link()
    with pytest.raises(PositionGone):
        solve(page)


def test_a_mistake_asks_for_the_safe_cell_beside_it_and_no_other_solves_it(world):
    layout = Layout.from_rows(["=*=*=====*=*=", "=" * 13, "=" * 13])
    game = world.random(layout).send("r38", "r1")
    reviews.advance(world.visit(), game.id)
    page = world.practice("mistakes")
    task = page.unstored.task
    assert from_json(Facts, task.prompt).hit.cell == 1
    assert task.goal and all(cell < 4 for cell in task.goal)
    assert page.send("r10").attempt.position.opened >> 10 & 1
    assert practice.mistakes_left(world.visit()) == 1
    hinted = from_json(Facts, page.send("hint").game.hint)
    assert set(hinted.targets) & set(task.goal)
    assert practice.progress(world.visit(), page.send(f"r{task.goal[0]}").game).is_done


def test_a_drills_hint_asks_for_one_cell_since_one_solves_it(world):
    page = world.practice("1-2-1").send("hint")
    facts = from_json(Facts, page.game.hint)._replace(kind=AdviceKind.SAFE)
    two_cells = facts._replace(proof=(facts.proof[-1]._replace(safe=(0, 1)),))
    assert explain_facts(two_cells)[-1] == "Open one of them."

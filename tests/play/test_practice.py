import pytest

from tests.boards import F
from tests.play.world import Page
from webapp.course import LESSONS
from webapp.play import access, games, players, practice, reviews
from webapp.play.refusals import GameGone, NoMistakes, Unproved
from webapp.solver import hint


def position_of(world, topic):
    return Page.showing(world, practice.next_game(world.visit(), topic))


def solve(page):
    return page.send(f"r{hint(page.attempt.position.view()).facts.targets[0]}")


@pytest.mark.parametrize("slug", LESSONS)
def test_a_lesson_is_finished_by_its_goals_and_counts_in_no_statistics(world, slug):
    world.finish_lesson(slug)
    visit = world.visit()
    assert practice.finished_lessons(visit) == {slug}
    assert (players.history_page(visit)[0], games.unfinished(visit)) == ([], [])
    again = practice.next_game(visit, practice.lesson_topic(slug))
    assert again.attempt.position == LESSONS[slug].exercise.position


def test_a_lucky_click_is_stopped_with_what_was_clicked_after_it(world):
    page = position_of(world, practice.lesson_topic("1-2-1"))
    before = page.attempt.position
    lucky = (before.layout.safe & ~before.size.grid.spread(before.opened)).bit_length() - 1
    proved = hint(before.view()).facts.targets[0]
    page.send(f"r{lucky}", f"r{proved}")
    assert isinstance(page.played.refusal, Unproved)
    assert page.attempt.position == before


def test_a_set_has_ten_positions_with_accuracy_and_time(world):
    for number in range(11):
        page = position_of(world, "1-2-1")
        assert position_of(world, "1-2-1").id == page.id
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
    reviews.advanced(world.visit("bob"), world.board(F).send("r24", "r0").id)
    page = position_of(world, "mistakes")
    with pytest.raises(GameGone):
        access.visible(world.visit("bob"), page.id)
    page.send("r0").send("r1")
    assert practice.mistakes_left(world.visit()) == 1
    position_of(world, "mistakes").send("r1")
    with pytest.raises(NoMistakes):
        position_of(world, "mistakes")

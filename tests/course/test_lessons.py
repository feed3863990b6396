from itertools import product
from random import Random

import pytest

from tests.solver.positions import reveal
from tests.test_language import Bracketed
from webapp.course import LESSONS, Goal, Pattern, objection
from webapp.engine import Action, Move, Status
from webapp.language import speaking
from webapp.solver import analyse, hint, play_strictly
from webapp.solver._budget import Budget
from webapp.solver.counting.deductions import Deducer
from webapp.solver.counting.position import Position, read_clues
from webapp.solver.proving._patterns import with_pattern
from webapp.solver.wording import Mention

each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def steps_that(claim):
    cases = {
        f"{slug}/{index}": (lesson, index)
        for slug, lesson in LESSONS.items()
        for index, step in enumerate(lesson.steps)
        if claim(step)
    }
    return pytest.mark.parametrize(("lesson", "index"), cases.values(), ids=cases)


def flag(game, cells):
    for cell in cells:
        game = game.play(Move(Action.FLAG, cell))
    return game


def before(lesson, index):
    game = lesson.exercise.position
    for step in lesson.steps[:index]:
        game = reveal(flag(game, lesson.cells(step.flags)), lesson.cells(step.opens))
    return game


def marked(lesson, index, role):
    return [cell for cell, mark in lesson.say(index).marks.items() if mark.role == role]


def clues_shown(lesson, index):
    """The step's clues, less the mines that are flagged or that an earlier step showed."""
    game = before(lesson, index)
    grid = game.size.grid
    known = {cell for earlier in range(index) for cell in marked(lesson, earlier, "mine")}
    known.update(grid.unpack(game.flagged))
    unknown = set(grid.unpack(grid.everything ^ game.opened)) - known
    return read_clues(game.view(), marked(lesson, index, "clue"), unknown, known)


def test_the_course_has_fifteen_lessons_and_one_for_each_pattern():
    assert len(LESSONS) == 15
    assert [slug for slug in LESSONS if slug[0].isdigit()] == list(Pattern)


@each_lesson
def test_a_lesson_is_small_and_starts_as_it_is_drawn(lesson):
    game = lesson.exercise.position
    assert game.view().rows() == lesson.board.replace("*", "#").replace(".", "0").split()
    assert game.size.width <= 9 and game.size.height <= 7 and 2 <= len(lesson.steps) <= 5
    assert game.layout.start is None
    chances = analyse(game.view()).probabilities
    assert all(chances[cell] == 1 for cell in game.size.grid.unpack(game.flagged))


@each_lesson
def test_the_steps_come_one_at_a_time(lesson):
    count = len(lesson.steps)
    games = [before(lesson, index) for index in range(count + 1)]
    assert [lesson.step_at(game) for game in games] == list(range(count + 1))
    assert [lesson.exercise.is_done(game) for game in games] == [False] * count + [True]
    assert lesson.goal(count) == Goal()
    assert lesson.say(count).sentences == ((lesson.closing,),)


@steps_that(lambda step: True)
def test_a_step_points_at_what_is_there_and_its_moves_are_let_through(lesson, index):
    game, step, said = before(lesson, index), lesson.steps[index], lesson.say(index)
    view, chances = game.view(), analyse(game.view()).probabilities
    assert set(said.marks) == set(lesson.cells(" ".join(step.points.values())))
    for cell, mark in said.marks.items():
        assert view.cells[cell] == (mark.label if mark.role == "clue" else "#")
        assert chances[cell] == {"safe": 0, "mine": 1}.get(mark.role, chances[cell])
    refs = [part for part in said.sentences[0] if isinstance(part, Mention)]
    assert {cell: ref.mark for ref in refs for cell in ref.cells} == said.marks
    for action, names in (Action.REVEAL, step.opens), (Action.FLAG, step.flags):
        for cell in lesson.cells(names):
            assert view.cells[cell] == "#"
            assert objection(game, Move(action, cell), lesson.goal(index).allowed) is None
    with speaking(Bracketed()):
        assert lesson.say(index).sentences[0][0].startswith("«")


@steps_that(lambda step: not step.counts and not step.guesses)
def test_the_clues_that_a_step_shows_prove_its_goal(lesson, index):
    clues, step = clues_shown(lesson, index), lesson.steps[index]
    cells = sorted({cell for clue in clues for cell in clue.cells})
    tries = (dict(zip(cells, own, strict=True)) for own in product((0, 1), repeat=len(cells)))
    fits = [t for t in tries if all(sum(t[c] for c in clue.cells) == clue.need for clue in clues)]
    assert all({fit[cell] for fit in fits} == {0} for cell in lesson.cells(step.opens))
    assert all({fit[cell] for fit in fits} == {1} for cell in lesson.cells(step.flags))


@steps_that(lambda step: step.pattern)
def test_a_named_pattern_is_the_one_that_the_solver_finds_in_those_clues(lesson, index):
    size, step = lesson.exercise.layout.size, lesson.steps[index]
    deducer = Deducer(Position(size, [], [], [], clues_shown(lesson, index)))
    (found,) = {with_pattern(own, deducer, size.width) for own in deducer.two_clue_steps(Budget())}
    assert found.pattern is step.pattern
    assert set(lesson.cells(step.opens)) in (set(), set(found.safe))
    assert set(lesson.cells(step.flags)) in (set(), set(found.mines))


@pytest.mark.parametrize("pattern", Pattern)
def test_a_hint_at_the_start_of_a_pattern_lesson_names_that_pattern(pattern):
    lesson = LESSONS[pattern]
    near = lesson.cells(next(step.opens for step in lesson.steps if step.opens))[0]
    assert hint(lesson.exercise.position.view(), near=near).facts.pattern is pattern


@steps_that(lambda step: step.chord)
def test_a_chord_opens_the_goal(lesson, index):
    game = flag(before(lesson, index), marked(lesson, index, "mine"))
    chord = Move(Action.CHORD, *lesson.cells(lesson.steps[index].chord))
    assert objection(game, chord) is None
    assert game.play(chord).opened ^ game.opened == lesson.goal(index).to_open


@steps_that(lambda step: step.counts)
def test_the_clues_of_a_counting_step_take_up_every_mine(lesson, index):
    clues, view = clues_shown(lesson, index), before(lesson, index).view()
    cells = [cell for clue in clues for cell in clue.cells]
    assert sum(clue.need for clue in clues) == view.mines_left
    covered = [cell for cell, symbol in enumerate(view.cells) if symbol == "#"]
    assert sorted(cells + lesson.cells(lesson.steps[index].opens)) == covered


@steps_that(lambda step: step.guesses)
def test_a_guess_is_forced_and_the_best_and_the_safest(lesson, index):
    game, (cell,) = before(lesson, index), lesson.cells(lesson.steps[index].opens)
    advice = hint(game.view(), seconds=60)
    assert (advice.kind, advice.guess, advice.facts.choice.safer) == ("guess", (cell,), None)
    assert objection(game, Move(Action.REVEAL, cell))
    assert game.layout.safe >> cell & 1


@steps_that(lambda step: step.guesses)
def test_a_guess_that_looks_as_good_as_the_marked_one_is_let_through(lesson, index):
    game, (marked_cell,) = before(lesson, index), lesson.cells(lesson.steps[index].opens)
    chances, around = analyse(game.view()).probabilities, game.size.grid.neighbours
    alike = {
        cell
        for cell, symbol in enumerate(game.view().cells)
        if symbol == "#"
        and chances[cell] <= chances[marked_cell]
        and (lesson.is_strict or len(around[cell]) <= len(around[marked_cell]))
    }
    assert alike == set(game.size.grid.unpack(lesson.goal(index).allowed))


@steps_that(lambda step: step.guesses)
def test_any_guess_that_is_let_through_ends_its_step(lesson, index):
    game = before(lesson, index)
    for cell in game.size.grid.unpack(lesson.goal(index).allowed):
        move = Move(Action.REVEAL, cell)
        after = play_strictly(game, move, Random(1)) if lesson.is_strict else game.play(move)
        assert lesson.step_at(after) > index


@pytest.mark.parametrize("name", ["a1", "b1"])
def test_the_strict_lesson_lets_its_fifty_fifty_be_guessed_first(name):
    lesson = LESSONS["strict"]
    game, move = lesson.exercise.position, Move(Action.REVEAL, *lesson.cells(name))
    assert objection(game, move, lesson.goal(0).allowed) is None
    assert reveal(play_strictly(game, move, Random(1)), lesson.cells("c3")).status is Status.WON


@each_lesson
def test_a_learner_who_makes_any_moves_that_are_let_through_finishes(lesson):
    rng = Random(1)
    for _ in range(3):
        game = lesson.exercise.position
        for _ in range(3000):
            if (index := lesson.step_at(game)) == len(lesson.steps):
                break
            move = Move(rng.choice("rcf"), rng.randrange(game.size.area))
            is_unflagging = move.action is Action.FLAG and game.flagged >> move.cell & 1
            if not is_unflagging and not objection(game, move, lesson.goal(index).allowed):
                game = play_strictly(game, move, rng) if lesson.is_strict else game.play(move)
            assert game.status is not Status.LOST
        assert lesson.exercise.is_done(game)

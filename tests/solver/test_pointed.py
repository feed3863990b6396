from hypothesis import given

from tests.solver.positions import reveal, shown, small_games, view_from
from tests.test_language import Bracketed
from webapp.language import speaking
from webapp.solver import hint, review_loss
from webapp.solver.wording import CellNames, Mark, Mention, pointed


def test_a_sentence_uses_the_marks_on_the_board_and_speaks_their_places():
    said = pointed(hint(view_from("2#1 ### ###", 5)).facts)
    two, one, mine = Mark("clue", "2", 0), Mark("clue", "1", 1), Mark("mine", "A")
    assert said.marks == {0: two, 2: one, 3: mine, 5: Mark("safe", "B")}
    assert said.sentences[0][:2] == ("The ", Mention((0,), two, "2 at row 1, column 1"))
    assert said.sentences[1] == ("So ", Mention((3,), mine, "A, row 2, column 1"), " is a mine.")


def test_many_cells_with_one_fate_share_a_letter():
    facts = hint(view_from("### ### ##1", 1)).facts
    assert "so the cells marked [A] are safe" in shown(facts)
    assert [cell for cell, mark in pointed(facts).marks.items() if mark.label == "A"] == [
        0,
        1,
        2,
        3,
        6,
    ]


def test_letters_never_repeat_and_nor_do_the_styles_of_one_number():
    name = CellNames(10, dict.fromkeys(range(7), 1))
    marks = name.pointed([name(cell) for cell in range(40)], {}).marks
    assert [marks[cell].style for cell in range(7)] == [0, 1, 2, 3, 4, 5, 6]
    assert len({marks[cell].label for cell in range(7, 40)}) == 33


def check_marks(advice, view):
    said = pointed(advice.facts)
    refs = [part for sentence in said.sentences for part in sentence if isinstance(part, Mention)]
    assert {cell: ref.mark for ref in refs for cell in ref.cells} == said.marks
    assert len(said.sentences) == len(advice.sentences)
    assert "column" not in shown(advice.facts)
    assert said.marks.keys() >= set(advice.facts.targets)
    for cell, mark in said.marks.items():
        assert (mark.role == "clue") == (mark.label == view.cells[cell])
        assert (mark.role == "safe") == (cell in advice.safe)
        assert (mark.role == "mine") == (cell in advice.mines)
    with speaking(Bracketed()):
        assert all(own[0].startswith("«") for own in pointed(advice.facts).sentences)


@given(small_games())
def test_any_advice_marks_just_the_cells_that_it_names_and_all_to_act_on(game):
    check_marks(hint(game.view()), game.view())
    for mine in game.size.grid.unpack(game.layout.mines & ~game.flagged)[:1]:
        check_marks(review_loss(reveal(game, [mine]).view()), game.view())


def test_one_mark_never_means_two_clues():
    name = CellNames(100, dict.fromkeys(range(40), 2))
    marks = name.pointed([name(cell) for cell in range(40)], {}).marks
    assert len(set(marks.values())) == 40

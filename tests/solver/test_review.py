from dataclasses import replace

import pytest
from hypothesis import given

from tests.boards import F
from tests.solver.positions import (
    fitting_layouts,
    reveal,
    shown,
    small_games,
    true_chances,
    view_from,
)
from webapp.engine import Action, Game, Layout, Move, Status
from webapp.formats import read_link
from webapp.solver import AdviceKind, review_loss


def review(picture, mines, **options):
    return review_loss(view_from(picture, mines, Status.LOST), **options)


def test_a_provable_mine_comes_with_its_proof():
    advice = review("1X## 11#* 11#* 1*##", 4)
    assert (advice.kind, advice.mines, advice.clues) == (AdviceKind.PROVED_MINE, (1,), (0,))
    assert advice.sentences == (
        "The mine at row 1, column 2 could have been proved.",
        "The 1 at row 1, column 1 has only one place left for a mine,"
        " so row 1, column 2 is a mine.",
    )


def test_a_needless_guess_shows_the_safe_cell():
    advice = review("1X# ###", 1)
    assert (advice.kind, advice.safe) == (AdviceKind.NEEDLESS_GUESS, (2, 5))
    assert advice.sentences[0].startswith("Row 1, column 2 had a mine chance of 33%.")


def test_a_forced_guess_is_set_beside_the_best_one():
    advice = review("1X## #### ###*", 2)
    assert advice.kind is AdviceKind.FORCED_GUESS
    assert advice.sentences[1] == "Row 1, column 2 had a mine chance of 33%."
    assert "with a mine chance of 13%" in advice.sentences[2]


def test_a_guess_as_good_as_any_is_called_unlucky():
    assert review("1# #X", 1).sentences[-1].endswith("The loss was just unlucky.")


def test_a_chord_on_a_wrong_flag_is_judged_by_the_mine_that_it_hit():
    game = reveal(Game.from_layout(F), [24]).play(Move(Action.FLAG, 1)).play(Move(Action.CHORD, 5))
    advice = review_loss(game.view())
    assert advice.kind is AdviceKind.PROVED_MINE
    assert 0 in advice.mines


def test_of_several_mines_hit_the_provable_one_is_shown():
    assert review("1X## 11#* 11#X 1*##", 4).mines == (1,)
    assert review("1*#X 11#* 11## 1X##", 4).mines == (13,)


def test_the_start_of_a_long_proof_is_summed_up():
    """Along the wall, each 1 settles a cell by what the ones before it settled."""
    advice = review("0" * 22 + " 0" + "1" * 21 + " ##" + "*##" * 6 + "X#", 7)
    assert len(advice.facts.proof) > 12
    assert advice.sentences[1].startswith("The numbers show that row 3, column ")
    assert advice.sentences[-1].endswith("so row 3, column 21 is a mine.")
    assert len(advice.sentences) <= 14


def test_a_proof_by_the_count_gives_a_reason_for_every_cell():
    layout = read_link("/b/12NN3Qd0AWEgETabHi")
    words = shown(review_loss(reveal(Game.from_layout(layout), [layout.start, 12]).view()).facts)
    assert "The numbers show" not in words
    assert words.endswith(
        "The board has 3 mines left to find. The [2] and [3] share no cell, and need 3 of them."
        " Every mine is accounted for, so [H] is safe."
        " The [3] has only one place left for a mine, so [A] is a mine."
    )


def test_with_no_time_the_verdict_is_left_open():
    advice = review("01X 12# *##", 2, seconds=0)
    assert (advice.kind, advice.exact) == (AdviceKind.UNDECIDED, False)


@given(small_games())
def test_the_verdict_is_true_and_ignores_the_mines_shown_afterwards(game):
    game = replace(game, flagged=0)
    chances, hit = true_chances(game.view()), game.size.grid.unpack(game.layout.mines)[0]
    advice = review_loss(reveal(game, [hit]).view())
    if chances[hit] == 1:
        assert advice.kind is AdviceKind.PROVED_MINE
        assert hit in advice.mines
    elif 0 in chances:
        assert advice.kind is AdviceKind.NEEDLESS_GUESS
        assert advice.safe
    else:
        assert advice.kind is AdviceKind.FORCED_GUESS
    assert all(chances[cell] == 0 for cell in advice.safe)
    assert all(chances[cell] == 1 for cell in advice.mines)
    other = [fit for fit in fitting_layouts(game.view()) if fit.mines >> hit & 1][-1]
    assert review_loss(reveal(replace(game, layout=other), [hit]).view()) == advice


def test_only_a_lost_game_is_reviewed():
    with pytest.raises(ValueError, match="only a lost game"):
        review_loss(view_from("1# ##", 1))


def chord_on_a_wrong_flag(rows, opened, flag):
    game = reveal(Game.from_layout(Layout.from_rows(rows)), [opened]).play(Move(Action.FLAG, flag))
    return review_loss(game.play(Move(Action.CHORD, opened)).view())


def test_a_chord_on_a_guessed_flag_is_not_called_unlucky():
    advice = chord_on_a_wrong_flag(["=*", "=="], opened=0, flag=3)
    assert (advice.kind, advice.clues) == (AdviceKind.FORCED_GUESS, (0,))
    assert advice.sentences[:2] == (
        "The flag at row 2, column 2 was wrong,"
        " so the 1 at row 1, column 1 still had a mine to find.",
        "That flag was a guess: the numbers did not prove it.",
    )
    assert "unlucky" not in " ".join(advice.sentences)


def test_a_wrong_flag_away_from_the_loss_is_not_blamed():
    assert "flag" not in " ".join(review("1X#W ####", 2).sentences)

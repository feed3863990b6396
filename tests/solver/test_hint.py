from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from tests.boards import F
from tests.solver.positions import follow, lattice, reveal, small_games, true_chances, view_from
from webapp.engine import Game, Size, Status
from webapp.solver import Advice, AdviceKind, choose_cells, generate, hint

ONE_SAFE = (
    "The 1 at row 2, column 2 already touches a mine, so its other covered neighbours are safe:"
    " row 1, column 3; row 2, column 3; and row 3, column 3."
)


def said(picture, mines):
    return " ".join(hint(view_from(picture, mines)).sentences)


def test_an_unflagged_mine_is_explained_before_the_cells_that_rest_on_it():
    assert hint(view_from("1### 11## 11## 1###", 4)) == Advice(
        AdviceKind.SAFE,
        (
            "The 1 at row 1, column 1 has only one covered neighbour,"
            " so row 1, column 2 is a mine.",
            ONE_SAFE,
            "Open them.",
        ),
        safe=(2, 6, 10),
        mines=(1,),
        clues=(0, 5),
    )


def test_a_flag_that_can_be_proved_is_not_explained_again():
    assert said("1F## 11## 11## 1###", 4) == f"{ONE_SAFE} Open them."


def test_a_flag_that_cannot_be_proved_proves_nothing():
    assert hint(view_from("1F ##", 1)).kind is AdviceKind.GUESS


def test_a_wrong_flag_is_pointed_out_before_anything_else():
    advice = hint(view_from("1### 11F# 11## 1###", 4))
    assert advice.kind is AdviceKind.WRONG_FLAG
    assert advice.sentences[-1] == (
        "The flag at row 2, column 3 is wrong: take it off and open the cell."
    )


@pytest.mark.parametrize(
    ("picture", "mines", "proof"),
    [
        (
            "01# 23# FF#",
            3,
            "The 1 at row 1, column 2 needs one mine, and every cell that can hold it also touches"
            " the 3 at row 2, column 2. That gives the 3 at row 2, column 2 all that it needs, so"
            " its other covered neighbour is safe: row 3, column 3.",
        ),
        (
            "2#1 ### ###",
            5,
            "The 2 at row 1, column 1 needs two mines, but the cells it shares with the 1 at row 1,"
            " column 3 can hold only one. It has just one other cell left, so row 2, column 1 is a"
            " mine. The shared cells then give the 1 at row 1, column 3 all that it needs",
        ),
        ("01# 12# ###", 2, "The 2 at row 2, column 2 needs two mines. It gets at least one from"),
        ("01## 13## ####", 3, "That leaves one mine for its one other cell. So row 3, column 3 is"),
        ("#11# #23# ###F", 4, "In every way of placing mines that fits them all, row 3, column 1"),
        ("F5F FFF 3F#", 6, "Every mine on the board is accounted for, so row 3, column 3 is safe."),
        ("12# ### 2F#", 3, "two mines besides those already proved. The numbers cannot do with"),
        ("#3# ### 2#2", 4, "The board has four mines. The numbers leave room for no more"),
        ("#33# #### #3##", 6, "If row 1, column 1 were safe, there would be room for only five"),
        ("#33# #### #4##", 6, "If row 2, column 2 were safe, it would take at least seven mines."),
    ],
)
def test_each_kind_of_proof_is_put_in_words(picture, mines, proof):
    assert proof in said(picture, mines)


def test_a_guess_comes_with_its_chance():
    assert said("1# ##", 1) == (
        "No cell can be proved safe, so you have to guess."
        " The best guess is row 1, column 2, with a mine chance of 33%; no cell is safer."
    )


@pytest.mark.parametrize(
    ("picture", "mines", "reason"),
    [
        ("2#2 ### ###", 5, "Row 1, column 2 is safer, at 57%, but trying every way to finish"),
        ("1##### ###### ######", 6, "Row 1, column 2 is safer, at 33%, but the suggested cell"),
    ],
)
def test_a_guess_that_is_not_the_safest_says_why(picture, mines, reason):
    assert reason in said(picture, mines)


@given(small_games())
def test_a_hint_claims_only_what_every_layout_bears_out(game):
    view = game.view()
    advice, chances = hint(view), true_chances(view)
    assert all(chances[cell] == 0 for cell in advice.safe)
    assert all(chances[cell] == 1 for cell in advice.mines)
    assert all(chances[cell] is None for cell in advice.clues)
    assert advice.guess == (() if 0 in chances else choose_cells(view))
    wrong = any(symbol == "F" and p == 0 for symbol, p in zip(view.cells, chances, strict=True))
    assert (advice.kind is AdviceKind.WRONG_FLAG) == wrong


@given(small_games())
def test_one_clue_is_used_whenever_one_clue_is_enough(game):
    view, grid = replace(game, flagged=0).view(), game.size.grid
    rooms = {at: (grid.around(at) & ~game.opened).bit_count() for at in grid.unpack(game.opened)}
    if any(room and int(view.cells[at]) in (0, room) for at, room in rooms.items()):
        assert any(words in hint(view).sentences[0] for words in ("has only", "touches no mine"))


def test_a_player_who_follows_hints_always_advances_despite_stray_flags():
    rng, size = Random(1), Size(12, 12, 30)
    for _ in range(25):
        layout = generate(size, rng)
        game = reveal(Game.from_layout(layout), [layout.start])
        game = replace(game, flagged=size.grid.pack(rng.sample(range(144), 9)) & ~game.opened)
        while not game.status.is_over:
            advice = hint(game.view())
            assert advice.kind is AdviceKind.WRONG_FLAG or len(advice.sentences) <= 10
            before, game = game, follow(game, advice)
            assert game != before
            assert game.status is not Status.LOST or advice.guess


def test_a_position_too_hard_to_count_still_gets_a_true_proof():
    game = lattice(30)
    advice = hint(game.view(), seconds=60)
    assert advice.safe + advice.mines
    assert follow(game, replace(advice, guess=())).status is Status.PLAYING
    assert all(game.layout.mines >> cell & 1 for cell in advice.mines)


def test_with_no_time_a_guess_is_called_an_estimate():
    advice = hint(view_from("01# 12# ###", 2), seconds=0)
    assert (advice.kind, advice.exact, advice.safe) == (AdviceKind.GUESS, False, ())
    assert "too hard" in advice.sentences[0]
    assert "estimated" in advice.sentences[1]


def test_before_the_first_click_the_hint_is_the_start_or_a_guess():
    assert hint(Game.from_layout(replace(F, start=24)).view()).safe == (24,)
    assert hint(Game.from_layout(F).view()).kind is AdviceKind.GUESS


def test_a_finished_game_has_no_hint():
    with pytest.raises(ValueError, match="a game that is lost has no hint"):
        hint(reveal(Game.from_layout(F), [0]).view())

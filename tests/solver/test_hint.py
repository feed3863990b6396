from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from tests.boards import F
from tests.solver.positions import (
    follow,
    lattice,
    reveal,
    shown,
    small_games,
    true_chances,
    view_from,
)
from webapp.engine import Game, Size, Status
from webapp.solver import Advice, AdviceKind, choose_cells, generate, hint
from webapp.solver.counting.one_clue import OneClueSolver
from webapp.solver.facts import Rule

ONE_SAFE = (
    "The 1 at row 2, column 2 needs no more mines,"
    " so row 1, column 3; row 2, column 3; and row 3, column 3 are safe."
)


def said(picture, mines):
    return " ".join(hint(view_from(picture, mines)).sentences)


def test_an_unflagged_mine_is_explained_before_the_cells_that_rest_on_it():
    assert hint(view_from("1### 11## 11## 1###", 4)) == Advice(
        AdviceKind.SAFE,
        (
            "The 1 at row 1, column 1 has only one place left for a mine,"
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
            "With known mines taken off, the [3] counts as 1. Every place left for a mine of the"
            " [1] also touches the [3]. The shared cells give the [3] all it needs,"
            " so [A] is safe.",
        ),
        (
            "2#1 ### ###",
            5,
            "The [2] can get only 1 mine from the cells it shares with the [1]. So [A] is a mine."
            " The shared cells give the [1] all it needs, so [B] is safe.",
        ),
        ("#121# ##### #####", 4, "from the other end, so is [B]."),
        ("01# 12# ###", 2, "The [2] gets at least 1 mine from the cells it shares with the [1]."),
        ("01## 13## ####", 3, "it shares with the [1]. So [A] is a mine."),
        (
            "#11# #23# ###F",
            4,
            "Suppose that [A] were a mine. Then [B] and [C] would be safe, because of the [1] and"
            " [2]. Then [D] and [E] would be mines, because of the [3]. But the [1] would have too"
            " many mines. So [A] is safe.",
        ),
        ("F5F FFF 3F#", 6, "Every mine is accounted for, so [A] is safe."),
        ("12# ### 2F#", 3, "The board has 2 mines left to find. The [2] needs 2 of them."),
        ("### ##1 2## #2#", 3, "But that is more mines than the board has. So [A] is safe."),
        ("##1 ##2 3#2 ###", 5, "But the board's other mines would not fit in the other cells."),
        ("#3## #5## ##3#", 6, "Suppose that [C] were a mine. Suppose also that [D] were a mine."),
        ("1F# ### ###", 6, "That leaves as many mines as cells, so the cells marked [A] are"),
    ],
)
def test_each_kind_of_proof_is_put_in_words(picture, mines, proof):
    assert proof in shown(hint(view_from(picture, mines)).facts)


@pytest.mark.parametrize(
    ("picture", "mines", "pattern"),
    [
        ("000 111 ### ###", 3, "1-1"),
        ("#122# ##### #####", 4, "1-2"),
        ("#121# ##### #####", 4, "1-2-1"),
        ("#1221# ###### ######", 4, "1-2-2-1"),
        ("### 1## 2## 1## ###", 4, "1-2-1"),
        ("01F10 12321 ##### #####", 6, "1-2-1"),
        ("01# 23# FF#", 3, "1-1"),
        ("2#1 ### ###", 5, None),
        ("01# 12# ###", 2, None),
        ("1### 11## 11## 1###", 4, None),
    ],
)
def test_clues_side_by_side_are_named_by_what_they_still_need(picture, mines, pattern):
    assert hint(view_from(picture, mines)).facts.pattern == pattern


def test_of_equally_simple_deductions_the_nearest_is_given():
    view = view_from("000000000 111111111 ######### #########", 6)
    assert [hint(view, near=near).facts.targets for near in (27, 35)] == [(20,), (24,)]


def test_a_simpler_deduction_comes_before_a_nearer_one():
    view = view_from("0000001F1 11111122# ######### #########", 6)
    assert hint(view, near=18).facts.proof[-1].rule is Rule.ONE_CLUE


def test_the_last_move_must_be_on_the_board():
    with pytest.raises(ValueError, match="cell 4 is off the 2×2 board"):
        hint(view_from("1# ##", 1), near=4)


def test_a_guess_comes_with_its_chance():
    assert said("1# ##", 1) == (
        "No cell can be proved safe, so it takes a guess."
        " The best guess is row 1, column 2, with a mine chance of 33%. No cell is safer."
    )


@pytest.mark.parametrize(
    ("picture", "mines", "reason"),
    [
        (
            "2#2 ### ###",
            5,
            "Row 1, column 2 is safer, at 57%. But no cell wins the game more often",
        ),
        (
            "1##### ###### ######",
            6,
            "Row 1, column 2 is safer, at 33%. But row 3, column 1 is likelier to",
        ),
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
    view = replace(game, flagged=0).view()
    if OneClueSolver(view).safe():
        assert {step.rule for step in hint(view).facts.proof} == {Rule.ONE_CLUE}


@given(small_games())
def test_a_player_who_flags_is_shown_one_clue_whenever_one_settles_a_cell(game):
    grid, chances = game.size.grid, true_chances(game.view())
    flagged = grid.pack([cell for cell, chance in enumerate(chances) if chance == 1][:1])
    for at in grid.unpack(game.opened) if flagged else ():
        unknown = grid.around(at) & ~game.opened & ~flagged
        if unknown and unknown & game.layout.mines in (0, unknown):
            assert hint(replace(game, flagged=flagged).view()).facts.proof[0].rule is Rule.ONE_CLUE


@given(small_games())
def test_a_player_with_no_flags_is_never_asked_to_flag(game):
    view = replace(game, flagged=0).view()
    advice, chances = hint(view), true_chances(view)
    assert advice.kind is (AdviceKind.SAFE if 0 in chances else AdviceKind.GUESS)
    assert advice.facts.targets
    assert set(advice.facts.targets) <= set(advice.safe + advice.guess)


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

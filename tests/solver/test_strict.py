from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.solver.positions import reveal
from webapp.engine import LEVELS, Game, Layout, Move, Size, lay_mines
from webapp.solver import TooHardError, analyse, choose_cells, generate, play_strictly
from webapp.solver.ahead import cells_ahead

# Cells 0 and 1 are a lone 50/50, while cell 12 is provably safe.
LONE = reveal(
    Game.from_layout(Layout.from_rows(["=**==", "==*==", "====="]), floods=False),
    [3, 4, 5, 6, 8, 9, 10, 11, 13, 14],
)


def fitting(game):
    """Every set of mines that gives the open numbers."""
    around, layout = game.size.grid.neighbours, game.layout
    opened = game.size.grid.unpack(game.opened)
    covered = sorted(set(range(game.size.area)) - set(opened))
    every = map(set, combinations(covered, game.size.mines))
    return [m for m in every if all(len(m & {*around[at]}) == layout.number(at) for at in opened)]


def opens(game, cell):
    """The plain judge."""
    ways, around = fitting(game), game.size.grid.neighbours
    covered = {each for each in range(game.size.area) if not game.opened >> each & 1}
    safe, mines = covered - set.union(*ways), set.intersection(*ways)
    if cell in safe or cell in mines or not safe:
        return cell not in mines
    region = [cell]
    for each in region:
        clues = set(around[each]) - covered
        near = set(around[each]).union(*(around[at] for at in clues))
        region += near & covered - safe - mines - set(region)
    is_sealed = not any(safe.intersection(around[each]) for each in region)
    return is_sealed and len({len(way.intersection(region)) for way in ways}) == 1


def test_every_click_does_what_a_judge_that_lists_all_layouts_says():
    rng, seen = Random(1), Counter()
    for _ in range(250):
        size = Size(*rng.choice([(4, 4), (5, 3), (7, 2)]), rng.randint(3, 5))
        start = rng.randrange(size.area)
        game = Game.from_layout(lay_mines(size, start, rng, opening=False)).play(Move("r", start))
        while not game.status.is_over:
            cell = rng.choice(size.grid.unpack(size.grid.everything ^ game.opened))
            after, ahead = (
                play_strictly(game, Move("r", cell), rng),
                cells_ahead(game.layout, game.opened, 1),
            )
            assert (not after.exploded) == opens(game, cell)
            assert set(size.grid.unpack(after.layout.mines)) in fitting(game)
            seen[bool(after.exploded), after.layout != game.layout, bool(ahead)] += 1
            if not after.exploded:
                assert {each: after.layout.number(each) for each in ahead} == ahead
                game = after
    assert seen[False, True, True] and seen[False, True, False] and seen[True, True, True]


@pytest.mark.parametrize(("opened", "cell"), [([0], 1), ([0, 11], 4), ([0, 1], 3)])
def test_mines_are_laid_again_uniformly(opened, cell):
    layout = Layout.from_rows(["===*", "*===", "==*="])
    game, rng, laid = reveal(Game.from_layout(layout, floods=False), opened), Random(1), Counter()
    should_open = opens(game, cell)
    wanted, others = (
        [w for w in fitting(game) if (cell in w) is not is_safe]
        for is_safe in (should_open, not should_open)
    )
    game = reveal(Game.from_layout(Layout.from_cells(4, 3, others[0]), floods=False), opened)
    for _ in range(60 * len(wanted)):
        laid[play_strictly(game, Move("r", cell), rng).layout.mines] += 1
    assert set(laid) == set(map(game.size.grid.pack, wanted))
    chi_squared = sum((count - 60) ** 2 / 60 for count in laid.values())
    assert chi_squared < len(wanted) + 4 * (2 * len(wanted)) ** 0.5


@pytest.mark.parametrize("cell", [0, 1])
def test_a_lone_fifty_fifty_need_not_be_put_off(cell):
    assert play_strictly(LONE, Move("r", cell), Random(1)).status == "playing"


def test_a_chord_tries_its_proved_cells_first_and_opens_nothing_if_it_loses():
    flagged = LONE.play(Move("f", 2)).play(Move("f", 7)).play(Move("f", 0))
    won = play_strictly(flagged, Move("c", 6), Random(1))
    assert (won.status, won.layout.mines & 0b11) == ("won", 0b01)
    wrong = LONE.play(Move("f", 2)).play(Move("f", 12)).play(Move("f", 0))
    lost = play_strictly(wrong, Move("c", 6), Random(1))
    assert (lost.exploded, lost.opened) == (1 << 7, LONE.opened)


def test_with_no_time_a_safe_cell_opens_and_a_mine_is_refused():
    assert play_strictly(LONE, Move("r", 0), Random(1), seconds=0).opened & 1
    with pytest.raises(TooHardError):
        play_strictly(LONE, Move("r", 1), Random(1), seconds=0)


@pytest.mark.parametrize("no_guess", [False, True])
def test_the_auto_player_always_wins_and_a_needless_guess_always_loses(no_guess):
    rng, needless = Random(3), 0
    for _ in range(3):
        game = Game.from_layout(generate(LEVELS["Expert"], rng, no_guess=no_guess))
        while not game.status.is_over:
            for cell in choose_cells(game.view()):
                game = play_strictly(game, Move("r", cell), rng, seconds=60)
            chances, around = analyse(game.view()).probabilities, game.size.grid.neighbours
            beside_safe = (
                c for at, chance in enumerate(chances) if chance == 0 for c in around[at]
            )
            if (
                guess := next((c for c in beside_safe if chances[c] not in (None, 0)), None)
            ) is not None:
                needless += 1
                assert play_strictly(game, Move("r", guess), rng, seconds=60).status == "lost"
        assert game.status == "won"
    assert needless

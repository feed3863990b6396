"""The review of a game whose program decided its guesses."""

import pytest

from webapp.engine import Layout
from webapp.engine.guess_mode import GuessMode
from webapp.engine.turns import Turn, parse_input
from webapp.solver.reviewing import Review, review
from webapp.solver.reviewing.stored import from_json, to_json

NEEDLESS = Layout.from_rows(["==*", "===", "*=="])  # after the corner, cell 8 is provably safe
FORCED = Layout.from_rows(["*=", "==", "=="])


@pytest.mark.parametrize(
    ("mode", "layout", "moves", "outcome", "survival"),
    [
        (None, FORCED, "r4 r1", None, 0.5),
        (GuessMode.NEEDLESS_LOSES, NEEDLESS, "r0 r2", "made-to-lose", None),
        (GuessMode.ONLY_FORCED_IS_SAFE, NEEDLESS, "r0 r2", "made-to-lose", None),
        (GuessMode.ONLY_FORCED_IS_SAFE, FORCED, "r4 r1", "made-safe", None),
        (GuessMode.FORCED_IS_SAFE, FORCED, "r4 r1", "made-safe", 1),
        (GuessMode.FORCED_IS_SAFE, NEEDLESS, "r0 r2", None, 0.5),
        (GuessMode.ALL_ARE_SAFE, NEEDLESS, "r0 r5 r7 r8", "made-safe", None),
        (GuessMode.ALL_ARE_SAFE, FORCED, "r4 r0", "not-made-safe", None),
    ],
)
def test_only_a_guess_left_to_luck_counts_for_survival(mode, layout, moves, outcome, survival):
    turns, found = [Turn(parse_input(move), 0, 0) for move in moves.split()], Review.not_begun(mode)
    while not found.is_complete:
        found = review(layout, turns, seconds=0, so_far=from_json(Review, to_json(found)))
    assert ([moment.by_mode for moment in found.moments], found.survival) == ([outcome], survival)

import pickle

import pytest
from hypothesis import given

from tests.solver.positions import reveal, small_games, view_from
from tests.test_language import Bracketed
from webapp.language import speaking
from webapp.solver import AdviceKind, hint, review_loss
from webapp.solver.advice import advice_from
from webapp.solver.facts import Choice, Clue, Facts, GuessReason, Risk, Rule, Share, Step, Tally
from webapp.solver.reviewing.stored import from_json, to_json
from webapp.solver.wording import explain_facts

SUPPOSED = "#2 #F 2# #1", 3
NESTED = "#3## #5## ##3#", 6


def check_storage_and_wording(advice):
    stored = from_json(Facts, to_json(advice.facts))
    assert repr(stored) == repr(advice.facts)  # equal tuples may still be of different types
    assert advice_from(stored) == advice
    assert explain_facts(pickle.loads(pickle.dumps(advice)).facts) == advice.sentences
    with speaking(Bracketed()):
        assert advice_from(stored).sentences == advice.sentences
        marks = [(sentence[0], sentence[-1]) for sentence in explain_facts(stored)]
    assert marks == [("«", "»")] * len(advice.sentences)


@given(small_games())
def test_any_advice_can_be_stored_and_worded_later(game):
    check_storage_and_wording(hint(game.view()))
    for mine in game.size.grid.unpack(game.layout.mines & ~game.flagged)[:1]:
        check_storage_and_wording(review_loss(reveal(game, [mine]).view()))


@pytest.mark.parametrize(
    ("picture", "mines"),
    [("01# 12# ###", 2), ("12# ### 2F#", 3), ("2#2 ### ###", 5), SUPPOSED, NESTED],
)
def test_the_rarer_arguments_can_be_stored_and_worded_later(picture, mines):
    check_storage_and_wording(hint(view_from(picture, mines)))


def test_a_step_holds_its_rule_its_clues_and_its_cells():
    first, _ = hint(view_from("1### 11## 11## 1###", 4)).facts.proof
    assert first == Step(Rule.ONE_CLUE, (Clue(0, 1, (1,)),), safe=(), mines=(1,), premises=())


def test_a_step_holds_its_argument():
    assert hint(view_from("01# 12# ###", 2)).facts.proof[-1].sharing.shares == (
        Share(at=1, mines=1),
        Share(at=3, mines=1),
    )
    tally = hint(view_from("### ### ##1", 1)).facts.proof[-1].tally
    assert tally == Tally(left=1, clues=(Clue(8, 1, (4, 5, 7)),))
    supposition = hint(view_from(*SUPPOSED)).facts.proof[-1].supposition
    assert [(step.safe, step.mines) for step in supposition.steps] == [((), (2, 3)), ((5, 6), ())]
    assert supposition.broken == (Clue(at=7, need=1, cells=()),)


@pytest.mark.parametrize(
    ("best", "safer", "words"),
    [
        (0.254, 0.246, "is slightly safer. But"),
        (0.009, 0.001, "is slightly safer. But"),
        (0.011, 0.009, "is safer, at under 1%. But"),
        (0.995, 0.99, "with a mine chance of over 99%."),
    ],
)
def test_a_safer_cell_is_given_its_chance_only_if_that_reads_differently(best, safer, words):
    choice = Choice(Risk(0, best), GuessReason.LOOKAHEAD, safer=Risk(1, safer))
    facts = Facts(AdviceKind.GUESS, width=2, total_mines=1, choice=choice)
    assert words in " ".join(advice_from(facts).sentences)

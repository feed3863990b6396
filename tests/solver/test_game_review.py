import re
from math import inf, prod
from random import Random

import pytest

from tests.boards import F
from tests.solver.positions import fitting_layouts
from tests.test_language import Bracketed
from webapp.engine import Action, Game, Layout, Move, Size, lay_mines
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command, Turn, parse_input
from webapp.language import speaking
from webapp.solver.advice import advice_from
from webapp.solver.facts import Choice, Facts, GuessReason, Risk
from webapp.solver.reviewing import Moment, Review, Verdict, _review, judge, review
from webapp.solver.reviewing.stored import from_json, to_json
from webapp.solver.wording import explain_facts, moment_line, summary

# After r0, cell 8 is provably safe, and cells 2, 5, 6 and 7 are even chances.
CORNER = Layout.from_rows(["==*", "===", "*=="])
# After r0, cells 2 and 5 are an even chance, and nothing can tell them apart.
COIN = Layout.from_rows(["==*", "==="])


def turns_of(text):
    """Inputs 100 ms apart, or at the time after an `@`."""
    turns, at = [], 0
    for word in text.split():
        input_, _, time = word.partition("@")
        at = int(time) if time else at + 100
        turns.append(Turn(parse_input(input_), at, at))
    return turns


def reviewed(layout, text):
    return review(layout, turns_of(text), seconds=inf)


def why(moment):
    return " ".join(explain_facts(moment.facts))


def random_game(seed):
    """Mostly lucky clicks, with chords, flags both right and wrong, pauses and undos."""
    rng = Random(seed)
    layout = lay_mines(Size(rng.randint(3, 4), 3, rng.randint(2, 4)), None, rng)
    attempt, turns, at = Attempt(Game.from_layout(layout)), [], 0
    while not attempt.first_ending and len(turns) < 80:
        cell = rng.randrange(layout.size.area)
        if attempt.paused or rng.random() < 0.1:
            input_ = rng.choice([Command.RESUME] if attempt.paused else list(Command))
        elif attempt.position.opened >> cell & 1:
            input_ = Move(Action.CHORD, cell)
        else:
            flagging = 0.9 if layout.mines >> cell & 1 else 0.4
            input_ = Move(rng.choice("fffm") if rng.random() < flagging else "r", cell)
        at += rng.randrange(700)
        turns.append(Turn(input_, at, at))
        attempt = attempt.play(turns[-1])
    return layout, turns


def plain_verdicts(layout, turns):
    """By listing every layout that fits the view before each move."""
    attempt, verdicts = Attempt(Game.from_layout(layout)), []
    for turn in turns:
        before, attempt = attempt.position, attempt.play(turn)
        move, grid = turn.input, layout.size.grid
        if isinstance(move, Command) or move.action in "fm":
            continue
        if attempt.position == before or not (before.opened or attempt.position.exploded):
            continue
        covered = grid.everything ^ before.opened
        tried = grid.spread(1 << move.cell) if move.action is Action.CHORD else 1 << move.cell
        tried &= covered & ~before.flagged
        fits = [fit.mines for fit in fitting_layouts(before.view())]
        if not (risk := sum(bool(mines & tried) for mines in fits) / len(fits)):
            continue
        if any(all(mines >> cell & 1 for mines in fits) for cell in grid.unpack(tried)):
            verdict = Verdict.PROVED_MINE
        elif any(not any(mines >> cell & 1 for mines in fits) for cell in grid.unpack(covered)):
            verdict = Verdict.NEEDLESS_GUESS
        else:
            verdict = Verdict.FORCED_GUESS
        verdicts.append((attempt.turn, verdict, tuple(grid.unpack(tried)), risk, fits))
    return verdicts, attempt


def test_verdicts_agree_with_a_plain_judge():
    seen = set()
    for seed in range(200):
        layout, turns = random_game(seed)
        found, (verdicts, end) = review(layout, turns, seconds=inf), plain_verdicts(layout, turns)
        risky = [moment for moment in found.moments if moment.verdict is not Verdict.LONG_THINK]
        for moment, (turn, verdict, tried, risk, fits) in zip(risky, verdicts, strict=True):
            assert (moment.turn, moment.verdict, moment.tried) == (turn, verdict, tried), seed
            assert moment.risk == pytest.approx(risk)
            if moment.better is not None:
                mined = sum(mines >> moment.better & 1 for mines in fits)
                assert moment.better_risk == pytest.approx(mined / len(fits))
            seen.add((verdict, len(tried) > 1))
        guesses = [risk for _, verdict, _, risk, _ in verdicts if verdict != "proved-mine"]
        assert found.survival == pytest.approx(prod(1 - risk for risk in guesses))
        is_fatal = end.position.exploded and isinstance(turns[-1].input, Move)
        assert found.fatal == (verdicts[-1][1] if is_fatal else None)
        assert sum(found.counts.values()) == len(found.moments)
    assert len(seen) == 6  # each verdict, on one cell and on a chord


def test_a_review_in_stored_steps_is_the_same():
    for seed in range(60):
        layout, turns = random_game(seed)
        found, steps = None, 0
        while not (found and found.is_complete):
            found = from_json(Review, to_json(review(layout, turns, seconds=0, so_far=found)))
            steps += 1
        assert steps == len(turns)
        assert repr(found) == repr(review(layout, turns, seconds=inf))
        assert review(layout, turns, seconds=0, so_far=found) == found


def test_every_moment_is_worded_through_the_catalogue_and_only_a_loss_is_unlucky():
    for seed in range(100):
        layout, turns = random_game(seed)
        found = review(layout, turns, seconds=inf)
        with speaking(Bracketed()):
            texts = [summary(found)]
            for moment in found.moments:
                texts += [*moment_line(moment), *explain_facts(moment.facts)]
        assert {(text[0], text[-1]) for text in texts} == {("«", "»")}
        assert not re.search(
            r"\byour?\b", " ".join(texts), re.IGNORECASE
        )  # it may be another's game
        for moment in found.moments:
            assert "column" not in " ".join(moment_line(moment))
            assert "unlucky" not in why(moment) or (found.fatal and moment.turn == len(turns))


def test_a_needless_guess_comes_with_the_safe_cell_and_its_proof():
    found = reviewed(CORNER, "r0 r5@350")
    (moment,) = found.moments
    assert moment[:-2] == (2, 250, "needless-guess", (5,), 0.5, 8, 0, 250)
    assert advice_from(moment.facts).safe == (8,)
    assert moment_line(moment) == (
        "A needless guess",
        "A risk of 50%, while a cell was provably safe.",
    )
    assert summary(found) == "1 needless guess."


def test_a_forced_guess_is_unlucky_only_if_it_lost():
    won, lost = reviewed(COIN, "r0 r5"), reviewed(COIN, "r0 r2")
    assert (won.fatal, lost.fatal) == (None, "forced-guess")
    assert won.survival == lost.survival == 0.5
    assert why(won.moments[0]).endswith("No cell was safer.")
    assert why(lost.moments[0]).endswith("The loss was just unlucky.")
    assert moment_line(won.moments[0])[1] == "A risk of 50%, and no cell was better."
    assert summary(lost) == "Lost on a forced guess."


def test_a_chord_risks_all_its_cells_together():
    (moment,) = reviewed(CORNER, "r0 f2 f6 c4").moments
    assert (moment.tried, moment.risk) == ((5, 7, 8), 0.75)
    assert "The chord's chance of hitting a mine was 75%." in why(moment)


@pytest.mark.parametrize(
    ("motive", "words"),
    [
        (GuessReason.ENDGAME, "odds to win"),
        (GuessReason.LOOKAHEAD, "a useful number"),
        (GuessReason.FIFTY_FIFTY, "a 50/50 could force the 25% guess"),
    ],
)
def test_a_riskier_best_guess_is_given_its_reason(motive, words):
    facts = Facts("forced-guess", 3, 2, choice=Choice(Risk(1, 0.25), motive, safer=Risk(0, 0.2)))
    moment = Moment(2, 0, Verdict.FORCED_GUESS, (0,), 0.2, 1, 0.25, facts=facts)
    assert words in moment_line(moment)[1]


@pytest.mark.parametrize("text", ["r24", "r24 r1 r0", ""])
def test_a_safe_first_click_and_what_follows_the_ending_are_not_judged(text):
    found = reviewed(F, text)
    assert (found.is_complete, found.moments, found.fatal, found.survival) == (True, (), None, 1)


def test_a_first_click_that_loses_is_a_forced_guess():
    assert summary(reviewed(F, "r0")) == "Lost on a forced guess."


def test_an_undo_takes_back_what_its_numbers_proved():
    assert reviewed(CORNER, "r0 r5 undo r5").counts[Verdict.NEEDLESS_GUESS] == 2


def test_idle_clicks_are_those_that_change_nothing():
    assert reviewed(F, "r24 r24 c5 f0 r0 hint pause r1 resume r1").idle_clicks == 3


def test_the_longest_thinks_leave_out_pauses_and_go_on_through_idle_clicks():
    text = "r24@0 f0@1500 pause@1600 resume@60000 f0@60100 r24@62000 f0@64100 f2@66100 r1@69100"
    moments = reviewed(F, text).moments
    assert [(m.turn, m.think_ms, m.time_ms) for m in moments] == [
        (7, 4000, 5700),
        (8, 2000, 7700),
        (9, 3000, 10700),
    ]
    assert moment_line(moments[0])[0] == "A long think: 4.0 s"
    assert moments[0].better == 1
    assert why(moments[0]).startswith("Row 1, column 2 could be proved safe.")


def test_a_think_before_a_guess_is_one_moment():
    (moment,) = reviewed(COIN, "r0@0 r5@9000").moments
    assert (moment.verdict, moment.think_ms) == ("forced-guess", 9000)


def test_past_the_total_time_only_the_losing_move_is_judged(monkeypatch):
    monkeypatch.setattr(_review, "TOTAL_SECONDS", 0)
    found = reviewed(CORNER, "r0 r5 r2")
    assert [moment.verdict for moment in found.moments] == ["undecided", "proved-mine"]
    assert found.survival is None
    assert summary(found) == "Lost on a mine that could be proved. 1 move was too hard to judge."


def test_a_position_that_cannot_be_counted_in_time_is_undecided(monkeypatch):
    monkeypatch.setattr(judge, "_SECONDS_A_MOVE", 0)
    for text in "r0 r5", "r0 r2":
        (moment,) = reviewed(CORNER, text).moments
        assert (moment.verdict, moment.risk) == ("undecided", None)


def test_moves_past_the_list_are_counted_and_the_losing_one_is_listed():
    found = reviewed(CORNER, "r0" + " r5 undo" * 100 + " r2")
    assert found.counts[Verdict.NEEDLESS_GUESS] == 101
    assert (len(found.moments), found.moments[-1].turn) == (_review.MOST_LISTED + 1, 202)
    assert found.survival == 0.5**101


def test_a_very_long_proof_is_not_kept(monkeypatch):
    monkeypatch.setattr(judge, "_LONGEST_PROOF", 10)
    (moment,) = reviewed(CORNER, "r0 r5").moments
    assert advice_from(moment.facts).safe == (8,)
    assert why(moment).endswith("The proof is too long to tell.")

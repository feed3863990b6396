from random import Random

import pytest

from tests.boards import F
from webapp.engine import Game, Layout, Move, Size, Status, lay_mines
from webapp.engine.attempt import Attempt
from webapp.engine.frames import frames_of
from webapp.engine.shortening import shortened
from webapp.engine.turns import Turn, parse_input, read_log, write_log


def turns(script):
    """Steps as `step@clicked/received`, in seconds; a time that is left out is the one before."""
    clicked = 0
    for word in script.split():
        step, _, times = word.partition("@")
        first, _, second = times.partition("/")
        clicked = int(first or clicked)
        yield Turn(parse_input(step), 1000 * clicked, 1000 * int(second or clicked))


def played(script, layout=F):
    return Attempt(Game.from_layout(layout)).after(turns(script))


def test_the_clock_runs_from_the_first_reveal_to_the_end():
    assert played("m3@5").time_ms(60_000) == 0
    assert played("m0@5 r24@10").time_ms(12_000) == 2000
    assert played("r24@10 r1@13").time_ms(99_000) == 3000


@pytest.mark.parametrize(
    ("script", "times"), [("r24@0/0 r1@2/9", (2000, 9000)), ("r24@0/9 r1@9/9", (9000, 9000))]
)
def test_own_time_goes_by_the_clicks_and_table_time_is_never_shorter(script, times):
    ending = played(script).first_ending
    assert (ending.time_ms, ending.table_ms) == times


def test_a_wait_is_left_out_of_own_time_also_when_the_log_is_read_again():
    first, last = turns("r24@0 r1@14")
    log = write_log([first, last._replace(waited_ms=12_000)])
    ending = played("").after(read_log(log, 2)).first_ending
    assert (ending.time_ms, ending.table_ms) == (2000, 14_000)


def test_a_pause_stops_the_clock_and_moves_but_counts_in_the_table():
    assert played("r24 pause@2 r0@3").status is Status.PAUSED
    ending = played("r24 pause@2 resume@12 r1@13").first_ending
    assert (ending.time_ms, ending.table_ms) == (3000, 13_000)


def test_a_pause_that_arrives_late_counts_from_its_click_but_not_in_the_table():
    assert played("r24 pause@2/60").time_ms(90_000) == 2000
    assert played("r24 pause@2/60 resume@40/60").time_ms(65_000) == 27_000
    ending = played("r24 pause@2/60 resume@70 r1@71").first_ending
    assert (ending.time_ms, ending.table_ms) == (3000, 71_000)


def test_efficiency_counts_flags_and_idle_clicks():
    ending = played("r24 c5 m0 r24 c5@4").first_ending
    assert (ending.clicks, ending.efficiency, ending.speed) == (5, 0.4, 0.5)


def test_undo_goes_back_to_the_first_click_and_no_further():
    assert played("r24 m0 c12 m2 undo undo undo undo").position == played("r24").position
    assert not played("r24 undo").assisted


def test_undo_takes_back_a_losing_first_click():
    assert played("r0 undo").status is Status.READY


def test_the_first_ending_stands():
    attempt = played("r24 r0@1 undo r1@5")
    assert (attempt.status, attempt.assisted) == (Status.WON, True)
    assert attempt.first_ending == played("r24 r0@1").first_ending


def test_a_win_by_the_first_click_has_no_speed():
    ending = played("r24", layout=Layout(5, 5, mines=1)).first_ending
    assert (ending.at_once, ending.speed) == (True, None)


def test_a_move_may_name_its_action_by_its_letter():
    assert Game.from_layout(F).play(Move("r", 24)) == played("r24").position
    with pytest.raises(ValueError, match="nonsense"):
        Move("nonsense", 24)


def test_a_replay_has_the_times_of_the_clicks_and_only_what_changed():
    frames = list(frames_of(played(""), turns("r24@10/20 c5@11/20 m0@12/20 c5@15/20")))
    assert [(frame.time_ms, frame.first, frame.cells) for frame in frames[2:]] == [
        (1000, 0, ""),
        (2000, 0, "F"),
        (5000, 1, "2F"),
    ]


def test_playing_on_is_assisted_and_keeps_the_clock():
    earlier = shortened(played(""), turns("r24@10 m0@14 pause"), 900_000)
    attempt = played("").after([*earlier, *turns("playon@900")])
    assert (attempt.assisted, attempt.status) == (True, Status.PLAYING)
    assert attempt.time_ms(901_000) == 5000


@pytest.mark.parametrize("opening", ["m9 r0", "round"])
def test_a_shortened_log_reaches_the_same_position_within_a_bound(opening):
    for seed in range(40):
        rng = Random(seed)
        layout = lay_mines(Size(7, 6, 5), 0, rng)
        covered = attempt = Attempt(Game.from_layout(layout))
        steps = [f"{rng.choice('mmmfffrc')}{rng.randrange(42)}" for _ in range(400)]
        steps[::7] = ["undo"] * len(steps[::7])
        log = []
        for turn in turns(" ".join([*steps[1 : seed % 30], opening, *steps])):
            if not (after := attempt.play(turn)).status.is_over:
                attempt, log = after, [*log, turn]
        short = shortened(covered, log, 0)
        assert covered.after(short).view() == attempt.view()
        assert len(short) <= 3 * layout.size.area

from datetime import date

import pytest

from tests.boards import F
from webapp.engine import Game, Layout, Status
from webapp.engine._attempt import Attempt, Turn, parse_step
from webapp.engine._film import film, played_on
from webapp.engine._standing import Origin, Tally, daily_streak


def turns(script):
    """Steps as `step@clicked/received`, in seconds; a time that is left out is the one before."""
    clicked = 0
    for word in script.split():
        step, _, times = word.partition("@")
        first, _, second = times.partition("/")
        clicked = int(first or clicked)
        yield Turn(parse_step(step), 1000 * clicked, 1000 * int(second or clicked))


def played(script, origin=Origin.RANDOM, layout=F):
    attempt = Attempt(Game.from_layout(layout), origin)
    for turn in turns(script):
        attempt = attempt.play(turn)
    return attempt


def test_the_clock_runs_from_the_first_reveal_to_the_end():
    assert played("m3@5").time_ms(60_000) == 0
    assert played("m0@5 r24@10").time_ms(12_000) == 2000
    assert played("r24@10 r1@13").time_ms(99_000) == 3000


@pytest.mark.parametrize("script", ["r24@0/9 r1@9/9", "r24@0/0 r1@2/9"])
def test_a_delayed_request_never_shortens_a_game(script):
    assert played(script).first_ending.time_ms == 9000


def test_a_pause_stops_the_clock_and_moves_but_counts_in_the_table():
    assert played("r24 pause@2 r0@3").status is Status.PAUSED
    ending = played("r24 pause@2 resume@12 r1@13").first_ending
    assert (ending.time_ms, ending.table_ms) == (3000, 13_000)


def test_efficiency_counts_flags_and_idle_clicks():
    ending = played("r24 c5 m0 r24 c5@4").first_ending
    assert (ending.clicks, ending.efficiency, ending.speed) == (5, 0.4, 0.5)


def test_undo_goes_back_to_the_first_click_and_no_further():
    assert played("r24 m0 c12 m2 undo undo undo undo").game == played("r24").game
    assert not played("r24 undo").assisted


def test_undo_takes_back_a_losing_first_click():
    assert played("r0 undo").status is Status.READY


def test_the_first_ending_stands():
    attempt = played("r24 r0@1 undo r1@5")
    assert (attempt.status, attempt.kind) == (Status.WON, "assisted")
    assert attempt.first_ending == played("r24 r0@1").first_ending


@pytest.mark.parametrize(
    ("origin", "script", "rated", "rated_win", "record", "table"),
    [
        (Origin.RANDOM, "r24 r1", True, True, True, True),
        (Origin.RANDOM, "r24 r1 share", True, True, True, True),
        (Origin.RANDOM, "r24 share r1", False, False, False, True),
        (Origin.GIVEN, "r24 r1", False, False, False, True),
        (Origin.RANDOM, "r24 hint r1", True, False, False, False),
        (Origin.RANDOM, "r24 odds odds r1", True, False, False, False),
        (Origin.RANDOM, "r24 m0 undo r1", True, False, False, False),
        (Origin.GIVEN, "r24 hint r1", False, False, False, False),
        (Origin.RETRY, "r24 r1", False, False, False, False),
    ],
)
def test_what_a_game_counts_for(origin, script, rated, rated_win, record, table):
    ending = played(script, origin).first_ending
    counts = (ending.rated, ending.is_rated_win, ending.can_be_record, ending.is_in_table)
    assert counts == (rated, rated_win, record, table)


def test_a_win_by_the_first_click_sets_no_record_and_has_no_speed():
    ending = played("r24", layout=Layout(5, 5, mines=1)).first_ending
    assert (Tally().add(ending), ending.speed) == (Tally(1, 1, 1, 1, None, None), None)


def test_a_quick_loss_is_no_best_time():
    tally = Tally()
    for script in ("r24 r1@40", "r24 r1@50", "r24 r0@1", "r24 r1@30"):
        tally = tally.add(played(script).first_ending)
    assert tally == Tally(4, 3, 1, 2, 30_000, 2 / 30)


@pytest.mark.parametrize(
    ("days", "streak"),
    [({8: 1, 9: 1}, 2), ({8: 1, 9: 1, 10: 1}, 3), ({9: 1, 10: 0}, 0), ({7: 1, 8: 1}, 0), ({}, 0)],
)
def test_the_daily_streak_waits_for_today(days, streak):
    outcomes = [(date(2026, 1, day), won) for day, won in days.items()]
    assert daily_streak(outcomes, date(2026, 1, 10)) == streak


def test_a_film_has_the_times_of_the_clicks_and_only_what_changed():
    frames = film(played(""), turns("r24@10/20 c5@11/20 m0@12/20 c5@15/20"))
    assert [(frame.time_ms, frame.first, frame.cells) for frame in frames[2:]] == [
        (2000, 0, "F"),
        (5000, 1, "2F"),
    ]


def test_playing_on_is_assisted_and_keeps_the_clock():
    attempt, _ = played_on(played("", Origin.GIVEN), list(turns("r24@10 m0@14 pause")), 900_000)
    assert (attempt.kind, attempt.status) == ("assisted", Status.PLAYING)
    assert attempt.time_ms(901_000) == 5000

import pytest

from tests.boards import F
from tests.formats.replay_files import evf, rawvf
from webapp.play.game import reviews, uploads
from webapp.play.jobs import logs
from webapp.play.player import history, progress
from webapp.play.refusals import Embargoed, NotEnded
from webapp.solver.reviewing import Verdict
from webapp.storage.records import Level
from webapp.storage.results import board_table
from webapp.workers import BusyError


def test_a_review_is_made_once(world):
    game = world.board().send("r24", "r0")
    first = reviews.advance(world.visit(), game.id)
    world.workers.fault = BusyError()
    assert reviews.advance(world.visit("bob"), game.id) == first
    assert first.fatal is Verdict.PROVED_MINE


def test_a_long_review_goes_on_where_its_last_step_stopped(world, monkeypatch):
    monkeypatch.setattr(logs, "_REVIEW_STEP_SECONDS", 0)
    game = world.board().send("r24", "f2", "r0")
    steps = [reviews.advance(world.visit(), game.id) for _ in range(3)]
    assert [step.is_complete for step in steps] == [False, False, True]


def test_a_review_reveals_nothing_that_a_replay_would_not(world):
    with pytest.raises(NotEnded):
        reviews.advance(world.visit(), world.board().send("r24").id)
    daily = world.daily().send("r0").hit_a_mine()
    with pytest.raises(Embargoed):
        reviews.advance(world.visit("bob"), daily.id)


def test_an_upload_counts_nowhere_and_is_one_game_however_often_it_is_sent(world):
    visit, data = world.visit(), evf(F.rows(), "L24@0 L1@1500", 1510)
    game_id = uploads.save_replay(visit, data)
    assert uploads.save_replay(visit, data) == game_id
    [entry], _ = history.page(visit)
    assert (entry.result.kind, entry.result.ending.won, entry.name) == ("upload", True, None)
    study = reviews.study(visit, game_id, 0)
    assert (study.zini, study.review.is_complete) == (2, True)
    assert history.totals(visit) == {}
    assert board_table(world.database, study.game.attempt.position.layout, None, "", 9) == []


def test_a_file_that_was_once_misread_is_read_afresh(world, monkeypatch):
    data = rawvf(F.rows(), "L24@0 R0@1 L5@2 L1@3", "SuperClick: On")
    read = logs.read_replay
    with monkeypatch.context() as earlier:
        earlier.setattr(logs, "read_replay", lambda data: read(data.replace(b"SuperClick", b"X")))
        misread = uploads.save_replay(world.visit(), data)
    afresh = uploads.save_replay(world.visit(), data)
    clicks = [
        reviews.study(world.visit(), id_, 0).result.ending.clicks for id_ in (misread, afresh)
    ]
    assert clicks == [4, 3]


def test_progress_has_means_records_and_the_causes_of_losses(world):
    for seconds in (9, 7, 8, 5, 6, 10):
        game = world.random().send("r24")
        world.wait(seconds)
        game.send("r1")
    lost = [world.random().send("r24", "r0") for _ in range(2)]
    for reviewed in (game, lost[0]):
        reviews.advance(world.visit(), reviewed.id)
    level = Level(str(F.size))
    found = progress.progress(world.visit(), level, history.totals(world.visit())[level])
    assert [point.value for point in found.times if point.is_record] == [9000, 7000, 5000]
    assert (found.times[-1].average, found.mean_times) == (7200, {5: 7200, 12: None})
    assert (found.reviewed, found.needless_a_game, found.losses) == (2, 0, {"proved-mine": 1})

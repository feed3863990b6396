import pytest
from sqlalchemy import text

from tests.visitor import Visitor, attribute, words
from webapp.course import LESSONS

LESSON = "/learn/1-2-1"


def count_of(database, table):
    return database.value(text(f"SELECT count(*) FROM {table}"))


@pytest.mark.parametrize("path", [LESSON, "/drill", "/drill?pattern=1-1"])
def test_a_look_at_a_position_stores_nothing(app, database, path):
    for _ in range(2):
        Visitor(app).open(path)
    assert (count_of(database, "games"), count_of(database, "moves")) == (0, 0)


def test_two_tabs_on_a_position_that_is_not_yet_stored_play_one_game(alice, database):
    first, second = alice.open("/drill"), alice.open("/drill")
    assert 'class="chip"' in first.send("hint")
    assert attribute(second.send("hint"), "data-url") == first.url
    assert count_of(database, "games") == 1


def test_a_position_takes_its_first_move_without_scripts(alice):
    tab = alice.open("/drill")
    answer = alice.post(tab.action, move="hint", game=tab.id, seen=tab.seen)
    assert answer.location == tab.url
    assert 'class="chip"' in alice.get(answer.location).text


def test_a_position_cannot_be_played_by_another_player(alice, bob):
    tab = alice.open("/drill")
    answer = bob.post(tab.action, move="hint", game=tab.id, seen=tab.seen)
    assert answer.status_code == 409


def test_a_drills_score_outlives_a_reload_and_shows_on_learn(alice):
    def solve(tab):
        return tab.send(f"r{attribute(tab.send('hint'), 'data-targets').split()[0]}")

    solve(alice.open("/drill?pattern=1-1"))
    for path in ("/drill?pattern=1-1", "/learn"):
        assert "So far: 0 of 1 right at once" in words(alice.get(path).text)
    assert "Another set" in [solve(alice.open("/drill?pattern=1-1")) for _ in range(9)][-1]
    for path in ("/drill?pattern=1-1", "/learn"):
        assert "Last set: 0 of 10 right at once" in words(alice.get(path).text)


@pytest.mark.parametrize("slug", [slug for slug, lesson in LESSONS.items() if lesson.flags])
def test_a_lesson_asks_for_a_flag_that_was_taken_off(alice, slug):
    tab, flag = alice.open(f"/learn/{slug}"), LESSONS[slug].flags.bit_length() - 1
    assert "Put it back." in tab.send(f"f{flag}")
    assert LESSONS[slug].steps[0].text[:8] in words(tab.send(f"f{flag}"))


def test_a_reload_does_not_reset_a_drills_time(alice, wait):
    wait(0)
    alice.open("/drill?pattern=1-1")
    wait(40)
    tab = alice.open("/drill?pattern=1-1")
    answer = tab.send(f"r{attribute(tab.send('hint'), 'data-targets').split()[0]}")
    assert "Time 40." in words(answer)

import pytest
from sqlalchemy import text

from tests.visitor import Visitor, attribute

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
    assert answer.location == f"{tab.url}?show=hint"
    assert 'class="chip"' in alice.get(answer.location).text


def test_a_position_cannot_be_played_by_another_player(alice, bob):
    tab = alice.open("/drill")
    answer = bob.post(tab.action, move="hint", game=tab.id, seen=tab.seen)
    assert answer.status_code == 409

"""How many SQL statements each kind of request runs, so that work that is done twice shows."""

import pytest
from sqlalchemy import event

from tests.boards import F
from tests.visitor import Visitor, attribute
from tests.web.room.test_routes import poll


@pytest.fixture
def count(database, monkeypatch):
    """Counts a request's statements. Unless it brings moves, the first checks the schema."""
    run = []
    event.listen(database.engine, "before_cursor_execute", lambda *call: run.append(call[2]))
    read, write = database.read_plain, database.write_plain
    monkeypatch.setattr(database, "read_plain", lambda *call: run.append(call[0]) or read(*call))
    monkeypatch.setattr(database, "write_plain", lambda call: run.extend(call) or write(call))

    def count(request):
        run.clear()
        request()
        return len(run)

    return count


def test_a_solo_game(alice, bob, count):
    tab = alice.play(F, "r24")
    watcher = bob.open(tab.url)
    requests = {
        "a move": lambda: tab.send("f0"),
        "a watcher's poll that finds it": watcher.poll,
        "a watcher's poll that finds nothing": watcher.poll,
        "a watcher's page, with Today": watcher.reloaded,
    }
    assert [count(request) for request in requests.values()] == [3, 4, 2, 13]


@pytest.mark.parametrize("kind", ["race", "co-op"])
def test_a_room(app, alice, bob, count, wait, kind):
    room, rival = alice.post("/together", kind=kind).location, Visitor(app)
    for name, visitor in (("Bob", bob), ("Rival", rival)):
        visitor.post(room, do="join", name=name)
    alice.post(room, do="start", level="Intermediate", round=0)
    wait(4)
    bob.open(room)
    other = rival.open(room)
    page = bob.get(room).text
    seen = attribute(page, "data-seen")
    requests = {
        "a poll that finds nothing": lambda: poll(bob, page, seen),
        "a move": lambda: other.send("f0"),
        "a poll that finds it": lambda: poll(bob, page, seen),
        "the page": lambda: bob.get(room),
    }
    # A partner's move changes the board too, so that poll also asks which cells it changed.
    assert [count(request) for request in requests.values()] == [2, 4, 4 + (kind == "co-op"), 5]

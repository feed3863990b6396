import pytest

from tests.play.room import Party
from tests.play.world import DAY
from webapp.play import refusals
from webapp.play.player import history
from webapp.play.room import rounds, seating


@pytest.fixture
def homework(world):
    return Party(world).start(wait=0, minutes=5, closes=world.now + 7000 * DAY)


def test_a_seat_moves_with_its_running_game_and_clock_and_nothing_else(world, homework):
    world.board().send("r24", "r1")
    homework.begin("alice")
    homework.send("alice", f"f{homework.mines[0]}")
    world.wait(20)
    homework.do("phone", seating.take_seat, " alice", homework.code_of("alice"))
    assert homework.board("phone").attempt.position.flagged
    with pytest.raises(refusals.NotSeated):
        homework.send("alice", "f0", seen=2)
    assert homework.clear("phone").attempt.first_ending.time_ms == 20_000
    kinds = [[e.result.kind for e in history.page(world.visit(p))[0]] for p in ("alice", "phone")]
    assert (kinds, homework.ranks()) == ([["given"], ["race"]], [(1, "Alice"), (None, "Bob")])


def test_a_wrong_code_and_a_removed_seats_code_open_nothing(homework):
    seat, code = homework.seat("alice"), homework.code_of("alice")
    for name, typed in (("Bob", code), ("Alice", ""), ("Alice", code[1:])):
        with pytest.raises(refusals.WrongSeatCode):
            homework.do("phone", seating.take_seat, name, typed)
    for deed in (seating.remove, seating.let_back_in):
        homework.do("host", deed, seat)
        for typed in (code, ""):
            with pytest.raises(refusals.WrongSeatCode):
                homework.do("phone", seating.take_seat, "Alice", typed)


def test_two_pupils_do_homework_on_one_computer(homework):
    first, code = homework.begin("alice"), homework.code_of("alice")
    homework.clear("alice")
    homework.do("alice", seating.leave)
    with pytest.raises(refusals.NameTaken):
        homework.do("alice", seating.join, "Alice")
    homework.do("alice", seating.join, "Next")
    assert (homework.board("alice"), homework.code_of("alice") != code) == (None, True)
    homework.begin("alice")
    with pytest.raises(refusals.NoRound):
        homework.do("alice", rounds.play, 1, homework.batch("f0", seen=1), first.id)
    homework.clear("alice")
    homework.do("alice", seating.take_seat, "Alice", code)
    assert homework.board("alice").id == first.id
    assert homework.ranks() == [(1, "Alice"), (1, "Next"), (None, "Bob")]

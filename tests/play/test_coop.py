import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.play.room import Party
from webapp.engine.turns import read_log
from webapp.play.game import practice, reviews
from webapp.play.player import history, identity
from webapp.play.room import rounds, seating
from webapp.storage.games import load_log


def team(world, members=("alice", "bob")):
    return Party(world, "co-op", members).start("Expert")


def a_chord(party):
    """An open number with safe cells to open, and its mines."""
    grid, opened = party.layout.size.grid, party.board("alice").attempt.position.opened
    for cell in grid.unpack(opened):
        mines = grid.around(cell) & party.layout.mines
        if mines and grid.around(cell) & ~opened & ~mines:
            return cell, [f"f{mine}" for mine in grid.unpack(mines)]
    raise AssertionError("a no-guess board has one")


def test_two_players_who_flag_one_cell_at_once_leave_it_flagged(world):
    party = team(world)
    flag = f"f{party.mines[0]}"
    party.send("alice", flag, seen=1)
    assert party.send("bob", flag, seen=1).attempt.position.flagged == 1 << party.mines[0]
    assert party.send("bob", flag).attempt.position.flagged == 0


def test_a_chord_acts_on_its_players_own_flags_and_on_those_seen_but_on_no_others(world):
    party = team(world)
    cell, flags = a_chord(party)
    before = party.send("alice", *flags).attempt.position
    assert party.send("bob", f"c{cell}", seen=1).attempt.position == before
    assert party.send("bob", f"c{cell}").attempt.position != before
    party = team(world)
    cell, flags = a_chord(party)
    assert party.send("bob", *flags, f"c{cell}", seen=1).contributions[2].opened


def test_each_player_gets_their_share_and_a_game_that_outlasts_the_others(world):
    party = team(world)
    party.send("bob", f"r{party.mines[0]}")
    party.clear("alice")
    shares = [(name, place.share, place.hit) for name, place in party.places().items()]
    assert shares == [("Alice", 1, 0), ("Bob", 0, 1 << party.mines[0])]
    identity.forget(world.visit("alice"))
    [entry], _ = history.page(world.visit("bob"))
    study = reviews.study(world.visit("bob"), entry.game_id, 10**6)
    assert (study.result.kind, study.result.ending.won) == ("co-op", True)
    assert "#" not in study.replay.cells


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["click", "lose", "send"]))))
def test_every_move_is_made_once_and_in_order_under_any_interleaving(world, steps):
    """A page clicks, sends what waits and hears the answer, or sends it and hears nothing."""
    names = ("alice", "bob", "carol")
    party = team(world, names)
    unused = iter(party.mines)
    pages = [{"made": [], "answered": 0, "seen": 1} for _ in names]
    for who, step in [*steps[:60], *((who, "send") for who in range(3))]:
        page = pages[who]
        if step == "click":
            page["made"].append(f"f{next(unused)}")
            continue
        waiting, sequence = page["made"][page["answered"] :], page["answered"] + 1
        batch = party.batch(*waiting, seen=page["seen"], sender="page", sequence=sequence)
        game = party.do(names[who], rounds.play, 1, batch).game
        if step == "send":
            page.update(answered=len(page["made"]), seen=game.attempt.turn)
    log = [str(turn.input) for turn in read_log(load_log(world.database, game.id), 10**6)][1:]
    assert len(log) == sum(len(page["made"]) for page in pages)
    for page in pages:
        assert [move for move in log if move in page["made"]] == page["made"]


def test_a_host_who_only_watches_sees_the_board_until_the_round_is_over(world):
    party = team(world)
    assert party.board("host").player != "host"
    assert party.board("stranger") is None
    party.do("host", rounds.end, 1)
    assert party.board("host") is None


def test_those_who_took_part_get_a_copy_even_if_they_have_left_and_nobody_else_does(world):
    party = team(world, ("alice", "bob", "carol"))
    party.send("bob", f"f{party.mines[0]}")
    party.board("alice")
    for player in ("bob", "carol"):
        party.do(player, seating.leave)
    party.do("host", rounds.end, 1)
    copies = [len(history.page(world.visit(player))[0]) for player in ("alice", "bob", "carol")]
    assert (copies, party.ranks()) == ([0, 1, 0], [(1, "Bob"), (None, "Alice")])


@pytest.mark.parametrize(("mode", "mistakes"), [("race", 1), ("co-op", 0)])
def test_a_mine_is_a_players_own_mistake_only_on_a_board_of_their_own(world, mode, mistakes):
    party = Party(world, mode).start()
    party.send("bob", f"r{party.mines[0]}")
    party.do("host", rounds.end, 1)
    [entry], _ = history.page(world.visit("bob"))
    assert reviews.advance(world.visit("bob"), entry.game_id).moments
    assert practice.mistakes_left(world.visit("bob")) == mistakes

from tests.play.world import DAY, Page
from webapp.engine import LEVELS, Game, Move
from webapp.play.chance import SeededChance
from webapp.play.clicks import Batch, Click
from webapp.play.game import challenges, dealing, moves, offline
from webapp.solver.grading import grade
from webapp.storage.records import ANY_BOARD, Deal, Level
from webapp.storage.results import load_entry, load_totals

BEGINNER = LEVELS["Beginner"]


def offline_page(world):
    layout = offline.deal_stock(world.visit())[0][0]
    return Page(world, "alice", lambda visit: offline.new_game(visit, Game.from_layout(layout)))


def deliver_win(world, page, times):
    """Each click has a reading of the page's clock that is a second later than the last."""
    layout = page.begin(world.visit()).attempt.position.layout
    cells = layout.start, *layout.size.grid.unpack(layout.safe)
    clicks = [Click(Move("r", c), times(n), 0, clock=1000 * n) for n, c in enumerate(cells)]
    for _ in range(2):  # as if the first answer were lost
        moves.play(world.visit(), page.id, Batch(page.sender, 1, 0, clicks), page.begin)
    return load_entry(world.database, page.id).result


def test_a_stock_needs_no_guess_and_stores_nothing(world):
    stock = offline.deal_stock(world.visit())
    assert [layouts[0].size for layouts in stock] == list(LEVELS.values())
    assert all(grade(layout).difficulty for layouts in stock for layout in layouts[:10])
    assert world.owners() == set()


def test_a_stock_uses_up_neither_a_sandboxs_seed_nor_its_chosen_board(world):
    def two_games(*, is_stocked):
        world.chance = SeededChance(1)
        world.chance.choose_board(dealing.deal_board(world.visit(), ANY_BOARD, BEGINNER, 3))
        if is_stocked:
            offline.deal_stock(world.visit())
        return [dealing.deal_board(world.visit(), ANY_BOARD, BEGINNER, 0) for _ in range(2)]

    assert two_games(is_stocked=True) == two_games(is_stocked=False)


def test_a_game_that_comes_a_week_late_keeps_its_times_and_counts_for_its_player_alone(world):
    page, began_at = offline_page(world), world.now
    world.wait(7 * DAY)
    result = deliver_win(world, page, lambda number: began_at + 1000 * number)
    time_ms = 1000 * (result.ending.clicks - 1)
    assert (result.ending.time_ms, result.ending.ended_at) == (time_ms, began_at + time_ms)
    assert (result.can_be_record, result.is_in_table, result.can_be_best) == (True, False, False)
    totals = load_totals(world.database, "alice")[Level(str(BEGINNER), Deal(no_guess=True))]
    assert (totals.games, totals.wins, totals.best_time_ms) == (1, 1, time_ms)
    assert not challenges.can_issue(world.visit(), page.game)


def test_a_devices_wrong_date_gives_neither_a_false_record_nor_a_game_in_the_future(world):
    year_ahead = world.now + 365_000 * DAY
    for times in (lambda n: year_ahead + 1000 * n, lambda n: world.now - 9_000_000 * (1 + (n > 1))):
        ending = deliver_win(world, offline_page(world), times).ending
        assert ending.time_ms == 1000 * (ending.clicks - 1)
        assert ending.ended_at <= world.now

"""`overlay.js` against the engine, on seeded cases that one page works through."""

import json
from random import Random

from tests.boards import F
from webapp.engine import Game, Move, Size, lay_mines
from webapp.engine.attempt import Attempt, Rules
from webapp.engine.turns import Turn
from webapp.play.game.instant import whole_board
from webapp.web.game.cells import STATES

OVERLAY = """async (text) => {
  const script = document.querySelector("script[src*='js/game.js']").src;
  const { overlay } = await import(new URL("game/overlay.js", script));
  return JSON.stringify(JSON.parse(text).map(({ states, neighbours, numbers, ...more }) => {
    const board = {
      stateOf: (cell) => states[cell],
      around: (cell) => neighbours[cell],
      numbers: new Map(numbers),
      byFlood: new Set(more.byFlood),
      start: more.start ?? undefined,
    };
    const painted = overlay(board, more.inputs);
    const changes = painted.changes.map((change) => change && Object.fromEntries(change));
    const ending = painted.ending ? [painted.ending.status] : [];
    return [changes, Object.fromEntries(painted.states), ...ending];
  }));
}"""


def states_of(attempt):
    return [STATES[symbol] for symbol in attempt.view().cells]


def random_move(rng, attempt):
    position = attempt.position
    grid, layout, action = position.size.grid, position.layout, rng.choice("rrccmff")
    likely = {"r": layout.safe & ~position.opened, "c": position.opened}.get(action, layout.mines)
    return Move(
        action,
        rng.choice(grid.unpack(likely if likely and rng.random() < 0.8 else grid.everything)),
    )


def make_case(rng):
    """A position, what its page knows, some inputs, and what the engine says that each shows."""
    size = Size(rng.randint(4, 8), rng.randint(4, 7), rng.randint(2, 6))
    layout, grid = lay_mines(size, 0, rng), size.grid
    attempt = Attempt(Game.from_layout(layout), rng.choice(list(Rules))).play(
        Turn(Move("r", 0), 0, 0)
    )
    for _ in range(rng.randrange(8)):
        if not (after := attempt.play(Turn(random_move(rng, attempt), 0, 0))).status.is_over:
            attempt = after
    share = rng.choice([1, 1, 0.9, 0.5])
    known = [
        cell for cell in grid.unpack(layout.safe & ~attempt.position.opened) if rng.random() < share
    ]
    by_flood = [cell for cell in known if share < 1 and rng.random() < 0.2]
    case = {
        "states": states_of(attempt),
        "neighbours": grid.neighbours,
        "numbers": [(cell, str(layout.number(cell))) for cell in known],
        "byFlood": by_flood,
        "inputs": [],
    }
    changes = []
    for _ in range(6):
        move = random_move(rng, attempt)
        after = attempt.play(Turn(move, 0, 0))
        if after.status == "won" or attempt.status.is_over:
            break
        opened = after.position.opened & ~attempt.position.opened
        clicked = grid.around(move.cell) if move.action == "c" else 1 << move.cell
        must_wait = (
            after.status == "lost"
            or after.hit != attempt.hit
            or opened & ~grid.pack(known)
            or opened & clicked & grid.pack(by_flood)
            or (move.action == "c" and states_of(attempt)[move.cell] in ("covered", "question"))
        )
        case["inputs"].append(str(move))
        pairs = enumerate(zip(states_of(attempt), states_of(after), strict=True))
        changes.append(
            None if must_wait else {str(at): new for at, (old, new) in pairs if old != new}
        )
        attempt = attempt if must_wait else after
    if rng.random() < 0.1:  # nothing after an undo can be told
        case["inputs"] += ["undo", "f1"]
        changes += [None, None]
    return case, [
        changes,
        {at: state for change in changes for at, state in (change or {}).items()},
    ]


def make_offline_case(rng):
    """A whole game on a board that the page holds, or the rest of one."""
    size = Size(rng.randint(4, 6), rng.randint(4, 6), rng.randint(2, 5))
    layout = lay_mines(size, rng.randrange(size.area), rng)
    attempt = Attempt(Game.from_layout(layout))
    for _ in range(rng.choice([0, 3])):
        if not (after := attempt.play(Turn(random_move(rng, attempt), 0, 0))).status.is_over:
            attempt = after
    numbers = whole_board(layout, attempt.position.opened).numbers
    case = {
        "states": states_of(attempt),
        "neighbours": size.grid.neighbours,
        "numbers": [(cell, str(number)) for cell, number in numbers.items()],
        "byFlood": [],
        "start": attempt.view().start,
        "inputs": [],
    }
    changes = []
    while not attempt.status.is_over:
        move = random_move(rng, attempt)
        if move.action == "c" and not attempt.position.opened >> move.cell & 1:
            continue  # a page sends a chord only on a cell that it shows as open
        before, attempt = attempt, attempt.play(Turn(move, 0, 0))
        pairs = enumerate(zip(states_of(before), states_of(attempt), strict=True))
        case["inputs"].append(str(move))
        changes.append({str(at): new for at, (old, new) in pairs if old != new})
    states = {at: state for change in changes for at, state in change.items()}
    return case, [changes, states, attempt.status]


def compare(table, make, count):
    rng = Random(1)
    cases, expected = zip(*(make(rng) for _ in range(count)), strict=True)
    painted = json.loads(table.open(F).page.evaluate(OVERLAY, json.dumps(cases)))
    wrong = [each for each in zip(cases, expected, painted, strict=True) if each[1] != each[2]]
    assert wrong[:1] == []
    return expected


def test_the_overlay_wins_and_loses_an_offline_game_as_the_engine_does(table):
    expected = compare(table, make_offline_case, 1000)
    endings = [status for *_, status in expected]
    assert min(endings.count("won"), endings.count("lost")) > 200
    assert sum("wrong-flag" in states.values() for _, states, _ in expected) > 50


def test_the_overlay_paints_what_the_engine_does_and_waits_where_it_cannot_know(table):
    expected = compare(table, make_case, 3000)
    changes = [change for each, _ in expected for change in each]
    assert changes.count(None) > 500
    assert sum(len(change or ()) > 1 for change in changes) > 200

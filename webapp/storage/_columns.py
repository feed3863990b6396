"""Values as the text in their columns. What an earlier release wrote must still be read."""

import json
from collections.abc import Mapping
from hashlib import sha256

from webapp.engine import Layout
from webapp.engine.change import EVERYTHING, Change, Reach
from webapp.engine.snapshot import dump_layout, dumps

from .records import Contribution, Task

# The most cells that a stored change may span, which is more than an Expert board has.
_WIDEST_CHANGE = 1024


def board_key(layout: Layout) -> str:
    """Names a board with its start: games with the same key share a table."""
    return sha256(dump_layout(layout).encode()).hexdigest()[:32]


def mines_key(layout: Layout) -> str:
    """Names a board without its start: whoever has seen these mines has seen the board."""
    return board_key(Layout(layout.width, layout.height, layout.mines))


def dump_change(change: Change) -> str:
    cells = change.cells
    first = max((cells & -cells).bit_length() - 1, 0)
    if cells.bit_length() - first > _WIDEST_CHANGE:  # so that no turn takes much room
        return dump_change(EVERYTHING)
    return f"{change.reach:d},{first},{cells >> first:x}"


def load_change(text: str | None) -> Change:
    if text is None:  # version 1 kept none
        return EVERYTHING
    reach, first, cells = text.split(",")
    return Change(int(cells, 16) << int(first), Reach(int(reach)))


def dump_task(task: Task | None) -> str | None:
    return dumps(task._asdict()) if task else None


def load_task(text: str | None) -> Task | None:
    if text is None:
        return None
    topic, number, opened, source, goal, prompt = map(json.loads(text).get, Task._fields)
    return Task(topic, number, opened, source and tuple(source), tuple(goal or ()), prompt)


def dump_contributions(by_seat: Mapping[int, Contribution]) -> str | None:
    return dumps([(seat, *own) for seat, own in by_seat.items()]) if by_seat else None


def load_contributions(text: str | None) -> dict[int, Contribution]:
    return {seat: Contribution(*own) for seat, *own in json.loads(text)} if text else {}

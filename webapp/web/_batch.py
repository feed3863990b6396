"""The moves in one request, from the page's queue or from a plain form."""

import re
from typing import NamedTuple

from flask import abort, request

from webapp.engine import Action, Move
from webapp.engine._attempt import Step, Turn, parse_step
from webapp.storage._games import LoggedTurn

from ._forms import whole_number
from ._limits import MOVES_A_REQUEST
from ._preferences import preference
from ._session import now_ms

MAX_COUNT = 2**30

_PAGE = re.compile("[0-9a-z]{1,32}")
_TIMED_STEP = re.compile("([0-9a-z]{1,8})@([0-9]{1,15})")
_DAY_MS = 24 * 60 * 60 * 1000


class Batch(NamedTuple):
    """`seen` is how many of the game's turns the page shows."""

    page: str
    seen: int
    turns: list[LoggedTurn]


def _step(text: str) -> Step:
    try:
        return parse_step(text)
    except ValueError:
        abort(400, f"{text[:20]!r} is not a move.")


def read_batch() -> Batch:
    seen = whole_number("seen", 0, MAX_COUNT)
    return _queued(seen) if "moves" in request.form else _plain(seen)


def _queued(seen: int) -> Batch:
    page, texts = request.form.get("page", ""), request.form["moves"].split()
    if not _PAGE.fullmatch(page):
        abort(400, "The moves do not say which page they come from.")
    if len(texts) > MOVES_A_REQUEST:
        abort(400, f"A request can hold at most {MOVES_A_REQUEST} moves.")
    now, turns = now_ms(), []
    for sequence, text in enumerate(texts, whole_number("sequence", 1, MAX_COUNT)):
        timed = _TIMED_STEP.fullmatch(text)
        if not timed:
            abort(400, f"{text[:20]!r} is not a move with its time.")
        # A device's clock can jump; that must not make a game last for years.
        clicked_at = int(timed[2]) if abs(int(timed[2]) - now) < _DAY_MS else now
        turns.append(LoggedTurn(Turn(_step(timed[1]), clicked_at, now), page, sequence))
    return Batch(page, seen, turns)


def _plain(seen: int) -> Batch:
    step = _step(request.form.get("move", ""))
    if isinstance(step, Move) and step.action is Action.REVEAL and preference("flagging") == "on":
        step = Move(Action.FLAG, step.cell)
    # The same button of the same page is the same click, sent again.
    page, now = f"{seen}{step}", now_ms()
    return Batch(page, seen, [LoggedTurn(Turn(step, now, now), page, 1)])

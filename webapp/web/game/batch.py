"""The inputs in one request, from the page's queue or from a plain form."""

import re

from flask import abort, request

from webapp.engine import Action, Move
from webapp.engine.turns import Command, Input, parse_input
from webapp.language import _
from webapp.play.clicks import Batch, Click
from webapp.web.http.forms import whole_number
from webapp.web.http.settings import setting

_MOST_INPUTS = 200
_SENDER = re.compile("[0-9a-z]{1,32}")
_EARLIER_PAGE = re.compile("([0-9a-z]{1,32}):([0-9]{1,9})")
_SET_OF_CELLS = re.compile("[0-9a-f]{1,2500}")
_TIMED_INPUT = re.compile("([0-9a-z]{1,8})@([0-9]{1,15})@([0-9]{1,9})(?:@([0-9]{1,12}))?")


def read_batch(now: int) -> Batch:
    seen = whole_number("seen", 0)
    return _queued(seen) if "moves" in request.form else _plain(seen, now)


def _input(text: str) -> Input:
    try:
        input_ = parse_input(text)
    except ValueError:
        input_ = None
    if input_ is None or (isinstance(input_, Command) and input_.is_the_servers):
        abort(400, _("“%(text)s” is not a move.", text=text[:20]))
    return input_


def _queued(seen: int) -> Batch:
    form = request.form
    sender, texts = form.get("page", ""), form["moves"].split()
    if not _SENDER.fullmatch(sender):
        abort(400, _("The moves do not say which page they come from."))
    if len(texts) > _MOST_INPUTS:
        abort(400, _("A request can hold at most %(most)s moves.", most=_MOST_INPUTS))
    clicks = []
    for text in texts:
        timed = _TIMED_INPUT.fullmatch(text)
        if not timed:
            abort(400, _("“%(text)s” is not a move with its time.", text=text[:20]))
        clock = int(timed[4]) if timed[4] else None
        clicks.append(Click(_input(timed[1]), int(timed[2]), int(timed[3]), clock))
    announced = form.get("announced", "0")
    if not _SET_OF_CELLS.fullmatch(announced):
        abort(400, _("“%(text)s” is not a set of cells.", text=announced[:20]))
    follows = {page: int(last) for page, last in _EARLIER_PAGE.findall(form.get("follows", ""))}
    sequence = whole_number("sequence", 1)
    return Batch(sender, sequence, seen, clicks, announced=int(announced, 16), follows=follows)


def _plain(seen: int, now: int) -> Batch:
    input_ = _input(request.form.get("move", ""))
    # Use the Flag mode that the page showed, even if another tab has changed the setting since.
    is_flagging = request.form.get("flagging", setting("flagging")) == "on"
    if isinstance(input_, Move) and input_.action is Action.REVEAL and is_flagging:
        input_ = Move(Action.FLAG, input_.cell)
    # The sender is named after the turn and the move, so that a form sent twice is applied once.
    return Batch(f"{seen}{input_}", 1, seen, [Click(input_, now, seen)])

"""The review of a whole game: a verdict on each risky move, and the longest thinks. Internal."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from time import monotonic
from typing import NamedTuple

from webapp.engine import Game, Layout, Move
from webapp.engine.attempt import Attempt
from webapp.engine.snapshot import dump_attempt, load_attempt
from webapp.engine.turns import Command, Turn
from webapp.solver.facts import Facts

from .judge import Finding, Judge, judge_long_think, tried_cells

TOTAL_SECONDS = 60  # for all steps of a review
MOST_LISTED = 40  # moves; later ones are only counted, unless they lose
_MOST_THINKS = 3
_LONG_THINK_MS = 1000


class Verdict(StrEnum):
    PROVED_MINE = "proved-mine"
    NEEDLESS_GUESS = "needless-guess"
    FORCED_GUESS = "forced-guess"
    UNDECIDED = "undecided"
    LONG_THINK = "long-think"


class Moment(NamedTuple):
    """The turn of that number, counted from 1, made after `time_ms` of play.

    `risk` is the chance of a mine in any of the cells `tried`. `better` is a safe cell or the best
    guess, and None if the move was as good. `think_ms` has passed since the board last changed.
    """

    turn: int
    time_ms: int
    verdict: Verdict
    tried: tuple[int, ...] = ()
    risk: float | None = None
    better: int | None = None
    better_risk: float | None = None
    think_ms: int = 0
    facts: Facts | None = None


class Bookmark(NamedTuple):
    """The game where a step stopped, since replaying a long one would use up the next step."""

    turn: int
    attempt: str  # its snapshot
    changed_ms: int = 0
    seconds_spent: float = 0


class Review(NamedTuple):
    """`counts` has every verdict, and includes the moves that `moments` has no room for.

    `survival` is the chance of surviving all the guesses, and None if a risk is unknown.
    `fatal` is the verdict on the losing move.
    """

    is_complete: bool
    moments: tuple[Moment, ...]
    idle_clicks: int
    counts: dict[Verdict, int]
    survival: float | None = None
    fatal: Verdict | None = None
    bookmark: Bookmark | None = None


def review(
    layout: Layout, turns: Sequence[Turn], *, seconds: float, so_far: Review | None = None
) -> Review:
    """Judge turns up to the first ending, for about `seconds`. To go on, pass back the result.

    A position that has been begun is finished, which takes a second at worst.
    """
    if so_far and so_far.is_complete:
        return so_far
    step = _Step(layout, turns, so_far or Review(False, (), 0, {}, survival=1.0))
    while step.has_turns_left:
        step.take_turn()
        if monotonic() - step.began >= seconds:
            break
    return step.result()


class _Step:
    def __init__(self, layout: Layout, turns: Sequence[Turn], so_far: Review) -> None:
        self.began = monotonic()
        mark = so_far.bookmark or Bookmark(0, dump_attempt(Attempt(Game.from_layout(layout))))
        self._turns, self._judge = turns, Judge()
        self._changed_ms, self._spent_before = mark.changed_ms, mark.seconds_spent
        self._idle_clicks, self._survival = so_far.idle_clicks, so_far.survival
        self._counts, self._fatal = Counter(so_far.counts), so_far.fatal
        self._moves = [m for m in so_far.moments if m.verdict is not Verdict.LONG_THINK]
        self._thinks = [m for m in so_far.moments if m.verdict is Verdict.LONG_THINK]
        self._pondered: dict[int, Game] = {}
        self._attempt = load_attempt(mark.attempt)
        self._may_undo = any(turn.input is Command.UNDO for turn in turns[mark.turn :])
        self._has_whole_past = not mark.turn

    @property
    def has_turns_left(self) -> bool:
        return self._attempt.turn < len(self._turns) and not self._attempt.first_ending

    @property
    def _seconds_spent(self) -> float:
        return self._spent_before + monotonic() - self.began

    def take_turn(self) -> None:
        turn = self._turns[self._attempt.turn]
        if turn.input is Command.UNDO and not (self._attempt.past or self._has_whole_past):
            self._recall()
        before, after = self._attempt, self._attempt.play(turn)
        # The past of a long game on a large board would take 100 MB.
        self._attempt = after if self._may_undo else after._replace(past=None)
        if after.position == before.position:
            self._idle_clicks += after.clicks - before.clicks
            return
        think_ms, self._changed_ms = after.browser.played - self._changed_ms, after.browser.played
        if not isinstance(turn.input, Move):
            self._judge = Judge()  # what was proved may rest on numbers that an undo has covered
        elif before.position.opened:
            tried = tried_cells(before.position, turn.input)
            moment = Moment(after.turn, self._changed_ms, Verdict.LONG_THINK, tried)
            self._consider(moment._replace(think_ms=think_ms), before.position, after.position)

    def _recall(self) -> None:
        """For an undo that reaches into an earlier step. Off the clock, or steps would starve."""
        self._spent_before = self._seconds_spent
        self._attempt = self._attempt.rewound().after(self._turns[: self._attempt.turn])
        self._has_whole_past, self.began = True, monotonic()

    def _consider(self, moment: Moment, before: Game, after: Game) -> None:
        if self._judge.knows_safe(moment.tried):
            finding = None
        elif after.exploded:
            finding = self._judge.judge_move(before.view(), moment.tried, lost=after.view())
        elif self._seconds_spent < TOTAL_SECONDS:
            is_listed = len(self._moves) < MOST_LISTED
            finding = self._judge.judge_move(before.view(), moment.tried, in_full=is_listed)
        else:
            finding = Finding()
        if finding:
            self._note_risk(moment, finding, is_fatal=bool(after.exploded))
        elif moment.think_ms >= _LONG_THINK_MS:
            self._thinks = sorted([*self._thinks, moment], key=lambda m: -m.think_ms)[:_MOST_THINKS]
            pondered = self._pondered | {moment.turn: before}
            self._pondered = {m.turn: pondered[m.turn] for m in self._thinks if m.turn in pondered}

    def _note_risk(self, moment: Moment, finding: Finding, *, is_fatal: bool) -> None:
        verdict = Verdict(finding.kind)
        self._counts[verdict] += 1
        if finding.risk is None or self._survival is None:
            self._survival = None
        elif verdict is not Verdict.PROVED_MINE:
            self._survival *= 1 - finding.risk
        if is_fatal:
            self._fatal = verdict
        if is_fatal or len(self._moves) < MOST_LISTED:
            self._moves.append(_filled(moment._replace(verdict=verdict), finding))

    def result(self) -> Review:
        thinks = [
            _filled(moment, judge_long_think(self._pondered[moment.turn].view()))
            if moment.turn in self._pondered
            else moment
            for moment in self._thinks
        ]
        self._counts[Verdict.LONG_THINK] = len(thinks)
        return Review(
            is_complete=not self.has_turns_left,
            moments=tuple(sorted(self._moves + thinks, key=lambda moment: moment.turn)),
            idle_clicks=self._idle_clicks,
            counts={verdict: self._counts[verdict] for verdict in Verdict},
            survival=self._survival,
            fatal=self._fatal,
            bookmark=self._bookmark() if self.has_turns_left else None,
        )

    def _bookmark(self) -> Bookmark:
        snapshot = dump_attempt(self._attempt)
        return Bookmark(self._attempt.turn, snapshot, self._changed_ms, self._seconds_spent)


def _filled(moment: Moment, finding: Finding) -> Moment:
    cell, chance = finding.better or (None, None)
    return moment._replace(risk=finding.risk, better=cell, better_risk=chance, facts=finding.facts)

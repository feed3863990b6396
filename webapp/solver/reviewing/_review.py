"""The review of a whole game: a verdict on each risky move, and the longest thinks. Internal."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from time import monotonic
from typing import NamedTuple

from webapp.engine import Game, Layout, Move
from webapp.engine.attempt import Attempt
from webapp.engine.guess_mode import GuessMode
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


_GUESSES = Verdict.NEEDLESS_GUESS, Verdict.FORCED_GUESS


class ModeOutcome(StrEnum):
    """What a `GuessMode` did to a guess that it does not leave to luck."""

    MADE_SAFE = "made-safe"
    # The mode should have made it safe, but real files have such losses.
    NOT_MADE_SAFE = "not-made-safe"
    MADE_TO_LOSE = "made-to-lose"


class Moment(NamedTuple):
    """A move that the review lists: the turn of that number, from 1, after `time_ms` of play.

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
    by_mode: ModeOutcome | None = None


class Bookmark(NamedTuple):
    """Where a step of the review stopped, with the game as it was then.

    Without it, replaying a long game up to there would use up the next step's time.
    """

    turn: int
    attempt: str  # its snapshot
    changed_ms: int = 0
    seconds_spent: float = 0


class Review(NamedTuple):
    """A game's review, as far as it has come.

    `counts` has every verdict, and includes the moves that `moments` has no room for. `survival` is
    the chance of surviving the guesses left to luck, and None if a risk is unknown or the
    `guess_mode` has no luck. `fatal` is the verdict on the losing move.
    """

    is_complete: bool
    moments: tuple[Moment, ...]
    idle_clicks: int
    counts: dict[Verdict, int]
    survival: float | None = None
    fatal: Verdict | None = None
    bookmark: Bookmark | None = None
    guess_mode: GuessMode | None = None

    @classmethod
    def not_begun(cls, guess_mode: GuessMode | None = None) -> "Review":
        survival = 1.0 if not guess_mode or guess_mode.has_luck else None
        return cls(False, (), 0, {}, survival=survival, guess_mode=guess_mode)


def review(
    layout: Layout, turns: Sequence[Turn], *, seconds: float, so_far: Review | None = None
) -> Review:
    """Judge turns up to the first ending, for about `seconds`. To go on, pass back the result.

    A position that has been begun is finished, which takes a second at worst.
    """
    if so_far and so_far.is_complete:
        return so_far
    reviewer = _Reviewer(layout, turns, so_far or Review.not_begun())
    while reviewer.has_turns_left:
        reviewer.take_turn()
        if monotonic() - reviewer.began >= seconds:
            break
    return reviewer.result()


class _Reviewer:
    def __init__(self, layout: Layout, turns: Sequence[Turn], so_far: Review) -> None:
        self.began = monotonic()
        mark = so_far.bookmark or Bookmark(0, dump_attempt(Attempt(Game.from_layout(layout))))
        self._turns, self._judge = turns, Judge()
        self._changed_ms, self._spent_before = mark.changed_ms, mark.seconds_spent
        self._idle_clicks, self._survival = so_far.idle_clicks, so_far.survival
        self._counts, self._fatal = Counter(so_far.counts), so_far.fatal
        self._guess_mode = so_far.guess_mode
        self._moves = [m for m in so_far.moments if m.verdict is not Verdict.LONG_THINK]
        self._thinks = [m for m in so_far.moments if m.verdict is Verdict.LONG_THINK]
        self._before_thinks: dict[int, Game] = {}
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
            self._replay_past()
        before, after = self._attempt, self._attempt.play(turn)
        # Drop the positions for undo, which for a long game on a large board take 100 MB.
        self._attempt = after if self._may_undo else after._replace(past=None)
        if after.position == before.position:
            self._idle_clicks += after.clicks - before.clicks
            return
        think_ms, self._changed_ms = after.own.ms - self._changed_ms, after.own.ms
        if not isinstance(turn.input, Move):
            self._judge = Judge()  # what was proved may rest on numbers that an undo has covered
        elif before.position.opened or after.position.exploded:
            tried = tried_cells(before.position, turn.input)
            moment = Moment(after.turn, self._changed_ms, Verdict.LONG_THINK, tried)
            self._judge_move(moment._replace(think_ms=think_ms), before.position, after.position)

    def _replay_past(self) -> None:
        """Replay the earlier steps' turns, for an undo. Untimed, or it could use up every step."""
        self._spent_before = self._seconds_spent
        self._attempt = self._attempt.rewound().after(self._turns[: self._attempt.turn])
        self._has_whole_past, self.began = True, monotonic()

    def _judge_move(self, moment: Moment, before: Game, after: Game) -> None:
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
            kept = self._before_thinks | {moment.turn: before}
            self._before_thinks = {m.turn: kept[m.turn] for m in self._thinks if m.turn in kept}

    def _note_risk(self, moment: Moment, finding: Finding, *, is_fatal: bool) -> None:
        verdict = Verdict(finding.kind)
        if self._guess_mode is GuessMode.STRICT and verdict in _GUESSES:
            # Strict has already judged this move, and it knows of closed regions and of a chord's
            # order.
            ruled = Verdict.NEEDLESS_GUESS if is_fatal else Verdict.FORCED_GUESS
            verdict, finding = ruled, finding if ruled is verdict else Finding(risk=finding.risk)
        self._counts[verdict] += 1
        by_mode = _mode_outcome(self._guess_mode, verdict, is_fatal=is_fatal)
        if finding.risk is None or self._survival is None:
            self._survival = None
        elif verdict is not Verdict.PROVED_MINE and not by_mode:
            self._survival *= 1 - finding.risk
        if by_mode is ModeOutcome.MADE_SAFE and verdict is Verdict.FORCED_GUESS:
            finding = finding._replace(better=None, facts=None)  # any guess was as good
        if is_fatal:
            self._fatal = verdict
        if is_fatal or len(self._moves) < MOST_LISTED:
            moment = moment._replace(verdict=verdict, by_mode=by_mode)
            self._moves.append(_with_finding(moment, finding))

    def result(self) -> Review:
        thinks = [
            _with_finding(moment, judge_long_think(self._before_thinks[moment.turn].view()))
            if moment.turn in self._before_thinks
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
            guess_mode=self._guess_mode,
        )

    def _bookmark(self) -> Bookmark:
        snapshot = dump_attempt(self._attempt)
        return Bookmark(self._attempt.turn, snapshot, self._changed_ms, self._seconds_spent)


def _mode_outcome(
    mode: GuessMode | None, verdict: Verdict, *, is_fatal: bool
) -> ModeOutcome | None:
    if not mode or verdict not in _GUESSES:
        return None
    if mode.makes_safe(is_forced=verdict is Verdict.FORCED_GUESS):
        return ModeOutcome.NOT_MADE_SAFE if is_fatal else ModeOutcome.MADE_SAFE
    is_punished = is_fatal and verdict is Verdict.NEEDLESS_GUESS and not mode.has_luck
    return ModeOutcome.MADE_TO_LOSE if is_punished else None


def _with_finding(moment: Moment, finding: Finding) -> Moment:
    cell, chance = finding.better or (None, None)
    return moment._replace(risk=finding.risk, better=cell, better_risk=chance, facts=finding.facts)

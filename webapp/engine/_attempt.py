"""A game as a person plays it: with a clock, pauses, undo and help."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from ._game import Action, Dealer, Game, Move
from ._standing import Kind, Origin, Result
from ._view import Status


class Command(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    UNDO = "undo"
    HINT = "hint"
    ODDS = "odds"  # shows or hides the probabilities
    SHARE = "share"


Step = Move | Command

_MOVE = re.compile(f"([{''.join(Action)}])([0-9]{{1,5}})")


def parse_step(text: str) -> Step:
    """The inverse of `str(step)`."""
    move = _MOVE.fullmatch(text)
    return Move(Action(move[1]), int(move[2])) if move else Command(text)


class Turn(NamedTuple):
    """A step, with its time by the browser and by the server, in milliseconds since 1970."""

    step: Step
    clicked_at: int
    received_at: int


class Stopwatch(NamedTuple):
    played: int = 0
    with_pauses: int = 0
    read_at: int = 0

    def advanced(self, now: int, status: Status) -> "Stopwatch":
        """The watch at `now`, if the game has had this status since it was last read."""
        passed = max(now - self.read_at, 0)
        return Stopwatch(
            self.played + passed * (status is Status.PLAYING),
            self.with_pauses + passed * (status in (Status.PLAYING, Status.PAUSED)),
            self.read_at + passed,
        )


class _Past(NamedTuple):
    game: Game
    earlier: "_Past | None"

    def latest(self, count: int) -> "_Past":
        return _Past(
            self.game, self.earlier.latest(count - 1) if self.earlier and count > 1 else None
        )


@dataclass(frozen=True, slots=True)
class Attempt:
    """`past` feeds undo. It is never stored: see `recalling`."""

    game: Game
    origin: Origin = Origin.RANDOM
    shared: bool = False
    assisted: bool = False
    paused: bool = False
    shows_odds: bool = False
    lost_by_chord: bool = False  # which only a wrong flag can cause
    turns: int = 0
    clicks: int = 0
    browser: Stopwatch = Stopwatch()  # noqa: RUF009 (immutable)
    server: Stopwatch = Stopwatch()  # noqa: RUF009
    first_ending: Result | None = None
    past: _Past | None = None

    @property
    def status(self) -> Status:
        return Status.PAUSED if self.paused else self.game.status

    @property
    def kind(self) -> Kind:
        return Kind.of(self.origin, shared=self.shared, assisted=self.assisted)

    @property
    def is_rated(self) -> bool:
        return self.origin is Origin.RANDOM and not self.shared

    @property
    def is_public(self) -> bool:
        """Whether the board's link may be given out."""
        return self.shared or self.first_ending is not None

    def rewound(self) -> "Attempt":
        """The attempt before its first turn, with the mines that it has now."""
        return Attempt(Game(self.game.size, self.game.layout), self.origin)

    def recalling(self, turns: Iterable[Turn], undos: int) -> "Attempt":
        """This attempt with enough of its past for that many undos, from all of its turns."""
        again = self.rewound()
        for turn in turns:
            again = again.play(turn)
        return replace(self, past=again.past and again.past.latest(undos))

    def time_ms(self, now: int) -> int:
        """The longer of the two measures, so that a delayed request never shortens a game."""
        return max(self.server.advanced(now, self.status).played, self.browser.played)

    def play(self, turn: Turn, deal: Dealer | None = None) -> "Attempt":
        step, status = turn.step, self.status
        after = self._move(step, deal) if isinstance(step, Move) else self._command(step, deal)
        after = replace(
            after,
            turns=self.turns + 1,
            browser=self.browser.advanced(turn.clicked_at, status),
            server=self.server.advanced(turn.received_at, status),
        )
        if self.first_ending or status.is_over or not after.status.is_over:
            return after
        return replace(after, first_ending=after.result(at_once=status is Status.READY))

    def result(self, *, at_once: bool = False) -> Result:
        """The figures of a game that is over."""
        layout = self.game.layout
        assert layout
        return Result(
            won=self.status is Status.WON,
            kind=self.kind,
            rated=self.is_rated,
            at_once=at_once,
            time_ms=max(self.server.played, self.browser.played),
            table_ms=max(self.server.with_pauses, self.browser.with_pauses),
            three_bv=layout.three_bv(),
            solved=layout.three_bv(self.game.opened),
            clicks=self.clicks,
            turns=self.turns,
        )

    def _move(self, move: Move, deal: Dealer | None) -> "Attempt":
        if self.paused or self.status.is_over:
            return self
        game, past = self.game.play(move, deal), self.past
        # The first click stays, unless it lost.
        if game is not self.game and (self.game.opened or game.exploded):
            past = _Past(self.game, past)
        by_chord = bool(game.exploded) and move.action is Action.CHORD
        return replace(self, game=game, past=past, clicks=self.clicks + 1, lost_by_chord=by_chord)

    def _command(self, command: Command, deal: Dealer | None) -> "Attempt":
        playing = self.status is Status.PLAYING
        match command:
            case Command.PAUSE if playing:
                return replace(self, paused=True)
            case Command.RESUME:
                return replace(self, paused=False)
            case Command.UNDO if self.past and not self.paused:
                return replace(self, game=self.past.game, past=self.past.earlier, assisted=True)
            case Command.HINT if playing:
                return replace(self, assisted=True)
            case Command.ODDS if playing:
                return replace(self, assisted=True, shows_odds=not self.shows_odds)
            case Command.SHARE if not self.first_ending:
                size, layout = self.game.size, self.game.layout
                if layout is None and deal:
                    layout = deal(size, size.centre)
                return replace(self, game=replace(self.game, layout=layout), shared=True)
        return self

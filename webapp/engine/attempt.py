"""A game as a person plays it: with a clock, pauses, undo and help. Internal."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ._game import Action, Dealer, Game, Move
from ._view import Status
from .turns import Command, Turn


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


class Ending(NamedTuple):
    """`at_once` means by the first click. `table_ms` includes pauses."""

    won: bool
    at_once: bool
    assisted: bool
    time_ms: int
    table_ms: int
    three_bv: int
    solved: int
    clicks: int
    turn: int
    ended_at: int

    @property
    def speed(self) -> float | None:
        """3BV a second."""
        return 1000 * self.solved / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        """3BV a click."""
        return self.solved / self.clicks if self.clicks else None


class _Past(NamedTuple):
    position: Game
    earlier: "_Past | None"

    def latest(self, count: int) -> "_Past":
        earlier = self.earlier.latest(count - 1) if self.earlier and count > 1 else None
        return _Past(self.position, earlier)


class Attempt(NamedTuple):
    """All of it follows from the mines and the turns. `past` is never stored: see `recalling`."""

    position: Game
    shared: bool = False
    assisted: bool = False
    played_on: bool = False
    paused: bool = False
    shows_chances: bool = False
    lost_by_chord: bool = False  # which only a wrong flag can cause
    turn: int = 0  # the number of the latest
    opening_turn: int = 0
    last_cell: int | None = None
    clicks: int = 0
    undoable: int = 0
    browser: Stopwatch = Stopwatch()
    server: Stopwatch = Stopwatch()
    first_ending: Ending | None = None
    past: _Past | None = None

    @property
    def status(self) -> Status:
        return Status.PAUSED if self.paused else self.position.status

    @property
    def cleared(self) -> float:
        """The share of the safe cells that is open."""
        size = self.position.size
        return self.position.opened.bit_count() / max(size.area - size.mines, 1)

    def allows(self, command: Command) -> bool:
        """Whether the command would do anything now."""
        match command:
            case Command.PAUSE | Command.HINT | Command.CHANCES:
                return self.status is Status.PLAYING
            case Command.RESUME:
                return self.paused
            case Command.UNDO:
                return self.undoable > 0 and not self.paused
            case Command.SHARE:
                return not (self.shared or self.first_ending)
            case Command.PLAY_ON:
                return not self.played_on

    def rewound(self) -> "Attempt":
        """The attempt before its first turn, with the mines that it has now."""
        return Attempt(Game(self.position.size, self.position.layout))

    def after(self, turns: Iterable[Turn]) -> "Attempt":
        attempt = self
        for turn in turns:
            attempt = attempt.play(turn)
        return attempt

    def recalling(self, turns: Iterable[Turn], undos: int) -> "Attempt":
        """This attempt with enough of its past for that many undos, from all of its turns."""
        again = self.rewound().after(turns)
        return self._replace(past=again.past and again.past.latest(undos), undoable=again.undoable)

    def time_ms(self, now: int) -> int:
        """The longer of the two measures, so that a delayed request never shortens a game."""
        return max(self.server.advanced(now, self.status).played, self.browser.played)

    def play(self, turn: Turn, deal: Dealer | None = None) -> "Attempt":
        input_, status = turn.input, self.status
        timed = self._replace(
            turn=self.turn + 1,
            browser=self.browser.advanced(turn.clicked_at, status),
            server=self.server.advanced(turn.received_at, status),
        )
        if isinstance(input_, Command):
            return timed._command(input_, deal) if self.allows(input_) else timed
        if status is Status.PAUSED or status.is_over:
            return timed
        after = timed._move(input_, deal)
        if self.first_ending or not after.status.is_over:
            return after
        return after._replace(first_ending=after.ending())

    def ending(self) -> Ending:
        """The figures of a game that is over."""
        layout = self.position.layout
        assert layout
        return Ending(
            won=self.status is Status.WON,
            at_once=self.opening_turn == self.turn or not self.position.opened,
            assisted=self.assisted,
            time_ms=max(self.server.played, self.browser.played),
            table_ms=max(self.server.with_pauses, self.browser.with_pauses),
            three_bv=layout.three_bv(),
            solved=layout.three_bv(self.position.opened),
            clicks=self.clicks,
            turn=self.turn,
            ended_at=self.server.read_at,
        )

    def _move(self, move: Move, deal: Dealer | None) -> "Attempt":
        before, position = self.position, self.position.play(move, deal)
        # The first click stays, unless it lost.
        is_undoable = position is not before and bool(before.opened or position.exploded)
        opens = position.opened and not before.opened
        start = position.layout.start if opens and position.layout else None
        return self._replace(
            position=position,
            past=_Past(before, self.past) if is_undoable else self.past,
            undoable=self.undoable + is_undoable,
            opening_turn=self.turn if opens else self.opening_turn,
            last_cell=move.cell if start is None else start,
            clicks=self.clicks + 1,
            lost_by_chord=bool(position.exploded) and move.action is Action.CHORD,
        )

    def _command(self, command: Command, deal: Dealer | None) -> "Attempt":
        match command:
            case Command.PAUSE | Command.RESUME:
                return self._replace(paused=not self.paused)
            case Command.UNDO:
                assert self.past, "call `recalling` first"
                position, past = self.past
                return self._replace(
                    position=position, past=past, undoable=self.undoable - 1, assisted=True
                )
            case Command.HINT:
                return self._replace(assisted=True)
            case Command.CHANCES:
                return self._replace(assisted=True, shows_chances=not self.shows_chances)
            case Command.SHARE:
                size, layout = self.position.size, self.position.layout
                if layout is None and deal:
                    layout = deal(size, size.centre)
                return self._replace(position=replace(self.position, layout=layout), shared=True)
            case Command.PLAY_ON:
                return self._replace(assisted=True, played_on=True, paused=False)

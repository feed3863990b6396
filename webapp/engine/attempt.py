"""A game as a person plays it: with a clock, pauses, undo and help. Internal."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from ._game import Action, Dealer, Game, Move
from ._layout import Layout
from ._view import Status, View
from .turns import Command, Turn

PENALTY_MS = 10_000


class Rules(StrEnum):
    CLASSIC = "classic"
    # A room's and a duel's rules. They allow no help and no pause.
    MINES_COST_TIME = "mines-cost-time"


class Stopwatch(NamedTuple):
    """The milliseconds that a clock had counted at the time `read_at`."""

    ms: int = 0
    read_at: int = 0

    def advanced(self, now: int, is_running: bool, waited_ms: int = 0) -> "Stopwatch":
        """Return the watch as it reads at `now`. It does not count the time `waited_ms`."""
        passed = max(now - self.read_at, 0)
        return Stopwatch(self.ms + max(passed - waited_ms, 0) * is_running, self.read_at + passed)


class Ending(NamedTuple):
    """The figures of a game's end. `at_once` means by the first click.

    `time_ms` is the player's own time, and `table_ms` the time that others are shown.
    """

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
    def times_differ(self) -> bool:
        """Whether the two times are so far apart that a player would ask why."""
        return self.table_ms - self.time_ms >= 1000

    @property
    def share(self) -> float:
        """How much of the board's 3BV was solved."""
        return self.solved / max(self.three_bv, 1)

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
    """A position with its clocks, pause, undo and help, all of which follow from the turns.

    The `own` clock goes by the page's times, and stands still while the player cannot play. The
    `table` clock goes by the server's, and never stands still. `past` is never stored: see
    `recalling`.
    """

    position: Game
    rules: Rules = Rules.CLASSIC
    shared: bool = False
    assisted: bool = False
    played_on: bool = False
    paused: bool = False
    # The pause was made by a hidden page, and ends as soon as the player sees the game.
    away: bool = False
    shows_chances: bool = False
    lost_by_chord: bool = False  # which only a wrong flag can cause
    stopped: bool = False
    solved: bool = False
    failures: int = 0  # the unproved clicks in a puzzle
    # The set of mines that were hit in a round. They cost time, and then count as flags.
    hit: int = 0
    turn: int = 0  # The number of the latest turn.
    opening_turn: int = 0
    last_cell: int | None = None
    clicks: int = 0
    undoable: int = 0
    layings: int = 0  # How many turns have laid the mines anew, as Strict does.
    own: Stopwatch = Stopwatch()
    table: Stopwatch = Stopwatch()
    first_ending: Ending | None = None
    ended_on: Layout | None = None  # the layout of the first ending, if the mines have moved since
    past: _Past | None = None

    @property
    def status(self) -> Status:
        if self.stopped or self.solved:
            return Status.WON if self.solved else Status.LOST
        return Status.PAUSED if self.paused else self.position.status

    @property
    def shown_status(self) -> Status:
        """The status that a page shows. A failed puzzle stays lost, although it takes moves."""
        return Status.LOST if self.failures else self.status

    @property
    def began_at(self) -> int:
        """When the first cells opened, by the server's clock, for a game that is under way."""
        return self.table.read_at - self.table.ms

    @property
    def hides_board(self) -> bool:
        """Whether the board is hidden, which it is only in a pause that the player asked for."""
        return self.paused and not self.away

    @property
    def board(self) -> Layout | None:
        """The layout that the game's link, replay and result are about.

        In a Strict game, moves after an undo may lay the mines again, but the first ending stands.
        """
        return self.ended_on or self.position.layout

    def view(self) -> View:
        """Return what the player sees, with each mine that was hit in a round shown as exploded."""
        view = self.position.view()
        if not self.hit:
            return view
        cells = list(view.cells)
        for cell in view.size.grid.unpack(self.hit):
            cells[cell] = "X"
        return replace(view, cells="".join(cells))

    @property
    def mines_left(self) -> int:
        position = self.position
        is_won = position.status is Status.WON
        return 0 if is_won else position.size.mines - position.flagged.bit_count()

    @property
    def _penalty_ms(self) -> int:
        return PENALTY_MS * self.hit.bit_count()

    @property
    def cleared(self) -> float:
        """The share of the safe cells that is open."""
        size = self.position.size
        return self.position.opened.bit_count() / max(size.area - size.mines, 1)

    def allows(self, command: Command) -> bool:
        """Whether the command would do anything now."""
        is_classic = self.rules is Rules.CLASSIC
        match command:
            case Command.PAUSE | Command.AWAY | Command.HINT | Command.CHANCES:
                return self.status is Status.PLAYING and is_classic
            case Command.RESUME:
                return self.paused
            case Command.UNDO:
                return self.undoable > 0 and not self.paused and is_classic
            case Command.SHARE:
                return not (self.shared or self.first_ending) and is_classic
            case Command.PLAY_ON:
                return not self.played_on
            case Command.ROUND:
                return self.status is Status.READY
            case Command.STOP | Command.FAIL | Command.SOLVED:
                return self.status is Status.PLAYING

    def rewound(self) -> "Attempt":
        """Return the attempt as it was before its first turn, but with its mines already laid."""
        return Attempt(Game(self.position.size, self.board))

    def after(self, turns: Iterable[Turn]) -> "Attempt":
        attempt = self
        for turn in turns:
            attempt = attempt.play(turn)
        return attempt

    def recalling(self, turns: Iterable[Turn], undos: int) -> "Attempt":
        """Replay all turns, to give this attempt the earlier positions for that many undos."""
        again = self.rewound().after(turns)
        return self._replace(past=again.past and again.past.latest(undos), undoable=again.undoable)

    def time_ms(self, now: int) -> int:
        """The player's own time at `now`, if they have not had to wait since the last turn."""
        return self.own.advanced(now, self.status is Status.PLAYING).ms + self._penalty_ms

    def play(self, turn: Turn, deal: Dealer | None = None) -> "Attempt":
        input_, status = turn.input, self.status
        timed = self._replace(
            turn=self.turn + 1,
            own=self.own.advanced(turn.clicked_at, status is Status.PLAYING, turn.waited_ms),
            table=self.table.advanced(turn.received_at, status in (Status.PLAYING, Status.PAUSED)),
        )
        if isinstance(input_, Command):
            after = timed._command(input_, deal) if self.allows(input_) else timed
        elif status is Status.PAUSED or status.is_over:
            return timed
        else:
            after = timed._move(input_, deal, turn.mines)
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
            time_ms=self.own.ms + self._penalty_ms,
            table_ms=max(self.table.ms, self.own.ms) + self._penalty_ms,
            three_bv=layout.three_bv(),
            solved=layout.three_bv(self.position.opened),
            clicks=self.clicks,
            turn=self.turn,
            ended_at=self.table.read_at,
        )

    def _move(self, move: Move, deal: Dealer | None, mines: int | None = None) -> "Attempt":
        before = laid = self.position
        if mines is not None and before.layout:
            laid = replace(before, layout=replace(before.layout, mines=mines))
        hit = self.hit
        position = before if hit >> move.cell & 1 else laid.play(move, deal)
        if self.rules is Rules.MINES_COST_TIME and position.exploded:
            hit |= position.exploded
            flagged, questioned = before.flagged | hit, before.questioned & ~hit
            position = replace(before, flagged=flagged, questioned=questioned)
        # The first click cannot be undone, unless it hit a mine.
        is_undoable = position is not before and bool(before.opened or position.exploded)
        opens = position.opened and not before.opened
        start = position.layout.start if opens and position.layout else None
        return self._replace(
            position=position,
            ended_on=self.board if self.first_ending and laid is not before else self.ended_on,
            layings=self.layings + (mines is not None),
            hit=hit,
            past=_Past(before, self.past) if is_undoable else self.past,
            undoable=self.undoable + is_undoable,
            opening_turn=self.turn if opens else self.opening_turn,
            last_cell=move.cell if start is None else start,
            clicks=self.clicks + 1,
            lost_by_chord=bool(position.exploded) and move.action is Action.CHORD,
        )

    def _command(self, command: Command, deal: Dealer | None) -> "Attempt":
        match command:
            case Command.PAUSE | Command.AWAY | Command.RESUME:
                return self._replace(paused=not self.paused, away=command is Command.AWAY)
            case Command.UNDO:
                assert self.past, "call `recalling` first"
                position, past = self.past
                return self._replace(
                    position=position,
                    hit=self.hit & position.flagged,
                    past=past,
                    undoable=self.undoable - 1,
                    assisted=True,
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
                return self._replace(
                    assisted=True, played_on=True, paused=False, rules=Rules.CLASSIC
                )
            case Command.ROUND:
                opened = self._move(Move(Action.REVEAL, self.position.size.centre), deal)
                return opened._replace(rules=Rules.MINES_COST_TIME, clicks=0)
            case Command.STOP:
                return self._replace(stopped=True)
            case Command.FAIL:
                return self._replace(failures=self.failures + 1)
            case Command.SOLVED:
                return self._replace(solved=True)

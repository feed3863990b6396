"""Lets a user's bot play. The boards stay in this process, and the bot runs in others."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from multiprocessing import get_context
from multiprocessing.context import SpawnProcess
from multiprocessing.pool import ThreadPool
from threading import Lock, local

import click

from webapp.engine import Action, Game, Layout, Move, Status
from webapp.formats import write_link

from ._bot_process import BotFault, run_bot

_SECONDS_TO_START = 10  # for Python and the bot's imports, beyond a move's time


class Bot:
    """A bot's file and its process, which is started again after a timeout or an exit."""

    def __init__(self, path: str, move_seconds: float, *, among_others: bool = False) -> None:
        self._path, self._seconds, self._among_others = path, move_seconds, among_others
        self._process: SpawnProcess | None = None
        self._is_closed, self._lock = False, Lock()
        self.uses_solver = False

    def load(self) -> BotFault | None:
        """Start the process unless it runs, and return the fault if the file does not load."""
        with self._lock:
            if self._is_closed:
                return BotFault("the run is over")
            if self._process:
                return None
            context = get_context("spawn")
            (self._moves, moves), (self._alarm, alarm) = context.Pipe(), context.Pipe()
            with moves, alarm:
                arguments = self._path, self._among_others, moves, alarm
                self._process = context.Process(target=run_bot, args=arguments)
                self._process.start()
        answer = self._receive("loading", self._seconds + _SECONDS_TO_START)
        if isinstance(answer, BotFault):
            self._stop()
            return answer
        return None

    def play(self, layout: Layout) -> bool | BotFault:
        """Play a board, and return whether the bot won, or the fault that ended the game."""
        if fault := self.load():
            return fault
        game = Game.from_layout(layout)
        # Seed the bot's `random` from the board, so that it plays a board alike in every run.
        seed: str | None = write_link(layout)
        while not game.status.is_over:
            with suppress(OSError):  # If the process has died, waiting for its answer reports that.
                self._moves.send((seed, game.view()))
            seed, answer = None, self._receive("a move", self._seconds)
            if isinstance(answer, BotFault):
                return answer
            for cell in answer:
                game = game.play(Move(Action.REVEAL, cell))
        return game.status is Status.WON

    def close(self) -> None:
        """End the process for good. Any thread may call this."""
        self._is_closed = True
        self._stop()

    def _stop(self) -> None:
        with self._lock:
            if self._process:
                self._process.kill()
                self._process.join()
                self._process = None

    def _receive(self, task: str, seconds: float) -> list[int] | BotFault:
        try:
            if self._moves.poll(seconds):
                reply: tuple[list[int] | BotFault, bool] = self._moves.recv()
                answer, has_solver = reply
                self.uses_solver |= has_solver
                return answer
            self._alarm.send(None)
            line = self._alarm.recv() if self._alarm.poll(1) else None
            answer = BotFault(f"{task} took over {seconds:g} s (see --move-seconds)", line)
        except (EOFError, OSError):
            answer = BotFault("its process ended without an answer")
        self._stop()
        return answer


def bot_plays(
    path: str, layouts: Iterable[Layout], *, jobs: int, move_seconds: float
) -> Iterator[bool]:
    """Yield whether the bot won each game, in order. The first board with a fault ends the run."""

    def failure(fault: BotFault, board: str = "") -> click.ClickException:
        return click.ClickException(f"{path}{',' if fault.line else ':'} {fault}{board}")

    def wins(layout: Layout) -> bool:
        outcome: bool | BotFault = own.bot.play(layout)
        if isinstance(outcome, BotFault):
            raise failure(outcome, f"; the board is {write_link(layout)}")
        return outcome

    with ExitStack() as stack:
        bots = [stack.enter_context(closing(Bot(path, move_seconds))) for _ in range(jobs)]
        if fault := bots[0].load():
            raise failure(fault)
        own = local()  # each thread talks to one process
        pool = stack.enter_context(ThreadPool(jobs, lambda: setattr(own, "bot", bots.pop())))
        yield from pool.imap(wins, layouts)

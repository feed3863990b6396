"""Lets a user's bot play. The boards stay in this process, and the bot runs in others."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from multiprocessing import get_context
from multiprocessing.pool import ThreadPool
from threading import local

import click

from webapp.engine import Action, Game, Layout, Move, Status
from webapp.formats import write_link

from ._bot_process import BotFault, run_bot

_SECONDS_TO_START = 10  # for Python and the bot's imports, beyond a move's time


class _Bot:
    def __init__(self, path: str, move_seconds: float) -> None:
        self._path, self._seconds = path, move_seconds
        self._fault: BotFault | None = None
        context = get_context("spawn")
        (self._moves, moves), (self._alarm, alarm) = context.Pipe(), context.Pipe()
        with moves, alarm:
            self._process = context.Process(target=run_bot, args=(path, moves, alarm))
            self._process.start()

    def close(self) -> None:
        self._process.kill()
        self._process.join()

    def wait_until_loaded(self) -> None:
        self._answer("loading", self._seconds + _SECONDS_TO_START, "")

    def wins(self, layout: Layout) -> bool:
        game, link = Game.from_layout(layout), write_link(layout)
        # A bot that draws from `random` plays a board the same way in any process, and again.
        seed: str | None = link
        while not game.status.is_over:
            with suppress(OSError):  # the answer tells what became of it
                self._moves.send((seed, game.view()))
            seed = None
            for cell in self._answer("a move", self._seconds, f"; the board is {link}"):
                game = game.play(Move(Action.REVEAL, cell))
        return game.status is Status.WON

    def _answer(self, task: str, seconds: float, board: str) -> list[int]:
        answer = self._fault or self._receive(task, seconds)
        if isinstance(answer, BotFault):
            self._fault = answer
            line = f", line {answer.line}" if answer.line else ""
            raise click.ClickException(f"{self._path}{line}: {answer.cause}{board}")
        return answer

    def _receive(self, task: str, seconds: float) -> list[int] | BotFault:
        try:
            if self._moves.poll(seconds):
                answer: list[int] | BotFault = self._moves.recv()
                return answer
            self._alarm.send(None)
            line = self._alarm.recv() if self._alarm.poll(1) else None
            return BotFault(f"{task} took over {seconds:g} s (see --move-seconds)", line)
        except (EOFError, OSError):
            return BotFault("its process ended without an answer")


def bot_plays(
    path: str, layouts: Iterable[Layout], *, jobs: int, move_seconds: float
) -> Iterator[bool]:
    """Yield whether the bot won each game, in order. The first board with a fault ends the run."""
    with ExitStack() as stack:
        bots = [stack.enter_context(closing(_Bot(path, move_seconds))) for _ in range(jobs)]
        for bot in bots:
            bot.wait_until_loaded()
        own = local()  # each thread talks to one process
        pool = stack.enter_context(ThreadPool(jobs, lambda: setattr(own, "bot", bots.pop())))
        yield from pool.imap(lambda layout: bool(own.bot.wins(layout)), layouts)

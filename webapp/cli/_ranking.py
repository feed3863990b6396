"""Plays several bots on the same boards, and ranks them as a table, JSON or CSV."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from multiprocessing.pool import ThreadPool
from typing import NamedTuple

from webapp.engine import Layout
from webapp.formats import write_link
from webapp.spreadsheet import csv_text

from ._batch import progress
from ._bot import Bot
from ._bot_process import BotFault
from ._class_folder import Entries
from ._win_rates import wilson_interval


class BotScore(NamedTuple):
    """A row of the ranking. One with no bot that loads has no games, and a `first_fault`."""

    bot: str
    games: int = 0
    won: int = 0
    faults: int = 0
    rank: int | None = None
    win_rate: float | None = None
    interval_low: float | None = None
    interval_high: float | None = None
    uses_solver: bool = False
    first_fault: str | None = None
    first_fault_board: str | None = None


def play_bots(
    found: Entries, layouts: list[Layout], *, jobs: int, move_seconds: float
) -> list[BotScore]:
    """Play every board with every bot, `jobs` bots at a time."""
    names, reasons = found.names, found.without_bot.items()
    absent = [BotScore(_printable(name), first_fault=_printable(why)) for name, why in reasons]
    games = len(names) * len(layouts)
    with ExitStack() as stack:
        bar = stack.enter_context(progress(range(games), games, "game"))
        entries = [
            (name, stack.enter_context(closing(Bot(path, move_seconds, among_others=True))))
            for path, name in names.items()
        ]
        pool = stack.enter_context(ThreadPool(jobs))
        return [*pool.imap(lambda entry: _play(*entry, layouts, bar.update), entries), *absent]


def _play(name: str, bot: Bot, layouts: list[Layout], advance: Callable[[int], object]) -> BotScore:
    score = BotScore(_printable(name))
    with closing(bot):
        if fault := bot.load():
            advance(len(layouts))
            return score._replace(first_fault=_printable(f"does not load: {fault}"))
        won = faults = 0
        for layout in layouts:
            outcome = bot.play(layout)
            if isinstance(outcome, BotFault) and (faults := faults + 1) == 1:
                cause, board = _printable(str(outcome)), write_link(layout)
                score = score._replace(first_fault=cause, first_fault_board=board)
            won += outcome is True
            advance(1)
    return score._replace(games=len(layouts), won=won, faults=faults, uses_solver=bot.uses_solver)


def _printable(text: str) -> str:
    """Keep a file's name or a bot's message to one line that cannot steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text).strip()


def ranked(scores: Iterable[BotScore]) -> list[BotScore]:
    """Sort the scores and fill in their ranks and rates. Bots with as many wins share a rank."""
    rows = sorted(scores, key=lambda score: (not score.games, -score.won, score.bot))
    for at, row in enumerate(rows):
        if row.games:
            low, high = wilson_interval(row.won, row.games)
            rank, rate = 1 + sum(other.won > row.won for other in rows), row.won / row.games
            rows[at] = row._replace(rank=rank, win_rate=rate, interval_low=low, interval_high=high)
    return rows


def as_table(rows: list[BotScore]) -> str:
    columns = "{:>4}  {:>16}  {:>6}  {:>16}  {:>6}  {}"
    lines, notes = [columns.format("Rank", "Won", "Rate", "95% interval", "Faults", "Bot")], []
    for row in rows:
        name = f"{row.bot} (uses the solver)" if row.uses_solver else row.bot
        if not row.games:
            lines.append(columns.format(*"-----", f"{name} {row.first_fault}"))
            continue
        won, rate = f"{row.won:,} of {row.games:,}", f"{row.win_rate:.1%}"
        interval = f"{row.interval_low:.1%} to {row.interval_high:.1%}"
        lines.append(columns.format(row.rank, won, rate, interval, f"{row.faults:,}", name))
        if row.faults:
            notes.append(f"{row.bot}: {row.first_fault}; the board is {row.first_fault_board}")
    return "\n".join([*lines, "", "First faults:", *notes] if notes else lines)


def as_csv(rows: list[BotScore]) -> bytes:
    text = csv_text([BotScore._fields, *(map(_rounded, row) for row in rows)])
    # Without a byte-order mark, Excel garbles names that are not in Latin letters.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _rounded(value: object) -> object:
    return round(value, 4) if isinstance(value, float) else value

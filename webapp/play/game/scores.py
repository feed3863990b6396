"""What a game counts for, by its mode and the help that it had, and the totals that follow."""

from collections.abc import Iterable

from webapp.engine.attempt import Ending
from webapp.engine.turns import Command
from webapp.play.modes import mode_of
from webapp.play.modes.base import Counts, Scoring
from webapp.storage.records import StoredGame, Totals

_HELP = (Command.HINT, Command.CHANCES, Command.UNDO)


def scoring_of(game: StoredGame, now: int) -> Scoring:
    attempt, ending = game.attempt, game.attempt.first_ending
    kind, counts = mode_of(game).scoring(game, ending.ended_at if ending else now)
    if (ending or attempt).assisted:
        counts &= Counts.PLAYED
    elif ending and ending.at_once:
        counts &= ~Counts.RECORD
    return Scoring("assisted" if attempt.assisted else kind, counts)


def scoring_as_ended(game: StoredGame, ending: Ending) -> Scoring:
    """What the game was at its first ending, whatever help it has had since."""
    as_it_ended = game._replace(attempt=game.attempt._replace(assisted=ending.assisted))
    return scoring_of(as_it_ended, ending.ended_at)


def costly_commands(game: StoredGame, now: int) -> list[Command]:
    """The commands after which the game would count for less."""
    attempt, counts = game.attempt, scoring_of(game, now).counts
    marked = dict.fromkeys(_HELP, attempt._replace(assisted=True))
    marked[Command.SHARE] = attempt._replace(shared=True)
    return [
        command
        for command, after in marked.items()
        if not attempt.first_ending
        and scoring_of(game._replace(attempt=after), now).counts != counts
    ]


def has_cost(before: StoredGame, after: StoredGame, now: int) -> bool:
    """Whether help or sharing has just made a game that goes on count for less."""
    old, new = before.attempt, after.attempt
    if new.first_ending or (old.assisted, old.shared) == (new.assisted, new.shared):
        return False
    return scoring_of(before, now).counts != scoring_of(after, now).counts


def added_to_totals(ending: Ending, counts: Counts, totals: Totals) -> Totals:
    is_win = ending.won and Counts.WIN in counts
    streak = totals.streak + 1 if is_win else 0
    time_ms, speed = totals.best_time_ms, totals.best_speed
    if is_win and Counts.RECORD in counts:
        time_ms = ending.time_ms if time_ms is None else min(time_ms, ending.time_ms)
        speed = max(speed or 0, ending.speed or 0) or None
    best_streak = max(streak, totals.best_streak)
    return Totals(totals.games + 1, totals.wins + is_win, streak, best_streak, time_ms, speed)


def recount(ended: Iterable[StoredGame]) -> Totals:
    """The totals of games that ended in this order."""
    totals = Totals()
    for game in ended:
        ending = game.attempt.first_ending
        if ending and Counts.PLAYED in (counts := scoring_of(game, ending.ended_at).counts):
            totals = added_to_totals(ending, counts, totals)
    return totals

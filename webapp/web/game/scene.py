"""All that templates know of a game. Of the layout it holds only the view and the cells ahead."""

from dataclasses import dataclass
from string import ascii_lowercase

from webapp.engine import Status, View
from webapp.engine.attempt import Attempt, Stopwatch
from webapp.engine.turns import Command
from webapp.play.game import instant, practice
from webapp.play.game.moves import is_timed_by_page
from webapp.play.modes import mode_of
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame

from .addresses import game_url
from .exercise import ExerciseCard, exercise_card

_TOOLS = (Command.PAUSE, Command.RESUME, Command.HINT, Command.CHANCES, Command.UNDO)


@dataclass(kw_only=True, slots=True)
class Scene:
    """What any move may change. `url` is empty until the game is stored."""

    id: str
    url: str
    turn: int
    status: Status
    view: View
    time_ms: int
    own_clock: Stopwatch | None  # as of the last turn, if it is the page that keeps the time
    is_clock_set: bool
    hides_board: bool
    last_cell: int | None
    is_own: bool
    is_away: bool
    allowed: list[Command]
    shows_chances: bool
    mines_left: int
    takes_moves: bool
    ahead: str | None
    holds_board: bool  # then `ahead` has the mines too
    exercise: ExerciseCard | None


def scene_of(visit: Visit, game: StoredGame) -> Scene:
    attempt, is_own, progress = game.attempt, visit.owns(game), practice.progress(visit, game)
    return Scene(
        id=game.id,
        url=game_url(game.id) if game.is_stored else "",
        turn=attempt.turn,
        status=attempt.shown_status,
        view=attempt.view(),
        time_ms=attempt.time_ms(visit.now),
        own_clock=attempt.own if is_own and is_timed_by_page(visit, game) else None,
        is_clock_set=visit.is_clock_set,
        hides_board=attempt.hides_board,
        last_cell=attempt.last_cell,
        is_own=is_own,
        is_away=attempt.away,
        allowed=[tool for tool in _TOOLS if _answers(attempt, tool)] if is_own else [],
        shows_chances=attempt.shows_chances,
        mines_left=attempt.mines_left,
        takes_moves=is_own and mode_of(game).takes_moves(game),
        ahead=write_runs(instant.numbers_ahead(visit, game)),
        holds_board=is_own and mode_of(game).page_holds_board,
        exercise=progress and exercise_card(progress),
    )


def write_runs(ahead: instant.Ahead | None) -> str | None:
    """Write cells' numbers as runs: "31:01c" is a 0 in cell 31, a 1 in 32 and a 2 in 33.

    The letters from `a` stand for the numbers of cells that open only by a flood. A 9 is a mine.
    """
    if ahead is None:
        return None
    numbers, by_flood = ahead
    signs = {c: ascii_lowercase[n] if c in by_flood else str(n) for c, n in numbers.items()}
    return "".join(s if cell - 1 in signs else f" {cell}:{s}" for cell, s in signs.items()).lstrip()


def _answers(attempt: Attempt, tool: Command) -> bool:
    """Whether pressing a tool does something. Before the first click, Hint says why it has none."""
    if attempt.away and tool is not Command.RESUME:  # any press ends that pause first
        attempt = attempt._replace(paused=False)
    return attempt.allows(tool) or (tool is Command.HINT and attempt.status is Status.READY)

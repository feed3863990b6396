"""All that templates know of a game. Of the layout it holds only the view and the cells ahead."""

from dataclasses import dataclass
from datetime import date
from string import ascii_lowercase

from webapp.engine import Size, Status, View
from webapp.engine.attempt import Attempt, Ending, Stopwatch
from webapp.engine.turns import Command
from webapp.play.game import challenges, choosing, instant, practice, puzzles, results
from webapp.play.game.access import Access, access_to
from webapp.play.game.dealing import difficulty_of
from webapp.play.game.moves import is_timed_by_page
from webapp.play.game.scores import costly_commands, scoring_as_ended, scoring_of
from webapp.play.modes import mode_of
from webapp.play.modes.scoring import Scoring
from webapp.play.room.rooms import ROOM_MODES
from webapp.play.visit import Visit
from webapp.storage.challenges import Challenge
from webapp.storage.records import Deal, StoredGame
from webapp.web.http.settings import chosen_deal
from webapp.web.text.announcements import headline

from .addresses import game_url
from .advice import Telling, telling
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
    cleared: float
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
    exercise: ExerciseCard | None


@dataclass(kw_only=True, slots=True)
class Panels:
    """What changes only with the game's phase, and may cost queries."""

    headline: str
    day: date | None
    deal: Deal
    scoring: Scoring
    costly: list[Command]
    access: Access
    first_ending: Ending | None
    first_kind: str  # what the game was at its first ending
    outcome: results.Outcome | None
    difficulty: str
    daily: results.DailyStreak | None
    table: results.Table | None
    is_round: bool
    is_ordinary: bool
    puzzle: puzzles.TryState | None
    proof: Telling | None
    can_challenge: bool
    rival: Challenge | None
    next_size: Size
    next_deal: Deal


def scene_of(visit: Visit, game: StoredGame) -> Scene:
    attempt, is_own, progress = game.attempt, visit.owns(game), practice.progress(visit, game)
    return Scene(
        id=game.id,
        url=game_url(game.id) if game.is_stored else "",
        turn=attempt.turn,
        status=attempt.status,
        view=attempt.view(),
        cleared=attempt.cleared,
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
        ahead=_runs(instant.numbers_ahead(visit, game)),
        exercise=progress and exercise_card(progress),
    )


def _runs(ahead: instant.Ahead | None) -> str | None:
    """Write cells' numbers as runs: "31:01c" is a 0 in cell 31, a 1 in 32 and a 2 in 33.

    The letters from `a` stand for the numbers of cells that open only by a flood.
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


def panels_of(visit: Visit, game: StoredGame) -> Panels:
    access, is_round = access_to(visit, game), game.mode in ROOM_MODES
    puzzle, first = puzzles.state_of(visit, game), game.attempt.first_ending
    return Panels(
        headline=headline(
            game.attempt, is_own=access.is_own, is_round=is_round, is_over=access.has_replay
        ),
        day=game.day,
        deal=game.deal,
        scoring=scoring_of(game, visit.now),
        costly=costly_commands(game, visit.now),
        access=access,
        first_ending=first,
        first_kind=scoring_as_ended(game, first).kind if first else "",
        outcome=results.outcome(visit, game),
        difficulty=difficulty_of(game) if game.attempt.status.is_over else "",
        daily=results.about_daily(visit, game),
        table=results.table(visit, game),
        is_round=is_round,
        is_ordinary=mode_of(game).is_ordinary,
        puzzle=puzzle,
        proof=telling(puzzle.proof) if puzzle and puzzle.proof else None,
        can_challenge=challenges.can_issue(visit, game),
        rival=challenges.answered_by(visit, game),
        next_size=choosing.next_size(game.attempt.position.size),
        next_deal=choosing.next_deal(visit, game, chosen_deal()),
    )

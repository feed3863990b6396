"""All that templates know of a game. It holds the view, and nothing of the layout."""

from datetime import date
from typing import NamedTuple

from webapp.engine import Size, Status, View
from webapp.engine.attempt import Attempt, Ending
from webapp.engine.turns import Command
from webapp.play import games, results
from webapp.play.access import Access, access_to
from webapp.play.dealing import difficulty_of
from webapp.play.standing import Standing, costly_commands, standing
from webapp.play.visit import Visit
from webapp.storage.records import Deal, StoredGame
from webapp.web.http.settings import chosen_deal
from webapp.web.text.announcements import headline

from .addresses import game_url

_TOOLS = (Command.PAUSE, Command.RESUME, Command.HINT, Command.CHANCES, Command.UNDO)


class Scene(NamedTuple):
    """What any move may change. `url` is empty until the game is stored."""

    id: str
    url: str
    turn: int
    status: Status
    view: View
    cleared: float
    time_ms: int
    last_cell: int | None
    is_own: bool
    allowed: list[Command]
    shows_chances: bool

    @property
    def takes_moves(self) -> bool:
        return self.is_own and self.status in (Status.READY, Status.PLAYING)


class Panels(NamedTuple):
    """What changes only with the game's phase, and may cost queries."""

    headline: str
    day: date | None
    deal: Deal
    standing: Standing
    costly: list[Command]
    access: Access
    first_ending: Ending | None
    outcome: results.Outcome | None
    difficulty: str
    daily: results.Daily | None
    table: results.Table | None
    next_size: Size
    next_deal: Deal


def scene_of(visit: Visit, game: StoredGame) -> Scene:
    attempt, is_own = game.attempt, game.player == visit.player
    return Scene(
        game.id,
        game_url(game.id) if attempt.turn else "",
        attempt.turn,
        attempt.status,
        attempt.position.view(),
        attempt.cleared,
        attempt.time_ms(visit.now),
        attempt.last_cell,
        is_own,
        [tool for tool in _TOOLS if _answers(attempt, tool)] if is_own else [],
        attempt.shows_chances,
    )


def _answers(attempt: Attempt, tool: Command) -> bool:
    """Before the first click, Hint says why it has none."""
    return attempt.allows(tool) or (tool is Command.HINT and attempt.status is Status.READY)


def panels_of(visit: Visit, game: StoredGame) -> Panels:
    access = access_to(visit, game)
    return Panels(
        headline(game.attempt, is_own=access.is_own),
        game.day,
        game.deal,
        standing(game, visit.now),
        costly_commands(game, visit.now),
        access,
        game.attempt.first_ending,
        results.outcome(visit, game),
        difficulty_of(game) if game.attempt.status.is_over else "",
        results.about_daily(visit, game),
        results.table(visit, game),
        games.next_size(game.attempt.position.size),
        games.next_deal(visit, game, chosen_deal()),
    )

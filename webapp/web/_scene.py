"""All that templates know of a game. It holds the view, and hands out nothing of the layout."""

from typing import NamedTuple

from flask import url_for

from webapp.engine import LEVELS, Size, Status
from webapp.engine._standing import Origin, Result, daily_streak
from webapp.storage._players import load_name
from webapp.storage._results import Entry, board_table, daily_entries
from webapp.storage._stored_game import StoredGame

from . import _boards
from ._preferences import preference
from ._session import database, now_ms, player, today
from ._wording import headline

_TABLE_ROWS = 25


class Table(NamedTuple):
    entries: list[Entry]
    viewer: str
    viewer_name: str
    streak: int | None


def game_url(game: StoredGame) -> str:
    return url_for("play.game", game_id=game.id)


def new_url(size: Size, no_guess: bool) -> str:
    width, height, mines = size.width, size.height, size.mines
    return url_for("play.new", width=width, height=height, mines=mines, no_guess=+no_guess or None)


def playable(size: Size) -> Size:
    """A given board may have no mine or no safe cell; a fresh one of its size needs both."""
    return Size(size.width, size.height, min(max(size.mines, 1), size.area - 1))


class Scene:
    levels = LEVELS
    new_url = staticmethod(new_url)

    def __init__(self, game: StoredGame, action: str = "") -> None:
        """Until the game is stored, moves go to `action`, by default the page's own address."""
        self._game = game
        attempt = self._attempt = game.attempt
        self.id, self.day, self.turns = game.id, game.day, attempt.turns
        self.status, self.kind, self.shows_odds = attempt.status, attempt.kind, attempt.shows_odds
        self.first_ending = attempt.first_ending
        self.view = attempt.game.view()
        self.size = self.view.size
        self.is_own = _boards.is_own(game)
        self.url = game_url(game) if attempt.turns else ""
        self.action = self.url or action
        self.now = now_ms()
        self.time_ms = attempt.time_ms(self.now)

    @property
    def takes_moves(self) -> bool:
        return self.is_own and self.status in (Status.READY, Status.PLAYING)

    @property
    def is_rated(self) -> bool:
        return self._attempt.is_rated

    @property
    def is_public(self) -> bool:
        return self._attempt.is_public

    @property
    def is_todays_daily(self) -> bool:
        return _boards.is_todays_daily(self._game)

    @property
    def next_size(self) -> Size:
        return playable(self.size)

    @property
    def next_no_guess(self) -> bool:
        if self.is_own and self._attempt.origin is Origin.RANDOM:
            return self._game.no_guess
        return preference("no_guess") == "on"

    @property
    def is_no_guess(self) -> bool:
        return self._game.no_guess

    @property
    def headline(self) -> str:
        return headline(self.view, self.status, self._attempt.lost_by_chord)

    @property
    def result(self) -> Result | None:
        return self._attempt.result() if self.status.is_over else None

    @property
    def table(self) -> Table | None:
        """None while it could tell of a random board's mines, or would list only this game."""
        attempt = self._attempt
        layout = attempt.game.layout
        is_challenge = attempt.shared or attempt.origin is not Origin.RANDOM
        if layout is None or not (is_challenge or self.first_ending):
            return None
        entries = board_table(database(), layout, player(), _TABLE_ROWS)
        if not is_challenge and len(entries) < 2:
            return None
        streak = None
        if self.day:
            days = daily_entries(database(), player())
            outcomes = [(e.day, e.result.won) for e in days if e.day and e.result.is_in_table]
            streak = daily_streak(outcomes, today())
        return Table(entries, player(), load_name(database(), player()), streak)

"""The questions that every mode answers, each with the most cautious answer.

A mode that answers none of them takes only moves, from its player alone. It goes by the server's
clock, shows nothing to anyone else, and counts for nothing.
"""

from collections.abc import Callable
from datetime import date
from enum import Flag, auto
from typing import ClassVar, NamedTuple

from webapp.engine import Layout, Move
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command
from webapp.play.clicks import Batch, Click
from webapp.play.refusals import GameGone, NotOwner
from webapp.play.visit import Visit
from webapp.solver.adviser import hint_facts
from webapp.solver.facts import Facts
from webapp.storage.records import StoredGame


class Counts(Flag):
    NOWHERE = 0
    PLAYED = auto()  # It enters the win rate. Unless it counts as a win, it ends the streak.
    WIN = auto()
    RECORD = auto()
    TABLE = auto()


class Scoring(NamedTuple):
    """The `kind` of game that it now is, and what it `counts` for as of its first ending.

    A kind is a mode, an origin, or what has become of the game: "shared", "late" or "assisted".
    """

    kind: str
    counts: Counts


STEPS_AHEAD = 3  # enough to last an expert for a round trip of 200 ms

# Whether to apply a click to the attempt as it then stands. It may raise a `Refusal`.
ClickFilter = Callable[[Attempt, Click], bool]
# It is called in a worker with a view, `seconds` and the cell to look `near`.
HintFinder = Callable[..., Facts]


class Mode:
    name: ClassVar[str]  # as it is stored
    # Whether `/`, the board's link and the list of unfinished games lead back into such a game.
    is_resumable = False

    # Which inputs are admitted, and from whom

    def require_mover(self, visit: Visit, game: StoredGame, batch: Batch) -> None:
        """Raise a `Refusal` unless the visitor may send this game inputs."""
        if not visit.owns(game):
            raise NotOwner

    def takes_moves(self, game: StoredGame) -> bool:
        return not (game.attempt.status.is_over or game.attempt.hides_board)

    def click_filter(self, visit: Visit, game: StoredGame, batch: Batch) -> ClickFilter:
        return lambda _attempt, click: isinstance(click.input, Move)

    def after_turn(self, game: StoredGame, before: Attempt, batch: Batch) -> StoredGame:
        """The game with whatever the mode keeps of the turn that has just been made."""
        return game

    def hint_finder(self, game: StoredGame) -> HintFinder:
        return hint_facts

    # Whose clock counts

    # Whether the player's own time goes by their page's clock. Table time is always the server's.
    trusts_browser_clock = False

    # Who may see the mines, and when

    paints_marks = False  # whether the player's page shows a flag before the server has it

    # Whether the player's page has all the mines and numbers, and so can play without the server.
    page_holds_board = False

    def steps_ahead(self, game: StoredGame) -> int:
        """How many steps of proved safe cells the player's page is sent, with their numbers."""
        return 0

    is_private = True  # nobody else may see the game, and no other game may be made of its board

    def require_viewer(self, visit: Visit, game: StoredGame) -> None:
        """Raise a `Refusal` unless the visitor may look at this game."""
        if self.is_private and not visit.owns(game):
            raise GameGone

    def withholds_replay(self, visit: Visit, game: StoredGame) -> bool:
        """Whether its mines stay secret even if the game has ended."""
        return True

    def withholds_board(self, visit: Visit, game: StoredGame) -> bool:
        """Whether its board may leave neither as a link nor as a file, even with a replay."""
        return True

    def link_holds(self, game: StoredGame, *, is_embargoed: bool) -> Layout | date | None:
        """Say what a link to the game's board may hold: its mines, a day, or for now nothing."""
        return None if is_embargoed else game.attempt.board

    # What it counts for

    def scoring(self, game: StoredGame, decided_at: int) -> Scoring:
        """What the game counts for if it ends at that time, without help."""
        return Scoring(self.name, Counts.NOWHERE)

    def has_board_table(self, game: StoredGame) -> bool:
        """Whether the game's page shows its board's table, and any challenge that it answers."""
        return False

    # Whether everyone is given this one board, and ranked on it. Its card then shows that rank, and
    # leads to a retry or a challenge sooner than to a new board.
    has_common_board = False

    enters_best_times = False  # Whether a win that can set a record also enters Best times.
    # Whether a result that is too quick for a human is left off its table.
    hides_inhuman_results = False

    # What happens at its end

    def ending(self, game: StoredGame, now: int, *, is_unproved: bool) -> Command | None:
        """The command that ends the game now, after a batch whose last click may be unproved."""
        return None

    stores_result = False
    shows_result = False
    # Whether mistakes found by this game's review are added to the player's drills.
    keeps_mistakes = False

    def after_save(self, visit: Visit, game: StoredGame) -> None:
        """Store whatever else follows from the game's latest turns."""


class PublicMode(Mode):
    """A mode whose games enter their player's history, and can be watched, replayed and shared."""

    is_private = False
    paints_marks = True
    stores_result = True
    shows_result = True
    keeps_mistakes = True

    def click_filter(self, visit: Visit, game: StoredGame, batch: Batch) -> ClickFilter:
        """Admit every input. The attempt's rules say which commands do anything."""
        return lambda _attempt, _click: True

    def withholds_replay(self, visit: Visit, game: StoredGame) -> bool:
        return False

    def withholds_board(self, visit: Visit, game: StoredGame) -> bool:
        return False

"""The questions that every mode answers, each with the most cautious answer."""

from collections.abc import Callable
from typing import ClassVar

from webapp.engine import Status
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command
from webapp.play.clicks import Batch, Click
from webapp.play.refusals import NotOwner
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame

from .scoring import Counts, Scoring

# Whether to apply a click to the attempt as it then stands. It may raise a `Refusal`.
ClickFilter = Callable[[Attempt, Click], bool]


class Mode:
    name: ClassVar[str]  # as it is stored
    # An ordinary game has its board's table, is resumed by its link, and is listed if unfinished.
    is_ordinary = False

    # Which inputs are admitted, and from whom

    def require_mover(self, visit: Visit, game: StoredGame, batch: Batch) -> None:
        """Raise a `Refusal` unless the visitor may send this game inputs."""
        if not visit.owns(game):
            raise NotOwner

    def takes_moves(self, game: StoredGame) -> bool:
        return game.attempt.status in (Status.READY, Status.PLAYING)

    def click_filter(self, visit: Visit, game: StoredGame, batch: Batch) -> ClickFilter:
        return lambda _attempt, _click: True

    def after_turn(self, game: StoredGame, before: Attempt, batch: Batch) -> StoredGame:
        """The game with whatever the mode keeps of the turn that has just been made."""
        return game

    nudges_first = False  # a first hint says only where to look

    # Whose clock counts

    trusts_browser_clock = True  # beside the server's, which always counts

    # Who may see the mines, and when

    paints_marks = True  # the player's page shows a flag before the server has it

    def steps_ahead(self, game: StoredGame) -> int:
        """How many steps of proved safe cells the player's page is sent, with their numbers."""
        return 0

    def require_viewer(self, visit: Visit, game: StoredGame) -> None:
        """Raise a `Refusal` unless the visitor may look at this game."""

    def withholds_replay(self, visit: Visit, game: StoredGame) -> bool:
        """Whether its mines stay secret even if the game has ended."""
        return False

    def withholds_board(self, visit: Visit, game: StoredGame) -> bool:
        """Whether its board may leave neither as a link nor as a file, even with a replay."""
        return False

    # What it counts for

    def scoring(self, game: StoredGame, decided_at: int) -> Scoring:
        """What the game counts for if it ends at that time, without help."""
        return Scoring(self.name, Counts.NOWHERE)

    # What happens at its end

    def ending(self, game: StoredGame, *, is_unproved: bool) -> Command | None:
        """The command that ends the game now, after a batch whose last click may be unproved."""
        return None

    stores_result = True
    shows_result = True
    keeps_mistakes = True  # that its review finds, for its player to practise

    def after_save(self, visit: Visit, game: StoredGame) -> None:
        """Store whatever else follows from the game's latest turns."""

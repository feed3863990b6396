"""Mine chances, hints, no-guess boards and auto-play. A flag counts as a covered cell."""

from ._autoplay import autoplay, choose_cells
from .advice import Advice, hint, review_loss
from .counting.analysis import Analysis, analyse
from .counting.position import ImpossiblePositionError
from .facts import AdviceKind
from .generating.generate import NoBoardError, generate
from .generating.sweeper import Difficulty
from .strict import TooHardError, play_strictly

__all__ = [
    "Advice",
    "AdviceKind",
    "Analysis",
    "Difficulty",
    "ImpossiblePositionError",
    "NoBoardError",
    "TooHardError",
    "analyse",
    "autoplay",
    "choose_cells",
    "generate",
    "hint",
    "play_strictly",
    "review_loss",
]

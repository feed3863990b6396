"""Probabilities, hints, no-guess boards and auto-play. Flags are never trusted."""

from ._analysis import Analysis, analyse
from ._autoplay import autoplay, choose_cells
from ._generate import NoBoardError, generate
from ._position import ImpossiblePositionError
from ._sweeper import Difficulty
from .advice import Advice, hint, review_loss
from .facts import AdviceKind

__all__ = [
    "Advice",
    "AdviceKind",
    "Analysis",
    "Difficulty",
    "ImpossiblePositionError",
    "NoBoardError",
    "analyse",
    "autoplay",
    "choose_cells",
    "generate",
    "hint",
    "review_loss",
]

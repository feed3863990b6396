"""The review of a whole game, and its stored form."""

from ._review import ModeOutcome, Moment, Review, Verdict, review

__all__ = ["ModeOutcome", "Moment", "Review", "Verdict", "review"]

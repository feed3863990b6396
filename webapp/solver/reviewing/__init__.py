"""The review of a whole game, and its stored form."""

from ._review import Moment, Review, Verdict, review

__all__ = ["Moment", "Review", "Verdict", "review"]

from .reviewing import Moment, Review, Verdict, review

__all__ = ["Moment", "Review", "Verdict", "review"]

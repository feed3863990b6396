"""Lessons and drills: small positions with a goal, and why an unproved move is stopped."""

from webapp.solver.facts import Pattern
from webapp.solver.teaching import objection

from ._drills import drill
from ._exercise import Exercise, setup_for
from ._lesson import Goal, Lesson
from ._lessons import GROUPS, LESSONS
from ._remedies import lesson_against

__all__ = [
    "GROUPS",
    "LESSONS",
    "Exercise",
    "Goal",
    "Lesson",
    "Pattern",
    "drill",
    "lesson_against",
    "objection",
    "setup_for",
]

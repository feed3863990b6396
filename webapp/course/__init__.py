"""Lessons and drills: small positions with a goal, and why an unproved move is stopped."""

from webapp.solver.facts import Pattern
from webapp.solver.teaching import objection

from ._drills import drill
from ._exercise import Exercise
from ._lesson import Goal, Lesson
from ._lessons import LESSONS

__all__ = ["LESSONS", "Exercise", "Goal", "Lesson", "Pattern", "drill", "objection"]

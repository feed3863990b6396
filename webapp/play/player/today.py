"""What a player might do next, and whether they are new to the game."""

from datetime import date
from typing import NamedTuple

from webapp.course import LESSONS
from webapp.play.game import daily, duels, practice
from webapp.play.visit import Visit
from webapp.storage import keys, results

_WINS_WORTH_KEEPING = 3


class Today(NamedTuple):
    """The day's board with the player's streak, and their next `lesson`, if any is left."""

    day: date
    is_played: bool
    streak: int
    lesson: str | None
    duel_rating: int | None


def today(visit: Visit) -> Today:
    finished = practice.finished_lessons(visit)
    lesson = next((slug for slug in LESSONS if slug not in finished), None)
    is_played, duel = daily.is_spent(visit, visit.today), duels.latest(visit)
    rating = duels.rating_after(duel, visit.now).shown if duel else None
    return Today(visit.today, is_played, daily.streak(visit), lesson, rating)


def has_won(visit: Visit) -> bool:
    return bool(results.history(visit.database, visit.player, 1, won=True))


def needs_a_way_back(visit: Visit) -> bool:
    """Whether the player has results worth keeping, but no recovery link."""
    wins = results.history(visit.database, visit.player, _WINS_WORTH_KEEPING, won=True)
    has_much = len(wins) == _WINS_WORTH_KEEPING or daily.streak(visit) > 1
    return has_much and not keys.has_recovery_key(visit.database, visit.player)

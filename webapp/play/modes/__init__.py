"""The modes of game. Each is one class, and the only place that answers for its games."""

from webapp.storage.records import StoredGame

from .base import Mode
from .coop import Coop
from .daily import Daily
from .duel import Duel
from .practice import Practice
from .puzzle import Puzzle
from .race import Race
from .solo import Offline, Solo, Upload

MODES = {
    mode.name: mode() for mode in (Solo, Offline, Daily, Race, Coop, Duel, Practice, Puzzle, Upload)
}


def mode_of(game: StoredGame) -> Mode:
    return MODES[game.mode]

"""The boards that a browser keeps for play with no signal, and the games that come back on them.

Nothing is stored or signed when a board is dealt. A game brings its board along, so it can be
delivered at any time, and to any later release.
"""

from functools import partial
from random import Random

from webapp.engine import LEVELS, Game, Layout
from webapp.engine.attempt import Attempt
from webapp.play.modes.solo import Offline
from webapp.play.visit import SOLVER_SECONDS, Visit
from webapp.solver import generate
from webapp.storage.records import Deal, StoredGame

# A stock is renewed once a quarter of a level is gone. The rest lasts an hour, at 30, 80 and 200
# seconds a game.
_STOCK = dict(zip(LEVELS.values(), (160, 60, 24), strict=True))


def deal_stock(visit: Visit) -> list[list[Layout]]:
    """Lay the no-guess boards of each level."""
    return visit.work(partial(_lay_stock, visit.chance.fresh("offline")), is_long=True)


def _lay_stock(rng: Random) -> list[list[Layout]]:
    lay = partial(generate, rng=rng, no_guess=True, seconds=SOLVER_SECONDS)
    return [[lay(size) for _ in range(count)] for size, count in _STOCK.items()]


def new_game(visit: Visit, position: Game) -> StoredGame:
    """Make an offline game. Its page chooses its id."""
    return StoredGame("", visit.player, Offline.name, Attempt(position), deal=Deal(no_guess=True))

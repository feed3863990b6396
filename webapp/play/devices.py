"""One player on several devices. A key is shown once, and only its hash is stored."""

import secrets
from collections.abc import Iterable
from hashlib import sha256

from webapp.storage import devices
from webapp.storage.records import StoredGame, Tally

from .limits import Rate
from .refusals import KeySpent
from .standing import Counts, standing, tallied
from .visit import Visit

LINK_MINUTES = 10


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def new_key(visit: Visit, *, for_recovery: bool) -> str:
    """It ends the last of its kind. One for recovery lasts; the other works once, and not long."""
    visit.spend(Rate.NEW_GAMES)
    key = secrets.token_hex(20)
    expires_at = None if for_recovery else visit.now + LINK_MINUTES * 60_000
    devices.save_key(visit.database, _digest(key), visit.player, expires_at)
    return key


def has_recovery_key(visit: Visit) -> bool:
    return devices.has_recovery_key(visit.database, visit.player)


def owner(visit: Visit, key: str) -> str:
    player = devices.owner_of_key(visit.database, _digest(key), visit.now)
    if player is None:
        raise KeySpent
    return player


def become_owner(visit: Visit, key: str) -> str:
    """The player that the visitor now is, with the visitor's games merged in."""
    visit.spend(Rate.NEW_GAMES)
    player = devices.redeem_key(visit.database, _digest(key), visit.now, visit.player, _recount)
    if player is None:
        raise KeySpent
    return player


def _recount(ended: Iterable[StoredGame]) -> Tally:
    tally = Tally()
    for game in ended:
        ending = game.attempt.first_ending
        if ending and Counts.PLAYED in (counts := standing(game, ending.ended_at).counts):
            tally = tallied(ending, counts, tally)
    return tally

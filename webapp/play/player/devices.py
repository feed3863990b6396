"""One player on several devices. A key is shown once, and only its hash is stored."""

import secrets
from hashlib import sha256

from webapp.play.game.scores import recount
from webapp.play.limits import Rate
from webapp.play.refusals import KeySpent
from webapp.play.visit import Visit
from webapp.storage import keys, merging
from webapp.storage.database import Database
from webapp.storage.players import load_name

LINK_MINUTES = 10


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def new_key(visit: Visit, *, for_recovery: bool) -> str:
    """Make a key, which replaces the last of its kind. Only a recovery key never expires."""
    visit.spend(Rate.NEW_GAMES)
    key = secrets.token_hex(20)
    expires_at = None if for_recovery else visit.now + LINK_MINUTES * 60_000
    keys.save_key(visit.database, _digest(key), visit.player, expires_at)
    return key


def has_recovery_key(visit: Visit) -> bool:
    return keys.has_recovery_key(visit.database, visit.player)


def owner(visit: Visit, key: str) -> tuple[str, str]:
    """The id and the name of the player whom a key leads to."""
    player = keys.owner_of_key(visit.database, _digest(key), visit.now)
    if player is None:
        raise KeySpent
    return player, load_name(visit.database, player)


def become_owner(visit: Visit, key: str) -> str:
    """Merge the visitor into the key's owner, and return that player's id."""
    visit.spend(Rate.NEW_GAMES)
    player = keys.redeem_key(visit.database, _digest(key), visit.now, visit.player, recount)
    if player is None:
        raise KeySpent
    return player


def finish_merges(database: Database) -> None:
    merging.merge_leftovers(database, recount)

"""A player's name, and deleting all that is theirs."""

from webapp.engine import Layout
from webapp.play.limits import Rate
from webapp.play.refusals import NameBlocked, NameIsListed
from webapp.play.visit import Visit
from webapp.storage import players
from webapp.storage.database import Database
from webapp.storage.results import show_name_on

from .names import name_key, valid_name


def name_of(visit: Visit) -> str:
    return players.load_name(visit.database, visit.player)


def blocks_of(database: Database, name: str) -> list[str]:
    """The blocked names that are the same as this one, by this release's `name_key`."""
    return [each for each in players.load_blocks(database) if name_key(each) == name_key(name)]


def checked_name(visit: Visit, typed: str, *, is_needed: bool = True) -> str:
    """Return the name as it is stored, or refuse it. Each call counts against a rate limit."""
    name = valid_name(typed, is_needed=is_needed)
    visit.spend(Rate.NEW_GAMES)
    if name and blocks_of(visit.database, name):
        raise NameBlocked
    return name


def rename(visit: Visit, typed: str, shown_on: Layout | None = None) -> str:
    """Store the player's own name, and perhaps show it on a board's table. Empty removes it."""
    name = checked_name(visit, typed, is_needed=False)
    if not name and players.is_listed(visit.database, visit.player):
        raise NameIsListed
    players.save_name(visit.database, visit.player, name)
    if name and shown_on:
        show_name_on(visit.database, visit.player, shown_on)
    return name


def forget(visit: Visit) -> None:
    players.forget_player(visit.database, visit.player)

"""A player's name, statistics and data."""

import unicodedata
from collections.abc import Iterator

from webapp.engine import LEVELS
from webapp.storage import players, results
from webapp.storage.records import ANY_BOARD, Deal, Entry, Level, Tally

from .dealing import DIFFICULTIES
from .limits import Rate
from .refusals import NameHasControls, NameTooLong
from .visit import Visit

MAX_NAME_LENGTH = 30

_PAGE_ROWS = 20
# Zero-width joiners are left out: Persian, Indic scripts and emoji need them.
_CONTROL_CLASSES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def tidy_name(name: str) -> str:
    """One spelling for names that look the same, so that a host can type the one they see."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_of(visit: Visit) -> str:
    return players.load_name(visit.database, visit.player)


def rename(visit: Visit, typed: str) -> str:
    name = tidy_name(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise NameTooLong(len(name), MAX_NAME_LENGTH)
    if any(
        unicodedata.category(letter) == "Cc"
        or unicodedata.bidirectional(letter) in _CONTROL_CLASSES
        for letter in name
    ):
        raise NameHasControls
    visit.spend(Rate.NEW_GAMES)
    players.save_name(visit.database, visit.player, name)
    return name


def forget(visit: Visit) -> None:
    players.forget_player(visit.database, visit.player)


def tallies(visit: Visit) -> dict[Level, Tally]:
    """Of the levels that have been played, the standard ones first."""
    stored = results.load_tallies(visit.database, visit.player)
    deals = [ANY_BOARD, *(Deal(True, difficulty) for difficulty in ("", *DIFFICULTIES))]
    standard = (Level(str(size), deal) for size in LEVELS.values() for deal in deals)
    return {level: stored[level] for level in standard if level in stored} | stored


def history_page(
    visit: Visit, before: int = 0, level: Level | None = None, won: bool | None = None
) -> tuple[list[Entry], bool]:
    """Results below that number, newest first, and whether there are older ones."""
    database, player = visit.database, visit.player
    entries = results.history(database, player, _PAGE_ROWS + 1, before, level=level, won=won)
    return entries[:_PAGE_ROWS], len(entries) > _PAGE_ROWS


def whole_history(visit: Visit) -> Iterator[list[Entry]]:
    before = None
    while entries := results.history(visit.database, visit.player, 500, before):
        yield entries
        before = entries[-1].number

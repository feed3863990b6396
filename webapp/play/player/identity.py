"""A player's name, and deleting all that is theirs."""

import unicodedata

from webapp.play.limits import Rate
from webapp.play.refusals import NameBlank, NameBlocked, NameHasControls, NameTooLong
from webapp.play.visit import Visit
from webapp.storage import players

MAX_NAME_LENGTH = 30

# Zero-width joiners are left out: Persian, Indic scripts and emoji need them.
_CONTROL_CLASSES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
_UNSEEN_MARKS = ("VARIATION SELECTOR", "COMBINING GRAPHEME", "MONGOLIAN FREE")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def tidy_name(name: str) -> str:
    """One spelling for names that look the same, so that a host can type the one they see."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def _can_be_seen(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LNPS" and letter not in _BLANK_LETTERS


def name_of(visit: Visit) -> str:
    return players.load_name(visit.database, visit.player)


def name_key(name: str) -> str:
    """What is left of a name without case, spacing, width and signs that cannot be seen."""
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name).casefold())
    seen = "".join(sign for sign in plain if _can_be_seen(sign) or _is_accent(sign))
    return unicodedata.normalize("NFC", seen)


def _is_accent(sign: str) -> bool:
    is_mark = unicodedata.category(sign).startswith("M")
    return is_mark and not unicodedata.name(sign).startswith(_UNSEEN_MARKS)


def checked_name(visit: Visit, typed: str, *, is_needed: bool = True) -> str:
    """The name as it is stored, or a refusal. Each costs a little of the visitor's allowance."""
    name = tidy_name(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise NameTooLong(len(name), MAX_NAME_LENGTH)
    if any(
        unicodedata.category(letter) == "Cc"
        or unicodedata.bidirectional(letter) in _CONTROL_CLASSES
        for letter in name
    ):
        raise NameHasControls
    if (typed.strip() or is_needed) and not any(map(_can_be_seen, name)):
        raise NameBlank
    visit.spend(Rate.NEW_GAMES)
    if name and players.is_blocked(visit.database, name_key(name)):
        raise NameBlocked
    return name


def rename(visit: Visit, typed: str) -> str:
    """Check and store the player's own name. An empty one removes the old."""
    name = checked_name(visit, typed, is_needed=False)
    players.save_name(visit.database, visit.player, name)
    return name


def forget(visit: Visit) -> None:
    players.forget_player(visit.database, visit.player)

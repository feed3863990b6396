"""When two names are the same, and which names can be shown at all."""

import re
import unicodedata
from functools import lru_cache

from webapp.play.refusals import NameBlank, NameHasControls, NameOverloaded, NameTooLong

MAX_NAME_LENGTH = 30

_MOST_ACCENTS = 4  # on one letter, which is enough for Burmese and Tibetan
# Zero-width joiners are left out: Persian, Indic scripts and emoji need them.
_CONTROL_CLASSES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
# Unicode's default ignorable characters that are not format characters, and two blank symbols.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    "\U0001d159\U000e0000-\U000e0fff]"
)


def tidy_name(name: str) -> str:
    """The spelling in which a name is stored."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def as_seen(name: str) -> str:
    """A name without the characters that cannot be seen, which is how a host would type it.

    A character that Python does not know counts as visible, since it is most likely a new emoji.
    """
    seen = (sign for sign in _BLANK.sub("", name) if unicodedata.category(sign) != "Cf")
    return tidy_name("".join(seen))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What is left of a name without case, spacing, width and signs that cannot be seen."""
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name).casefold())
    return as_seen("".join(plain.split()))


def valid_name(typed: str, *, is_needed: bool) -> str:
    """The name as it is stored, or a `Refusal` that says what is wrong with it."""
    name = tidy_name(typed)
    if len(name) > MAX_NAME_LENGTH:
        raise NameTooLong(len(name), MAX_NAME_LENGTH)
    if any(
        unicodedata.category(letter) == "Cc"
        or unicodedata.bidirectional(letter) in _CONTROL_CLASSES
        for letter in name
    ):
        raise NameHasControls
    categories = [unicodedata.category(sign) for sign in as_seen(name)]
    if (typed.strip() or is_needed) and all(category[0] in "MZ" for category in categories):
        raise NameBlank
    # A mark that has a width of its own ("Mc") neither piles up nor begins a new letter.
    marks = "".join(category[0] for category in categories if category != "Mc")
    if "M" * (_MOST_ACCENTS + 1) in marks:
        raise NameOverloaded
    return name

"""The language in use, and the one way to word a count, a share, a chance or a list in it.

Sentences are whole, with named values. Outside `speaking`, the language is English.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations


class Catalogue(NullTranslations):
    """A language's sentences, with its `tag` for browsers and its `locale` for dates."""

    tag, locale, decimal_sign = "en", "en_GB", "."
    gap = " "  # between sentences


ENGLISH = Catalogue()
UNDER_1, OVER_99 = 0.5, 99.5  # what `rounded_percent` gives for a near certainty

_catalogue: ContextVar[Catalogue] = ContextVar("catalogue", default=ENGLISH)


def catalogue() -> Catalogue:
    return _catalogue.get()


@contextmanager
def speaking(language: Catalogue) -> Iterator[None]:
    token = _catalogue.set(language)
    try:
        yield
    finally:
        _catalogue.reset(token)


def gettext(message: str, /, **values: object) -> str:
    return catalogue().gettext(message) % values


def ngettext(singular: str, plural: str, num: int, /, **values: object) -> str:
    """The count is the value `num`, as in templates."""
    return catalogue().ngettext(singular, plural, num) % {"num": num, **values}


_ = gettext


def N_(message: str) -> str:
    """Marks a message for the catalogue, to be translated where it is used."""
    return message


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def joined(sentences: Iterable[str]) -> str:
    return catalogue().gap.join(sentences)


def decimal(value: float, digits: int = 2) -> str:
    return f"{value:.{digits}f}".replace(".", catalogue().decimal_sign)


def _half_up(value: float) -> int:
    return int(value + 0.5 + 1e-9)  # 100 * 0.285 is just short of 28.5


def percent(share: float) -> str:
    return _("%(number)s%%", number=_half_up(100 * share))


def rounded_percent(value: float) -> float:
    """A chance as it is shown. Only what is proved gives 0 or 100."""
    if 0 < value < 0.01:
        return UNDER_1
    return OVER_99 if 0.99 < value < 1 else _half_up(100 * value)


def chance(value: float, *, exact: bool = True) -> str:
    """One of "0%", "<1%", "25%", ">99%" and "100%", or "~25%" for an estimate."""
    number = rounded_percent(value)
    if number == UNDER_1:
        return _("<1%%")
    if number == OVER_99:
        return _(">99%%")
    if exact or value in (0, 1):
        return _("%(number)s%%", number=number)
    return _("~%(number)s%%", number=number)


def listed(items: Sequence[str]) -> str:
    """One item or more, as "a, b and c"."""
    *others, last = items
    if not others:
        return last
    return _("%(others)s and %(last)s", others=_(", ").join(others), last=last)

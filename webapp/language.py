"""The language in use, and the one way to word a count, a share or a list in it.

Sentences are whole, with named values. Outside `speaking`, the language is English.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

ENGLISH = NullTranslations()

_catalogue: ContextVar[NullTranslations] = ContextVar("catalogue", default=ENGLISH)


def catalogue() -> NullTranslations:
    return _catalogue.get()


@contextmanager
def speaking(language: NullTranslations) -> Iterator[None]:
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


def percent(share: float) -> str:
    return _("%(number)s%%", number=f"{100 * share:.0f}")


def listed(items: Sequence[str]) -> str:
    """One item or more, as "a, b and c"."""
    *others, last = items
    if not others:
        return last
    return _("%(others)s and %(last)s", others=_(", ").join(others), last=last)

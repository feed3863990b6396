"""The languages, each read from its .po file when it is first needed. So nothing is compiled."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol

from webapp.language import ENGLISH, Catalogue

FOLDER = Path(__file__).parents[2] / "translations"
# Each in its own words. Chinese is Simplified.
NAMES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "ru": "Русский",
    "ja": "日本語",
    "zh": "简体中文",
}
_TAGS = {"zh": "zh-Hans"}
_UNSPACED = ("ja", "zh")


class _Translated(GNUTranslations, Catalogue):
    pass


@cache
def catalogue_of(code: str) -> Catalogue:
    if code == "en":
        return ENGLISH
    compiled = BytesIO()
    with (FOLDER / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    catalogue = _Translated(BytesIO(compiled.getvalue()))
    catalogue.tag, catalogue.locale = _TAGS.get(code, code), code
    catalogue.decimal_sign = get_decimal_symbol(code)
    catalogue.gap = "" if code in _UNSPACED else " "
    return catalogue

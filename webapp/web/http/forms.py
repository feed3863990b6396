"""Reads numbers, sizes and switches from forms and queries."""

import re
from collections.abc import Iterator
from typing import Any
from unicodedata import normalize

from flask import Response, abort, render_template, request
from markupsafe import escape

from webapp.engine import Size
from webapp.language import _
from webapp.play.game.dealing import DIFFICULTIES
from webapp.storage.records import Deal

MAX_COUNT = 2**30

_NUMBER = re.compile("[-+]?[0-9]{1,15}")
_TYPED = "<typed>"  # no escaped text can hold this
_PIECE_CHARACTERS = 64 * 1024


def number_or_text(name: str) -> Any:
    """Return a field as a whole number if it is one, or else as text for the caller to refuse."""
    fields = request.form if name in request.form and name not in request.args else request.args
    text = normalize("NFKC", fields.get(name, "").strip()[:40])  # as for full-width digits
    return int(text) if _NUMBER.fullmatch(text) else text[:20]


def whole_number(name: str, least: int, most: int = MAX_COUNT, default: int | None = None) -> int:
    value = number_or_text(name)
    if value == "" and default is not None:
        return default
    if not isinstance(value, int) or not least <= value <= most:
        values = {"name": name, "least": least, "most": most}
        abort(400, _("“%(name)s” must be a whole number from %(least)s to %(most)s.", **values))
    return value


def requested_size() -> Size:
    return Size.custom(*map(number_or_text, ("width", "height", "mines")))


def is_on(name: str) -> bool:
    return request.values.get(name, "").lower() in ("1", "true", "on")


def requested_deal() -> Deal:
    difficulty = request.values.get("difficulty", "").strip().lower()
    if difficulty not in ("", *DIFFICULTIES):
        abort(
            400, _("The difficulty must be one of: %(choices)s.", choices=", ".join(DIFFICULTIES))
        )
    return Deal(is_on("no_guess") or bool(difficulty), difficulty, is_on("strict"))


def page_keeping(text: str, template: str, status: int = 200, **context: object) -> Response:
    """Render a page with `text` where its template writes `<typed>`.

    A long text is escaped and sent in pieces. Escaped at once, it could take many times its size.
    """
    head, _typed, tail = render_template(template, **context).partition(_TYPED)

    def pieces() -> Iterator[str]:
        yield head
        for first in range(0, len(text), _PIECE_CHARACTERS):
            yield escape(text[first : first + _PIECE_CHARACTERS])
        yield tail

    return Response(pieces() if len(text) > _PIECE_CHARACTERS else "".join(pieces()), status)

"""Which language a request is answered in: by `?lang=`, the setting, or the browser's wish."""

import re
from functools import lru_cache

from flask import Flask, Response, g, request
from werkzeug.http import parse_accept_header

from webapp.language import speaking
from webapp.web.text import languages

from .settings import choose, setting

_WORDLESS = ("static", "health.healthz", "preview.picture")  # or read by programs


def install(app: Flask) -> None:
    app.before_request(_begin_speaking)
    app.after_request(_remember)
    app.teardown_request(_stop_speaking)


def _known(tag: str) -> str | None:
    """A regional variant gets its language."""
    code = re.split("[-_]", tag.strip().lower())[0]
    return code if code in languages.NAMES else None


@lru_cache(maxsize=256)
def _preferred(header: str) -> str:
    wishes = (_known(tag) for tag, quality in parse_accept_header(header) if quality)
    return next(filter(None, wishes), "en")


def _begin_speaking() -> None:
    if request.endpoint in _WORDLESS:
        return
    is_asked = request.method == "GET" and b"lang=" in request.query_string
    g.asked_language = _known(request.args.get("lang", "")) if is_asked else None
    if (code := setting("lang")) == "auto":
        code = _preferred(request.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200])
    g.speaking = speaking(languages.catalogue_of(code))
    g.speaking.__enter__()


def _remember(response: Response) -> Response:
    if code := g.get("asked_language"):
        choose(response, "lang", code)
    return response


def _stop_speaking(_error: BaseException | None) -> None:
    if spoken := g.pop("speaking", None):
        spoken.__exit__(None, None, None)

"""Chooses a request's language: by `?lang=`, else the setting, else `Accept-Language`."""

import re
from functools import lru_cache

from flask import Flask, Response, g, request
from werkzeug.http import parse_accept_header

from webapp.language import speaking
from webapp.web.text import languages

from .settings import choose, setting

_UNTRANSLATED_ENDPOINTS = ("static", "health.healthz", "preview.picture")


def install(app: Flask) -> None:
    app.before_request(_set_language)
    app.after_request(_save_asked_language)
    app.teardown_request(_reset_language)


def _supported_language(tag: str) -> str | None:
    """Return the language of a tag such as `de-AT`, if we have it."""
    code = re.split("[-_]", tag.strip().lower())[0]
    return code if code in languages.NAMES else None


@lru_cache(maxsize=256)
def _browser_language(header: str) -> str:
    wishes = (_supported_language(tag) for tag, quality in parse_accept_header(header) if quality)
    return next(filter(None, wishes), "en")


def _set_language() -> None:
    if request.endpoint in _UNTRANSLATED_ENDPOINTS:
        return
    is_asked = request.method == "GET" and b"lang=" in request.query_string
    g.asked_language = _supported_language(request.args.get("lang", "")) if is_asked else None
    if (code := setting("lang")) == "auto":
        code = _browser_language(request.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200])
    g.speaking = speaking(languages.catalogue_of(code))
    g.speaking.__enter__()


def _save_asked_language(response: Response) -> Response:
    if code := g.get("asked_language"):
        choose(response, "lang", code)
    return response


def _reset_language(_error: BaseException | None) -> None:
    if spoken := g.pop("speaking", None):
        spoken.__exit__(None, None, None)

"""Who is asking. The signed cookie holds an id, the current game and preferences, never a board."""

import secrets
import time
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any

from flask import Flask, Request, abort, current_app, redirect, request, session, url_for
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature
from werkzeug import Response

from webapp.storage.database import Database

from .http.static import YEAR

_FIRST_COOKIE = "minesweeper"
_NOT_VISITS = ("static", "health.healthz", "sharing.preview")


class _Cookies(SecureCookieSessionInterface):
    def __init__(self, app: Flask) -> None:
        serializer = self.get_signing_serializer(app)
        assert serializer

        # Every move of a game brings the same cookie, and checking it took a tenth of a move.
        # The day is in the key so that a cookie still expires.
        @lru_cache(maxsize=2048)
        def verified(cookie: str, _day: date) -> Any:
            return serializer.loads(cookie, max_age=int(YEAR.total_seconds()))

        self._verified = verified

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        for name in (self.get_cookie_name(app), _FIRST_COOKIE):
            with suppress(BadSignature):
                return SecureCookieSession(self._verified(request.cookies.get(name, ""), today()))
        return SecureCookieSession()

    def should_set_cookie(self, app: Flask, session: SessionMixin) -> bool:
        # Only a page view begins a session. Another site's form posts without our cookie, and a
        # new one in the answer would cut the player off from their games.
        return session.modified and session.permanent

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def install(app: Flask) -> None:
    app.session_interface = _Cookies(app)
    app.config.update(
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=YEAR,
    )
    app.before_request(_admit)
    app.add_template_global(csrf_token)


def _admit() -> None:
    if request.method == "POST" and request.endpoint:
        token = request.form.get("csrf_token", "")
        if "csrf" not in session or not secrets.compare_digest(
            token.encode(), session["csrf"].encode()
        ):
            abort(400, "This page's session has ended, or cookies are blocked. Reload the page.")
    elif request.method == "GET" and request.endpoint not in _NOT_VISITS and not is_htmx():
        # Page views renew the cookie. Moves don't: a late answer would undo a newer preference.
        player()
        session.permanent = True


def csrf_token() -> str:
    """Every form sends this back. Another site cannot read it, so it cannot post in our name."""
    return _random_value("csrf")


def player() -> str:
    return _random_value("player")


def _random_value(name: str) -> str:
    return str(session.get(name) or session.setdefault(name, secrets.token_hex(16)))


def is_htmx() -> bool:
    return "HTTP_HX_REQUEST" in request.environ


def database() -> Database:
    opened: Database = current_app.extensions["database"]
    return opened


def now_ms() -> int:
    return int(time.time() * 1000)


def today() -> date:
    return datetime.fromtimestamp(now_ms() / 1000, UTC).date()


def back() -> Response:
    """Redirect to the page of ours that sent a form."""
    referrer = request.referrer or ""
    ours = referrer.startswith(request.host_url) and referrer.isprintable()
    return redirect(referrer if ours else url_for("play.home"), 303)

"""Who is asking. The signed cookie holds an id, the current game and preferences, never a board."""

import secrets
import time
from datetime import UTC, date, datetime, timedelta

from flask import Flask, current_app, redirect, request, session, url_for
from flask.sessions import SecureCookieSessionInterface
from sqlalchemy import Engine
from werkzeug import Response

YEAR = timedelta(days=366)

_NOT_VISITS = ("static", "health.healthz", "sharing.preview")


class _Cookies(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def install(app: Flask) -> None:
    app.session_interface = _Cookies()
    app.config.update(
        SESSION_COOKIE_NAME="minesweeper",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=YEAR,
        # Page views renew the cookie. Moves don't: a late answer would undo a newer preference.
        SESSION_REFRESH_EACH_REQUEST=False,
    )
    app.before_request(_renew)


def _renew() -> None:
    is_page = request.endpoint and request.endpoint not in _NOT_VISITS and not is_htmx()
    if request.method == "GET" and is_page:
        player()
        session.permanent = True


def player() -> str:
    return str(session.get("player") or session.setdefault("player", secrets.token_hex(16)))


def is_htmx() -> bool:
    return "HTTP_HX_REQUEST" in request.environ


def database() -> Engine:
    engine: Engine = current_app.extensions["database"]
    return engine


def now_ms() -> int:
    return int(time.time() * 1000)


def today() -> date:
    return datetime.fromtimestamp(now_ms() / 1000, UTC).date()


def back() -> Response:
    """Redirect to the page of ours that sent a form."""
    referrer = request.referrer or ""
    ours = referrer.startswith(request.host_url) and referrer.isprintable()
    return redirect(referrer if ours else url_for("play.home"), 303)

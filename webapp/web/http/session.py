"""The signed session cookie: a player's id, a CSRF token and the current game's id."""

import re
import secrets
import time
from contextlib import suppress
from functools import lru_cache, partial
from hashlib import sha256
from typing import Any

from flask import Flask, Request, abort, redirect, request, session, url_for
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature
from werkzeug import Response

from webapp.language import _
from webapp.storage.database import Database
from webapp.storage.server import stored_secret_key

from .static import YEAR

OLD_COOKIE = "minesweeper"  # an earlier release's name, which is still read
# These blueprints and endpoints set no cookie. The cookie of a slow answer could replace a newer
# one.
_NOT_PAGES = {None, "health", "preview", "installing", "offline.stock"}


class _SessionCookie(SecureCookieSessionInterface):
    """Flask's session cookie, which here also follows the request's scheme and prefix."""

    def __init__(self, app: Flask) -> None:
        serializer = self.get_signing_serializer(app)
        assert serializer
        # A player sends the same cookie with every move, and checking it is a tenth of a move.
        self._read = lru_cache(maxsize=1024)(partial(serializer.loads, return_timestamp=True))

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        for name in (self.get_cookie_name(app), OLD_COOKIE):
            with suppress(BadSignature):
                values, signed_at = self._read(request.cookies.get(name, ""))
                if time.time() - signed_at.timestamp() <= YEAR.total_seconds():
                    return SecureCookieSession(values)
        opened = SecureCookieSession()
        opened.new = True
        return opened

    def save_session(self, app: Flask, session: SessionMixin, response: Any) -> None:
        # Only a page view begins a session. Another site's form posts without our cookie, and a
        # new one in the answer would cut the player off from their games.
        if session.modified and session.permanent:
            super().save_session(app, session, response)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def install_key(app: Flask, database: Database, configured_key: str) -> None:
    own_key = stored_secret_key(database)
    # Cookies ignore ports, so servers on one host need names of their own.
    installation = sha256((own_key + configured_key).encode()).hexdigest()[:8]
    app.config.update(
        SECRET_KEY=configured_key or own_key,
        SESSION_COOKIE_NAME=f"{OLD_COOKIE}-{installation}",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=YEAR,
    )
    app.session_interface = _SessionCookie(app)


def require_csrf_token() -> None:
    """Refuse a post that comes from another site."""
    if request.method == "POST" and request.endpoint:
        token, expected = request.form.get("csrf_token", ""), session.get("csrf")
        if not expected or not secrets.compare_digest(token.encode(), expected.encode()):
            abort(400, _("This page's session has ended, or cookies are blocked. Reload the page."))


def is_page_view() -> bool:
    is_page = _NOT_PAGES.isdisjoint((request.blueprint, request.endpoint))
    return request.method == "GET" and is_page and not is_htmx()


def renew() -> None:
    """Begin the session if there is none, and make its cookie last another year."""
    if "player" not in session:
        session["newcomer"] = True
    player()
    csrf_token()
    session.permanent = True


def begin_anew() -> None:
    """Make this browser a new player. The old one's pages can no longer post."""
    session.clear()
    renew()


def csrf_token() -> str:
    """Return the token that every form sends back. Another site cannot read it."""
    return _random_value("csrf")


def player() -> str:
    """Return the id of the session's player."""
    return _random_value("player")


def _random_value(name: str) -> str:
    return str(session.get(name) or session.setdefault(name, secrets.token_hex(16)))


def tell_once(news: str) -> None:
    """Keep a message for the next page, which takes it with `session.pop("news")`."""
    session["news"] = news


def is_htmx() -> bool:
    return "HTTP_HX_REQUEST" in request.environ


def back(anchor: str = "") -> Response:
    """Redirect to the page of ours that sent a form."""
    # A language in the address would undo the one that has just been chosen.
    referrer = re.sub("(?<=[?&])lang=[^&]*&?", "", request.referrer or "").rstrip("?&")
    is_ours = referrer.startswith(request.host_url) and referrer.isprintable()
    return redirect(referrer + anchor if is_ours else url_for("game.home"), 303)

"""The app factory."""

from collections.abc import Mapping
from pathlib import Path

from flask import Flask, Response, request
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix

from .config import Config
from .game import addresses, offline, routes, sharing
from .http import (
    bodies,
    errors,
    hosts,
    language,
    session,
    settings,
    starting,
    static,
    visits,
    watching,
)
from .http.visits import Surroundings
from .pages import (
    best,
    devices,
    duel,
    gecko,
    health,
    help,
    importing,
    installing,
    learn,
    player,
    preview,
    puzzles,
    review,
    stats,
    together,
)
from .room import results as room_results
from .room import routes as room
from .text import templates

_PACKAGE = Path(__file__).parents[1]
# A wheel holds the templates inside the package; a checkout, beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
_PAGES = (
    *(best, devices, gecko, health, help, importing, installing, learn),
    *(duel, player, preview, puzzles, review, stats, together),
)
_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


# Every other page is a player's own, or may show players' names.
_FOR_SEARCH_ENGINES = (
    *("game.home", "help.page", "learn.page", "learn.lesson", "puzzles.page", "import.page"),
    *("gecko.page", "preview.picture", "static"),
)


def create_app(settings: Mapping[str, object] | None = None) -> Flask:
    """Make the WSGI app. `settings` override the `MINESWEEPER_*` variables, less that prefix."""
    return app_for(Config.load(settings), waits_for_database=True)


def app_for(
    config: Config, *, waits_for_database: bool, surroundings: Surroundings | None = None
) -> Flask:
    app = hosts.HostCheckingFlask(__name__, template_folder=_ROOT / "templates", static_folder=None)
    # A board's page is smaller this way than with the default, zstd.
    app.config.update(COMPRESS_ALGORITHM=["br", "gzip"], COMPRESS_MIN_SIZE=1000)
    app.extensions["surroundings"] = surroundings or Surroundings()
    bodies.install(app)
    templates.install(app)
    static.install(app, _ROOT / "static")
    visits.install(app, config)
    watching.install(app, config)
    app.add_template_global(session.csrf_token)
    settings.install(app)
    language.install(app)
    errors.install(app)
    addresses.install(app)
    for module in (routes, sharing, offline, room, room_results, *_PAGES):
        app.register_blueprint(module.blueprint)
    app.before_request(_before_request)
    Compress(app)
    app.after_request(_add_headers)
    wsgi = hosts.ignore_trailing_punctuation(app.wsgi_app)
    if hops := config.trusted_proxies:
        wsgi = ProxyFix(wsgi, x_for=hops, x_proto=1, x_host=1, x_prefix=1)
    if waits_for_database:
        wsgi = starting.start_when_possible(app, config, wsgi)
    else:
        starting.start(app, config)
    app.wsgi_app = wsgi  # type: ignore[assignment, method-assign]
    return app


def _before_request() -> None:
    hosts.require_valid_host(request)
    if request.endpoint in ("import.read", "gecko.solve", "sandbox.choose_board"):
        bodies.allow_upload(request)
    if request.blueprint == "sandbox":  # its callers are programs, which have no session
        return
    session.require_csrf_token()
    if session.is_page_view():
        session.renew()
        settings.copy_to_session()


def _add_headers(response: Response) -> Response:
    is_fragment = session.is_htmx()
    # Back must show the game as it is now.
    response.headers.setdefault("Cache-Control", "no-store")
    if not (is_fragment or request.endpoint in _FOR_SEARCH_ENGINES):
        response.headers["X-Robots-Tag"] = "noindex"
    if response.mimetype in ("text/css", "text/javascript") and request.endpoint == "static":
        response.headers["X-Content-Type-Options"] = "nosniff"
    elif not is_fragment:
        for name, value in _PAGE_HEADERS.items():
            response.headers.setdefault(name, value)
    return response

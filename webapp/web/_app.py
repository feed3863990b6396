from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, request
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp.storage.server import stored_secret_key
from webapp.workers import shared_pool

from . import (
    _errors,
    _gecko,
    _health,
    _help,
    _import,
    _limits,
    _play,
    _preferences,
    _replay,
    _session,
    _sharing,
    _stats,
    _wording,
)
from ._settings import Settings
from .http import bodies, hosts, static

_PACKAGE = Path(__file__).parents[1]
# A wheel holds the templates inside the package; a checkout, beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
_FEATURES = (
    _errors,
    _gecko,
    _health,
    _help,
    _import,
    _play,
    _preferences,
    _replay,
    _sharing,
    _stats,
)
_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(settings: Mapping[str, object] | None = None) -> Flask:
    """The WSGI app. `settings` override the `MINESWEEPER_*` variables, without that prefix."""
    config = Settings.load(settings)
    database = config.open_database()
    app = hosts.HostCheckingFlask(__name__, template_folder=_ROOT / "templates", static_folder=None)
    app.request_class = bodies.FrugalRequest
    own_key = stored_secret_key(database)
    app.config.update(
        SECRET_KEY=config.secret_key or own_key,
        SESSION_COOKIE_NAME=f"minesweeper-{sha256((own_key + config.secret_key).encode()).hexdigest()[:8]}",
        MAX_CONTENT_LENGTH=bodies.REQUEST_BYTES,
        COMPRESS_MIN_SIZE=1000,
    )
    static.install(app, _ROOT / "static")
    app.before_request(lambda: hosts.require_sound_host(request))
    app.extensions["workers"] = shared_pool(config.solver_processes)
    app.extensions["database"] = database
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(_wording.FILTERS)

    _limits.install(app, config)  # first, since the session's check reads the form
    _session.install(app)
    Compress(app)
    app.after_request(_add_headers)
    for feature in _FEATURES:
        app.register_blueprint(feature.blueprint)
    if hops := config.trusted_proxies:
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=hops, x_proto=1, x_host=1, x_prefix=1
        )
    return app


def _add_headers(response: Response) -> Response:
    # Back must show the game as it is now.
    response.headers.setdefault("Cache-Control", "no-store")
    if not _session.is_htmx():
        response.headers.update(_PAGE_HEADERS)
    return response

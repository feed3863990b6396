import mimetypes
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, request
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp.storage._database import stored_secret_key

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
    static = _ROOT / "static"
    app = Flask(
        __name__,
        template_folder=_ROOT / "templates",
        static_folder=static,
        static_url_path=f"/static/{_digest(static)}",
    )
    app.config.update(
        SECRET_KEY=config.secret_key or stored_secret_key(database),
        MAX_CONTENT_LENGTH=_limits.REQUEST_BYTES,
        SEND_FILE_MAX_AGE_DEFAULT=_session.YEAR,
        COMPRESS_MIN_SIZE=1000,
    )
    app.extensions["database"] = database
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(_wording.FILTERS)
    # Windows' registry may call scripts text/plain, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")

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


def _digest(folder: Path) -> str:
    """One version for all static files, so that relative imports are versioned too."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


def _add_headers(response: Response) -> Response:
    # Back must show the game as it is now.
    response.headers.setdefault("Cache-Control", "no-store")
    if not _session.is_htmx():
        response.headers.update(_PAGE_HEADERS)
    if request.endpoint == "static" and response.status_code == 200:
        response.cache_control.immutable = True
    return response

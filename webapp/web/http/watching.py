"""What the log tells a host about requests: a proxy that is not set up, and on demand each one."""

import logging
import time
from functools import cache

from flask import Flask, Response, g, request

from webapp.log import log
from webapp.web.config import Config

_PROXY_HEADERS = ("HTTP_X_FORWARDED_PROTO", "HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED")
_UNTRUSTED = "Set MINESWEEPER_TRUSTED_PROXIES=1, and let the proxy send X-Forwarded-Proto."
_SILENT = "Let the proxy send X-Forwarded-Proto."


def install(app: Flask, config: Config) -> None:
    @cache
    def warn_once() -> None:
        log.warning(
            "Requests come through a proxy, but links may be wrong and cookies not Secure. %s",
            _SILENT if config.trusted_proxies else _UNTRUSTED,
        )

    @app.before_request
    def notice_a_proxy() -> None:
        environ = request.environ
        is_unheeded = not config.trusted_proxies and any(map(environ.get, _PROXY_HEADERS))
        # A proxy that adds no header shows only in what the browser says of its page.
        is_hidden = environ.get("HTTP_ORIGIN", "").startswith("https:") and not request.is_secure
        if is_unheeded or is_hidden:
            warn_once()

    if config.log_requests:
        app.before_request(lambda: setattr(g, "began", time.perf_counter()))
        app.after_request(_log_request)


@cache
def _request_log() -> logging.Logger:
    own, handler = logging.getLogger("minesweeper.requests"), logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    own.addHandler(handler)
    own.setLevel(logging.INFO)
    own.propagate = False
    return own


def _log_request(response: Response) -> Response:
    # The route stands for the path, which may hold a room's code, a game's id or a board's mines.
    route, taken = request.url_rule or "(no such page)", time.perf_counter() - g.began
    _request_log().info(
        "%s %s %d %.0f ms", request.method, route, response.status_code, 1000 * taken
    )
    return response

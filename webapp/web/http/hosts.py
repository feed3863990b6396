"""Checks a request's host name, and drops the punctuation that a chat left on its address."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Request
from werkzeug.exceptions import BadHost
from werkzeug.routing import MapAdapter

from webapp.language import _

# Unlike Werkzeug, this takes the underscores of containers' names.
_HOST = re.compile(
    r"(?:(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?|\[[0-9a-f:.]{2,45}\])(?::[0-9]{1,5})?",
    re.ASCII | re.IGNORECASE,
)


class HostCheckingFlask(Flask):
    """Flask with `_HOST` in place of its own check of the host name."""

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None:
            return super().create_url_adapter(request)
        host = request.environ.get("HTTP_HOST") or request.host
        if not _HOST.fullmatch(host):
            # `require_valid_host` refuses it later. The error page needs a host for its links.
            host, request.environ["minesweeper.bad_host"] = "localhost", True
        request.host = host.lower().removesuffix(":443" if request.is_secure else ":80")
        return self.url_map.bind_to_environ(request.environ, request.host, subdomain="")


def require_valid_host(request: Request) -> None:
    if "minesweeper.bad_host" in request.environ:
        raise BadHost(_("The address has a host name that cannot be right."))


def ignore_trailing_punctuation(app: WSGIApplication) -> WSGIApplication:
    """Wrap `app` so that it never sees such punctuation. None of our addresses ends in any."""

    def strip(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        for part in ("PATH_INFO", "QUERY_STRING"):
            environ[part] = environ.get(part, "").rstrip(".,;:!)")
        return app(environ, start_response)

    return strip

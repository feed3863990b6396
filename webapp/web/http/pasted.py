"""Addresses as they come out of a chat."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def forgiving(app: WSGIApplication) -> WSGIApplication:
    """A sentence's punctuation often sticks to an address. None of ours ends in any."""

    def forgive(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        for part in ("PATH_INFO", "QUERY_STRING"):
            environ[part] = environ.get(part, "").rstrip(".,;:!)")
        return app(environ, start_response)

    return forgive

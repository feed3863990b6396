"""Accepts an address that was copied from a chat with the punctuation that followed it."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def ignore_trailing_punctuation(app: WSGIApplication) -> WSGIApplication:
    """Wrap `app` so that it never sees such punctuation. None of our addresses ends in any."""

    def strip(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        for part in ("PATH_INFO", "QUERY_STRING"):
            environ[part] = environ.get(part, "").rstrip(".,;:!)")
        return app(environ, start_response)

    return strip

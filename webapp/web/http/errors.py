"""Turns every failure into a page that names its cause. A script gets only that sentence."""

from flask import Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, default_exceptions

from webapp.language import N_, _
from webapp.play.refusals import Contended, NotYet, Refusal, Temporary
from webapp.storage.database import ConflictError, DatabaseAwayError, EncodingError
from webapp.web.text.refusals import outage, refused

from .session import is_htmx

_TITLES = {
    403: N_("Not yours to do"),
    404: N_("Nothing here"),
    413: N_("Too large"),
    429: N_("One moment"),
    503: N_("Back in a moment"),
}
_NOT_YET = N_("Not yet")
_OTHER_TITLE = N_("That did not work")
_OTHER_CAUSE = N_("The request could not be understood.")
# In place of Werkzeug's own sentences, which are not in the catalogue.
_CAUSES = {
    404: N_("No page has this address. If you followed a link, it may have been cut short."),
    405: N_("This address cannot be opened in that way."),
    500: N_("The server made a mistake. Your game is kept."),
}


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Refusal, _refusal)
    app.register_error_handler(ConflictError, lambda _error: _refusal(Contended()))
    app.register_error_handler(DatabaseAwayError, _database_is_away)
    app.register_error_handler(EncodingError, _cannot_be_stored)


def _http_error(error: HTTPException) -> Response:
    status, cause = error.code or 500, error.description or ""
    if isinstance(error, RequestEntityTooLarge):
        most = (request.max_content_length or 0) // 1024
        cause = _("The request is over the limit of %(most)s KB.", most=most)
    elif status in default_exceptions and cause == default_exceptions[status].description:
        cause = _(_CAUSES.get(status, _OTHER_CAUSE))
    return _answer(status, cause, dict(error.get_headers()))


def _refusal(refusal: Refusal) -> Response:
    headers = {"Retry-After": str(refusal.wait)} if isinstance(refusal, Temporary) else {}
    return _answer(*refused(refusal), headers, _NOT_YET if isinstance(refusal, NotYet) else "")


def _database_is_away(error: DatabaseAwayError) -> Response:
    cause = _("%(cause)s Your game is kept.", cause=outage(error))
    return _answer(503, cause, {"Retry-After": "1"})


def _cannot_be_stored(_error: EncodingError) -> Response:
    return _answer(400, _("This server’s database cannot store some of those letters."), {})


def _answer(status: int, cause: str, headers: dict[str, str], title: str = "") -> Response:
    if is_htmx():
        return Response(cause, status, headers, mimetype="text/plain")
    title = _(title or _TITLES.get(status, _OTHER_TITLE))
    return Response(render_template("pages/error.html", title=title, cause=cause), status, headers)

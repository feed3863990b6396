"""Every failure as a page that names its cause, or for htmx as that one sentence."""

from flask import Blueprint, Response, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, ServiceUnavailable

from webapp.storage.database import DatabaseAwayError

from ._health import cause_of
from ._session import is_htmx

blueprint = Blueprint("errors", __name__)

_TITLES = {
    400: "That did not work",
    403: "Not yours to do",
    404: "Nothing here",
    413: "Too large",
    429: "One moment",
    503: "Back in a moment",
}


@blueprint.app_errorhandler(HTTPException)
def explain(error: HTTPException) -> Response:
    cause = error.description
    if isinstance(error, RequestEntityTooLarge):
        cause = f"The request is over the limit of {(request.max_content_length or 0) // 1024} KB."
    elif error is request.routing_exception and error.code == 404:
        cause = "No page has this address. If you followed a link, it may have been cut short."
    response = Response(status=error.code, headers=error.get_headers())
    if is_htmx():
        response.mimetype, response.data = "text/plain", cause or ""
    else:
        title = _TITLES.get(response.status_code, error.name)
        response.data = render_template("error.html", title=title, cause=cause)
    return response


@blueprint.app_errorhandler(DatabaseAwayError)
def database_is_away(error: DatabaseAwayError) -> Response:
    return explain(ServiceUnavailable(f"{cause_of(error)} Your game is kept.", retry_after=1))

"""/healthz: can this server store a move?"""

from flask import Blueprint, Response, current_app
from sqlalchemy.exc import SQLAlchemyError

from webapp.storage._database import probe

from ._session import database, now_ms

blueprint = Blueprint("health", __name__)

_FULL_DISK_IS_REPORTED_MS = 5000
_FULL_DISK = "The server's disk is full, so nothing can be saved for now."


def note_failure(error: Exception) -> str:
    """The cause in words that are safe to show."""
    fault = getattr(error, "orig", None)
    codes = getattr(fault, "sqlite_errorname", None), getattr(fault, "sqlstate", None)
    if "SQLITE_FULL" in codes or "53100" in codes:
        current_app.extensions["disk_full_at"] = now_ms()
        return _FULL_DISK
    return "The server cannot reach its database for now."


@blueprint.get("/healthz")
def healthz() -> Response:
    cause = None
    try:
        probe(database())
    except SQLAlchemyError as error:
        cause = note_failure(error)
    # The probe may fit in a page that is free when a move does not.
    if now_ms() - current_app.extensions.get("disk_full_at", 0) < _FULL_DISK_IS_REPORTED_MS:
        cause = _FULL_DISK
    return Response(f"{cause or 'ok'}\n", 503 if cause else 200, mimetype="text/plain")

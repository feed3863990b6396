"""/healthz: can this server store a move?"""

from flask import Blueprint, Response

from webapp.storage.database import DatabaseAwayError, DiskFullError
from webapp.storage.server import probe

from ._session import database

blueprint = Blueprint("health", __name__)


def cause_of(error: DatabaseAwayError) -> str:
    if isinstance(error, DiskFullError):
        return "The server's disk is full, so nothing can be saved for now."
    return "The server cannot reach its database for now."


@blueprint.get("/healthz")
def healthz() -> Response:
    try:
        probe(database())
    except DatabaseAwayError as error:
        return Response(f"{cause_of(error)}\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")

"""/healthz: can this server store a move?"""

from flask import Blueprint, Response, current_app

from webapp.log import log
from webapp.storage.database import DatabaseAwayError
from webapp.storage.server import probe
from webapp.web.text.refusals import outage

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> Response:
    try:
        probe(current_app.extensions["database"])
    except DatabaseAwayError as error:
        log.error("/healthz is failing: %s", outage(error))
        return Response(f"{outage(error)}\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")

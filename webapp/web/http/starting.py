"""Opens the app's database, at once or as soon as it can be reached."""

from collections.abc import Iterable
from threading import Lock
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response

from webapp.log import log
from webapp.play.player.devices import finish_merges
from webapp.play.room.rounds import settle_overdue
from webapp.storage.database import DatabaseAwayError
from webapp.storage.opening import DatabaseUnreachableError
from webapp.web.config import Config
from webapp.web.text.refusals import outage

from . import session


def start(app: Flask, config: Config) -> None:
    """Open the database, and finish what a crash or an earlier release left undone."""
    database = config.open_database()
    finish_merges(database)
    settle_overdue(database, app.extensions["surroundings"].now())
    session.install_key(app, database, config.secret_key)
    app.extensions["database"] = database


def start_when_possible(app: Flask, config: Config, wsgi: WSGIApplication) -> WSGIApplication:
    """Answer 503 until the app has started. If a worker failed instead, gunicorn would exit."""
    trying = Lock()

    def has_started() -> bool:
        if "database" not in app.extensions and trying.acquire(blocking=False):
            try:
                start(app, config)
            except (DatabaseUnreachableError, DatabaseAwayError) as error:
                log.error("The server is waiting for its database: %s", str(error))
            finally:
                trying.release()
        return "database" in app.extensions

    def waiting(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if has_started():
            return wsgi(environ, start_response)
        headers = {"Retry-After": "1", "Refresh": "3", "Cache-Control": "no-store"}
        answer = Response(outage(DatabaseAwayError()), 503, headers, mimetype="text/plain")
        return answer(environ, start_response)

    return wsgi if has_started() else waiting

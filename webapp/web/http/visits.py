"""Hands `play` its database, workers, limits and clock, with who is asking."""

import time

from flask import Flask, current_app, request, session
from limits.errors import ConfigurationError
from limits.storage import Storage, storage_from_string

from webapp.play.limits import Limits
from webapp.play.visit import Visit
from webapp.storage.devices import present_id
from webapp.web.config import Config
from webapp.workers import Caller, shared_pool

from .session import is_htmx, player


def install(app: Flask, config: Config) -> None:
    app.extensions.update(
        limits=Limits(_counters(config) if config.ratelimit_enabled else None),
        database=config.open_database(),
        workers=shared_pool(config.solver_processes),
    )


def _counters(config: Config) -> Storage:
    try:
        storage = storage_from_string(
            config.ratelimit_storage_uri,
            wrap_exceptions=True,
            socket_timeout=0.5,
            socket_connect_timeout=0.5,
        )
    except ConfigurationError as error:
        raise ValueError(f"MINESWEEPER_RATELIMIT_STORAGE_URI cannot be used: {error}") from None
    assert isinstance(storage, Storage)
    return storage


def this_visit() -> Visit:
    has, who, address = current_app.extensions, player(), str(request.remote_addr)
    # The player may have been merged into another, on another device. Moves skip the look.
    if not (is_htmx() or session.new) and (present := present_id(has["database"], who)) != who:
        who = session["player"] = present
    # Otherwise dropping the cookie would buy a fresh allowance with each request.
    caller = Caller(address, f"new at {address}" if session.new else who)
    now = int(time.time() * 1000)
    return Visit(has["database"], has["workers"], has["limits"], now, who, caller)

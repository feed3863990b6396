"""Hands `play` its database, workers, limits and clock, with who is asking."""

import time
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from flask import Flask, current_app, request, session
from limits.errors import ConfigurationError
from limits.storage import Storage, storage_from_string

from webapp.play.chance import Chance
from webapp.play.limits import Limits
from webapp.play.visit import COUNTDOWN_MS, Visit
from webapp.web.config import Config
from webapp.workers import Caller, shared_pool

from .session import is_htmx, player
from .settings import time_zone


class Surroundings:
    chance = Chance()
    countdown_ms = COUNTDOWN_MS
    set_at: int | None = None  # the time at which the clock stands still, if it does

    def now(self) -> int:
        """The time in milliseconds since 1970."""
        return int(time.time() * 1000) if self.set_at is None else self.set_at


def install(app: Flask, config: Config) -> None:
    app.extensions.update(
        limits=Limits(_counters(config) if config.ratelimit_enabled else None),
        workers=shared_pool(config.solver_processes),
    )
    app.config.update(CELLS_AHEAD=config.cells_ahead, PUBLIC_NAMES=config.public_names)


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


@lru_cache(maxsize=1024)
def _network_of(address: str) -> str:
    """What the limits count as one address. An IPv6 visitor can use any address of their /64."""
    try:
        parsed = IPv6Address(address.strip("[]"))
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


def this_visit() -> Visit:
    has, cookie_id = current_app.extensions, player()
    address = _network_of(str(request.remote_addr))
    surroundings: Surroundings = has["surroundings"]
    if "moves" not in request.form:  # A request with moves checks the schema as it stores them.
        has["database"].require_schema()
    visit = Visit(
        database=has["database"],
        workers=has["workers"],
        limits=has["limits"],
        secret=current_app.config["SECRET_KEY"],
        now=surroundings.now(),
        cookie_id=cookie_id,
        # Otherwise dropping the cookie would buy a fresh allowance with each request.
        caller=Caller(address, f"new at {address}" if session.new else cookie_id),
        sends_cells_ahead=current_app.config["CELLS_AHEAD"],
        zone=time_zone(),
        chance=surroundings.chance,
        is_clock_set=surroundings.set_at is not None,
        countdown_ms=surroundings.countdown_ms,
    )
    # After a merge on another device, update the cookie, so that later moves need no lookup.
    if not (is_htmx() or session.new) and visit.player != cookie_id:
        session["player"] = visit.player
    return visit

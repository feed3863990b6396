"""Limits on what one visitor may ask for. docs/hosting.md states them."""

import math
import time
from enum import Enum

from flask import Flask, current_app, request
from limits import RateLimitItemPerMinute
from limits.errors import ConfigurationError, StorageError
from limits.storage import Storage, storage_from_string
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from ._session import player
from ._settings import Settings

MOVES_A_REQUEST = 200
MOVES_A_GAME = 50_000
PLAYERS_AN_ADDRESS = 30

_UPLOADS = ("import.read", "gecko.solve")


class Rate(Enum):
    NEW_GAMES = ("new games", 180)
    IMPORTS = ("imports", 60)
    SOLVER = ("requests for the solver", 600)


def install(app: Flask, settings: Settings) -> None:
    app.before_request(_allow_uploads)
    if not settings.ratelimit_enabled:
        return
    try:
        storage = storage_from_string(
            settings.ratelimit_storage_uri,
            wrap_exceptions=True,
            socket_timeout=0.5,
            socket_connect_timeout=0.5,
        )
    except ConfigurationError as error:
        raise ValueError(f"MINESWEEPER_RATELIMIT_STORAGE_URI cannot be used: {error}") from None
    assert isinstance(storage, Storage)
    app.extensions["limiter"] = FixedWindowRateLimiter(storage)


def _allow_uploads() -> None:
    if request.endpoint in _UPLOADS:
        request.allow_upload()  # type: ignore[attr-defined]


def spend(rate: Rate, *, just_check: bool = False) -> None:
    """Count one use against the session and against its address, or refuse with 429."""
    limiter: FixedWindowRateLimiter | None = current_app.extensions.get("limiter")
    if limiter is None:
        return
    what, most = rate.value
    allows = limiter.test if just_check else limiter.hit
    for who, amount in ((player(), most), (str(request.remote_addr), most * PLAYERS_AN_ADDRESS)):
        limit = RateLimitItemPerMinute(amount)
        try:
            if allows(limit, rate.name, who):
                continue
            reset_time = limiter.get_window_stats(limit, rate.name, who).reset_time
        except StorageError as error:
            # Better unlimited for a while than unplayable.
            current_app.logger.warning("Rate limits are not applied: %s", error.storage_error)
            return
        wait = max(math.ceil(reset_time - time.time()), 1)
        raise TooManyRequests(
            f"That is more than {amount} {what} in a minute. Wait {wait} s.", retry_after=wait
        )

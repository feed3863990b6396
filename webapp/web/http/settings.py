"""A player's settings. Each is a cookie of its own, which scripts write too.

So a change needs no server, and a late answer or another tab cannot take it back.
"""

from collections.abc import Mapping
from datetime import UTC, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from flask import Flask, Response, current_app, g, request, session

from webapp.language import N_
from webapp.storage.records import Deal
from webapp.web.text.languages import NAMES

from .static import YEAR

_SWITCH = {"off": "", "on": ""}
# The first choice is the default. A label is for those that a list shows.
CHOICES: dict[str, dict[str, str]] = {
    "lang": {"auto": N_("As the browser"), **NAMES},
    "theme": {"system": N_("System"), "light": N_("Light"), "dark": N_("Dark")},
    "look": {"modern": N_("Modern"), "classic": N_("Classic")},
    "cells": {
        "auto": N_("Fit the screen"),
        "small": N_("Small"),
        "medium": N_("Normal"),
        "large": N_("Large"),
        "huge": N_("Huge"),
    },
    "hold": {"normal": N_("Normal"), "short": N_("Short"), "long": N_("Long")},
    "dim": _SWITCH,
    "guide": {"on": "", "off": ""},
    "questions": {"on": "", "off": ""},
    "press": _SWITCH,
    "sound": _SWITCH,
    "flagging": _SWITCH,
    "no_guess": _SWITCH,
    "strict": _SWITCH,
    "difficulty": {
        "any": N_("Any"),
        "easy": N_("Easy"),
        "medium": N_("Medium"),
        "hard": N_("Hard"),
    },
}


# The answers to the level menu's question about luck, with the settings that each stands for.
LUCK = {
    "random": {"no_guess": "off", "strict": "off"},
    "no-guess": {"no_guess": "on", "strict": "off"},
    "strict": {"no_guess": "off", "strict": "on"},
}


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        setting=setting, setting_choices=CHOICES, setting_cookie=_cookie_name
    )


def _cookie_name(name: str) -> str:
    return f"{current_app.config['SESSION_COOKIE_NAME']}-{name}"


def _chosen(name: str) -> str | None:
    if name == "lang" and g.get("asked_language"):
        return str(g.asked_language)
    values = request.cookies.get(_cookie_name(name)), session.get(name)
    return next((value for value in values if value in CHOICES[name]), None)


def setting(name: str) -> str:
    return _chosen(name) or next(iter(CHOICES[name]))


def time_zone() -> tzinfo:
    """The zone that the page's script has noted in a cookie, or else UTC."""
    return _zone_named(request.cookies.get(_cookie_name("zone"), ""))


@lru_cache(maxsize=1024)
def _zone_named(name: str) -> tzinfo:
    return ZoneInfo(name) if name and name in _zone_names() else UTC


_zone_names = cache(available_timezones)


def deal_of(changes: Mapping[str, str]) -> Deal:
    """What the level menu's settings ask of a new game, after these changes to them."""
    no_guess, difficulty, strict = (changes.get(name, setting(name)) for name in Deal._fields)
    difficulty = difficulty.replace("any", "") if no_guess == "on" else ""
    return Deal(no_guess == "on", difficulty, strict == "on")


def chosen_deal() -> Deal | None:
    return deal_of({}) if _chosen("no_guess") or _chosen("strict") else None


def choose(response: Response, name: str, value: str) -> None:
    path, is_secure = request.script_root or "/", request.is_secure
    response.set_cookie(
        _cookie_name(name), value, YEAR, path=path, secure=is_secure, samesite="Lax"
    )


def copy_to_session() -> None:
    """Keep the settings in the session too: Safari drops a cookie that a script wrote in a week."""
    session.update({name: value for name in CHOICES if (value := _chosen(name))})

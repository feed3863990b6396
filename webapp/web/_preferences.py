"""A player's settings, kept in the session's cookie."""

from flask import Blueprint, abort, request, session
from flask.typing import ResponseReturnValue

from ._session import back, is_htmx

blueprint = Blueprint("preferences", __name__)

# The first choice is the default.
_CHOICES = {
    "theme": ("system", "light", "dark"),
    "cells": ("auto", "small", "medium", "large", "huge"),
    "questions": ("on", "off"),
    "press": ("off", "on"),
    "flagging": ("off", "on"),
    "no_guess": ("off", "on"),
}


@blueprint.app_template_global()
def preference(name: str) -> str:
    return str(session.get(name, _CHOICES[name][0]))


@blueprint.post("/settings")
def save() -> ResponseReturnValue:
    # A ticked box follows a hidden "off" of the same name, so the last value counts.
    chosen = {name: values[-1] for name, values in request.form.lists() if name in _CHOICES}
    for name, value in chosen.items():
        if value not in _CHOICES[name]:
            abort(400, f"The setting {name} must be one of: {', '.join(_CHOICES[name])}.")
    session.update(chosen)
    return ("", 204) if is_htmx() else back()

"""Numbers and sizes as they arrive in forms and queries."""

import re
from typing import Any

from flask import abort, request

from webapp.engine import Size


def number_or_text(name: str) -> Any:
    """A field's whole number, or else its text, for the engine to refuse in its own words."""
    text = request.values.get(name, "").strip()
    return int(text) if re.fullmatch("[-+]?[0-9]{1,15}", text) else text[:20]


def whole_number(name: str, least: int, most: int, default: int | None = None) -> int:
    value = number_or_text(name)
    if value == "" and default is not None:
        return default
    if not isinstance(value, int) or not least <= value <= most:
        abort(400, f"{name.capitalize()} must be a whole number from {least} to {most}.")
    return value


def requested_size() -> Size:
    return Size.custom(*map(number_or_text, ("width", "height", "mines")))

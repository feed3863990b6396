"""Facts and reviews as JSON. Fields go by name, so a later release can add one with a default."""

import json
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from .facts import Facts
from .review import Review

_field_types = cache(get_type_hints)


def facts_to_json(facts: Facts) -> str:
    return json.dumps(_plain(facts), separators=(",", ":"))


def facts_from_json(text: str) -> Facts:
    facts: Facts = _typed(Facts, json.loads(text))
    return facts


def review_to_json(review: Review) -> str:
    return json.dumps(_plain(review), separators=(",", ":"))


def review_from_json(text: str) -> Review:
    review: Review = _typed(Review, json.loads(text))
    return review


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {name: _plain(own) for name, own in value._asdict().items() if own is not None}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def _typed(shape: Any, value: Any) -> Any:
    if get_origin(shape) is UnionType:  # X | None, and a None is not stored
        shape = get_args(shape)[0]
    if get_origin(shape) is dict:
        key, item = get_args(shape)
        return {key(name): item(own) for name, own in value.items()}
    if isinstance(value, dict):
        types = _field_types(shape)
        return shape(**{name: _typed(types[name], own) for name, own in value.items()})
    if isinstance(value, list):
        return tuple(_typed(get_args(shape)[0], item) for item in value)
    return shape(value)

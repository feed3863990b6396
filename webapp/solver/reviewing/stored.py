"""Facts and reviews as JSON. Fields go by name, so a later release can add one with a default."""

import json
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from webapp.solver.facts import Facts

from ._review import Review

_Stored = TypeVar("_Stored", Facts, Review)
_field_types = cache(get_type_hints)


def to_json(value: Facts | Review) -> str:
    return json.dumps(_plain(value), separators=(",", ":"))


def from_json(shape: type[_Stored], text: str) -> _Stored:
    value: _Stored = _typed(shape, json.loads(text))
    return value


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

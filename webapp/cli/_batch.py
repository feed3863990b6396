"""What the commands that work through many boards have in common."""

from collections.abc import Iterable
from typing import TypeVar

import click
from tqdm import tqdm

_Item = TypeVar("_Item")

seed_option = click.option("--seed", type=int, help="The same seed gives the same boards.")


def progress(items: Iterable[_Item], total: int, unit: str, *, hide: bool = False) -> "tqdm[_Item]":
    """A bar on standard error, if that is a terminal and the run takes a while."""
    return tqdm(items, total=total, unit=unit, delay=0.5, leave=False, disable=hide or None)

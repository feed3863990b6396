"""A pytest plugin for browser tests of the game. docs/testing.md shows how to use it.

pytest loads this module in every project of the environment, so it imports nothing of weight
until a test asks for one of its fixtures.
"""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from playwright.sync_api import BrowserContext, Page

    from ._board import Board
    from ._sandbox import Sandbox

__all__ = ["Board", "Sandbox"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"._{name.lower()}", __name__), name)


@pytest.fixture(scope="session")
def minesweeper_url() -> Iterator[str]:
    """The address of a sandbox that runs for the whole session: one for each xdist worker."""
    from ._sandbox import running_sandbox

    with running_sandbox() as url:
        yield url


@pytest.fixture
def minesweeper(minesweeper_url: str) -> "Sandbox":
    """An empty sandbox, which deals the same boards in every run."""
    from ._sandbox import Sandbox

    sandbox = Sandbox(minesweeper_url)
    sandbox.reset()
    return sandbox


@pytest.fixture
def board(minesweeper: "Sandbox", page: "Page") -> "Board":
    """A player at pytest-playwright's `page`."""
    from ._board import Board

    return Board(page, minesweeper)


@pytest.fixture
def new_board(
    minesweeper: "Sandbox", new_context: "Callable[..., BrowserContext]"
) -> "Callable[..., Board]":
    """Makes one more player, in a browser context of their own that takes these options."""
    from ._board import Board

    def make(**options: Any) -> Board:
        return Board(new_context(**options).new_page(), minesweeper)

    return make

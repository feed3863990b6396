"""Starts `minesweeper serve --sandbox`, and calls its controls."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from webapp.engine import Layout, Size
from webapp.formats import read_board, write_code

_SERVE = "from webapp.cli import main; main(['serve', '--sandbox', '--seed=1', '--port=0'])"
_TIMEOUT_SECONDS = 30


@contextmanager
def running_sandbox() -> Iterator[str]:
    # With -P, a folder named webapp in the tester's own project cannot stand in for ours.
    command = [sys.executable, "-P", "-c", _SERVE]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not (greeting := process.stdout.readline()):
                raise RuntimeError("the sandbox did not start; its standard error says why")
            yield greeting.split()[-1]
        finally:
            process.terminate()


class Sandbox:
    """The controls of the sandbox at `url`. A value that it refuses raises `ValueError`."""

    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        # The boards that were chosen, so that `Board.win` can begin them at a safe cell.
        self.chosen: dict[Size, Layout] = {}
        self._opener = build_opener(ProxyHandler({}))  # a proxy could not reach this machine

    def reset(self, seed: int | None = None) -> None:
        """Empty the sandbox, let its clock run, and begin its boards again from a seed."""
        self._call("reset", seed="" if seed is None else seed)
        self.chosen.clear()

    def set_clock(self, at: str | datetime) -> None:
        """Stop the clock at an ISO time. A time without a zone is in UTC."""
        self._call("clock", at=at if isinstance(at, str) else at.isoformat())

    def advance(self, seconds: float) -> None:
        """Move the clock on. It then stands still."""
        self._call("clock", advance=seconds)

    def next_board(self, board: str | bytes) -> None:
        """Give the next game of that size these mines. It takes any format that /import reads."""
        layout = read_board(board)
        self._call("next-board", board=write_code(layout))
        self.chosen[layout.size] = layout

    def layout(self, game_id: str) -> Layout:
        """The mines of a game that has begun."""
        found = json.loads(self._call(f"game/{game_id}"))
        return Layout.from_cells(found["width"], found["height"], found["mines"])

    def _call(self, path: str, **fields: object) -> bytes:
        address, form = f"{self.url}/sandbox/{path}", urlencode(fields).encode() or None
        try:
            with self._opener.open(address, form, _TIMEOUT_SECONDS) as answer:
                return bytes(answer.read())
        except HTTPError as error:
            with error:
                raise ValueError(error.read().decode().strip()) from None

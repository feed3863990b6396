"""The game's page as a test uses it. Rows and columns count from 0 at the top left."""

import time
from collections.abc import Iterable
from typing import Self
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import Locator, Page, expect

from webapp.engine import Layout, Size, View
from webapp.formats import read_board, read_link, write_code
from webapp.solver import analyse

from ._sandbox import Sandbox

_SIGNS = {
    **{"covered": "#", "0": ".", "flagged": "F", "question": "?"},
    **{"mine": "*", "exploded": "X", "wrong-flag": "W"},
}
# This clicks as assistive technology does, because a mouse would take a minute for a large board.
# It finds the cells itself: those of a locator may be replaced by an answer before it runs.
_OPEN_ALL = """(indexes) => {
  const cells = document.querySelectorAll("#grid [role=gridcell]");
  for (const index of indexes) if (!/\\d/.test(cells[index].dataset.state)) cells[index].click();
}"""


class Board:
    def __init__(self, page: Page, sandbox: Sandbox) -> None:
        self.page, self.sandbox = page, sandbox
        self.grid, self.cells = page.get_by_role("grid"), page.get_by_role("gridcell")

    def open(self, board: str = "/") -> Self:
        """Open an address, or a board that is drawn with `*` for a mine and `=` for a safe cell."""
        is_address = board.startswith(("/", "http:", "https:"))
        address = board if is_address else f"/b/{write_code(read_board(board))}"
        self.page.goto(urljoin(self.sandbox.url, address))
        return self

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name)

    def cell_at(self, row: int, column: int) -> Locator:
        width, height = self._sides()
        if not (0 <= row < height and 0 <= column < width):
            raise ValueError(f"row {row}, column {column} is off the {width}×{height} board")
        return self.cells.nth(row * width + column)

    def reveal(self, row: int, column: int) -> Self:
        self.cell_at(row, column).click()
        return self.settle()

    def flag(self, row: int, column: int) -> Self:
        self.cell_at(row, column).click(button="right")
        return self.settle()

    def chord(self, row: int, column: int) -> Self:
        self.cell_at(row, column).click(button="middle")
        return self.settle()

    def win(self, *, after: float = 0) -> Self:
        """Clear the board. The clock is moved on by `after` seconds, once the game has begun."""
        self._begin(after)
        while self._is_playing():
            # Strict games and puzzles allow only proved cells, while there are any.
            chances = self._chances()
            proved = [cell for cell, chance in chances.items() if chance == 0]
            self._open(proved or [max(self._among(chances, self.layout().safe))])
        return self.expect_status("won")

    def lose(self, *, after: float = 0) -> Self:
        """Open a mine. In a round, where a mine only costs time, this fails."""
        self._begin(after)
        while self._is_playing():
            chances = self._chances()
            proved = [cell for cell, chance in chances.items() if chance == 1]
            mines = proved or self._among(chances, self.layout().mines)
            assert mines, "no mine can lose this game"
            self._open(mines[:1])
        return self.expect_status("lost")

    def settle(self) -> Self:
        """Wait until the server has answered every move."""
        expect(self.grid).to_have_attribute("aria-busy", "false")
        return self

    def states(self) -> list[str]:
        """Each cell's `data-state`, in reading order."""
        return list(self.cells.evaluate_all("cells => cells.map(cell => cell.dataset.state)"))

    def layout(self) -> Layout:
        """The mines of the game, once it has begun."""
        return self.sandbox.layout(self.page.locator("#game").get_attribute("data-id") or "")

    def picture(self) -> str:
        width, _ = self._sides()
        signs = "".join(_SIGNS.get(state, state) for state in self.states())
        return "\n".join(signs[start : start + width] for start in range(0, len(signs), width))

    def expect_picture(self, picture: str, *, timeout: float = 5000) -> Self:
        """Wait up to `timeout` milliseconds for the board to look like this."""
        __tracebackhide__ = True
        wanted, give_up_at = "\n".join(picture.split()), time.monotonic() + timeout / 1000
        while (shown := self.settle().picture()) != wanted:
            if time.monotonic() > give_up_at:
                raise AssertionError(f"Expected this board:\n{wanted}\n\nThe page shows:\n{shown}")
            self.page.wait_for_timeout(50)
        return self

    def expect_status(self, status: str) -> Self:
        expect(self.page.locator("#status")).to_have_attribute("data-status", status)
        return self

    def _sides(self) -> tuple[int, int]:
        self.grid.wait_for()
        self.page.wait_for_load_state()  # a page that came by a poll or a link may lack its scripts
        height = self.grid.get_by_role("row").count()
        return self.cells.count() // height, height

    def _status(self) -> str | None:
        return self.settle().page.locator("#status").get_attribute("data-status")

    def _is_playing(self) -> bool:
        return self._status() == "playing"

    def _chances(self) -> dict[int, float]:
        """Each covered cell's chance of a mine, by what the page shows."""
        states, left = self.states(), int(self.page.locator("#mines-left").text_content() or 0)
        size = Size(*self._sides(), left + states.count("flagged") + states.count("exploded"))
        view = View(size, "".join(state if state.isdigit() else "#" for state in states))
        chances = enumerate(analyse(view).probabilities)
        return {c: float(p) for c, p in chances if p is not None and states[c] != "exploded"}

    @staticmethod
    def _among(cells: Iterable[int], those: int) -> list[int]:
        return [cell for cell in cells if those >> cell & 1]

    def _begin(self, seconds: float) -> None:
        width, height = self._sides()
        if self._status() == "ready":
            path = urlsplit(self.page.url).path
            chosen = (
                each
                for each in self.sandbox.chosen.values()
                if (each.width, each.height) == (width, height)
            )
            known = read_link(path) if "/b/" in path else next(chosen, None)
            self._open([known.safe.bit_length() - 1 if known else Size(width, height, 0).centre])
        if seconds:
            self.sandbox.advance(seconds)

    def _open(self, cells: list[int]) -> None:
        before = self.states(), self._status()
        for cell in (cell for cell in cells if before[0][cell] == "flagged"):
            self.cells.nth(cell).click(button="right")
        self.page.evaluate(_OPEN_ALL, cells)
        self.settle()
        assert (self.states(), self._status()) != before, "the game takes no move"

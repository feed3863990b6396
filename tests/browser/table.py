"""The plugin's page object, with cells by their index and what only our own tests need."""

import re

from playwright.sync_api import expect

from tests.visitor import board_path
from webapp.engine import Layout
from webapp.engine.turns import read_log
from webapp.storage.games import load_game, load_log
from webapp.testing import Board
from webapp.web.game.kinds import KINDS

KINDS_BY_NAME = {kind.name: key for key, kind in KINDS.items()}


class Table(Board):
    def __init__(self, page, sandbox=None, database=None):
        super().__init__(page, sandbox)
        self.database, self.errors, self.expected_errors = database, [], "$^"
        self.announcer = page.get_by_role("status")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def unexpected_errors(self):
        return [error for error in self.errors if not re.search(self.expected_errors, error)]

    def open(self, board, *clicks):
        self.page.goto(board_path(board) if isinstance(board, Layout) else board)
        for cell in clicks:
            self.click(cell)
        return self

    def cell(self, index):
        return self.cells.nth(index)

    def click(self, index, **options):
        self.cell(index).click(**options)
        self.settle()

    def click_all(self, indexes):
        """Clicks in one call and waits for no answer, since a test may have thousands."""
        script = "cells => cells.forEach((cell) => document.getElementById(`c${cell}`).click())"
        self.page.evaluate(script, indexes)

    def centre(self, index):
        box = self.cell(index).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def corner(self, index):
        """A point of the cell's box that its rounded tile leaves out."""
        box = self.cell(index).bounding_box()
        return box["x"] + 0.5, box["y"] + 0.5

    def expect_state(self, index, state):
        expect(self.cell(index)).to_have_attribute("data-state", state)

    def expect_moves(self, count):
        self.settle()
        expect(self.page.locator("#sync")).to_have_attribute("data-seen", str(count))

    def stored_game(self):
        return load_game(self.database, self.page.locator("#game").get_attribute("data-id"))

    def stored_inputs(self, but=()):
        game = self.stored_game()
        turns = read_log(load_log(self.database, game.id), game.attempt.turn)
        return [str(turn.input) for turn in turns if turn.input not in but]

    def expect_kind(self, name):
        expect(self.page.locator("#kind")).to_have_attribute("data-kind", KINDS_BY_NAME[name])

    def without_guide(self):
        """Makes this a player who knows the game, and whose board has the whole screen."""
        self.open("/").button("I know the game").click()
        return self

    def more(self):
        self.page.get_by_role("region", name="Result").get_by_text("More", exact=True).click()
        return self

    def open_levels(self):
        self.button(re.compile("^(Beginner|Intermediate|Expert|Daily|[0-9]+×)")).click()

    def link(self):
        self.button("Share").click()
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        return self.page.get_by_role("textbox", name="Board link").input_value()

    def set(self, label, value):
        self.button("Settings").click()
        field = self.page.get_by_label(label)
        field.set_checked(value) if isinstance(value, bool) else field.select_option(value)
        self.page.keyboard.press("Escape")

    def go_offline(self):
        self.page.context.set_offline(True)

    def hold_moves(self):
        """Keeps requests back until the returned function is called."""
        held = []

        def route(request):
            if held is None or request.request.method != "POST":
                request.continue_()
            else:
                held.append(request)

        def release():
            nonlocal held
            waiting, held = held, None
            for request in waiting:
                request.continue_()

        self.page.route("**/*", route)
        return release

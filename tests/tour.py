"""A game of every mode, running and finished, for the tests that walk the whole product.

To cover a new mode, add a function to `BEGIN` that begins a game of it.
"""

import io
import re
from random import Random

from tests.visitor import Visitor, attribute, board_path
from webapp.engine import LEVELS, Game, Layout, Move
from webapp.engine.turns import Turn
from webapp.formats.replays import write_rawvf
from webapp.solver import analyse, generate
from webapp.storage.games import load_game

# They need no guess, so a room can race on them.
BOARD, ROUND_BOARD = (
    generate(LEVELS["Beginner"], Random(seed), no_guess=True, difficulty="medium")
    for seed in (1, 2)
)


PATTERN_BOARD = Layout.from_rows(["=*=*=", "=====", "=====", "=====", "====="])


class Tour:
    """Games of the `owner`, with a `friend` beside them. `addresses` lead to all that was made."""

    def __init__(self, app, database, wait):
        self.owner, self.friend, self.stranger = (Visitor(app) for _ in range(3))
        self.database, self.wait, self.addresses = database, wait, []

    def attempt(self, tab):
        return load_game(self.database, tab.id).attempt

    def begun(self, path, move="r40", visitor=None):
        tab = (visitor or self.owner).open(path)
        tab.send(move)
        return tab

    def won(self, tab):
        """Opens proved cells where there are any, since some modes allow no others."""
        self.wait(20)
        while re.search('id="sync"[^>]* data-open', tab.reloaded()):
            position = self.attempt(tab).position
            chances = analyse(position.view()).probabilities
            covered = position.size.grid.unpack(position.layout.safe & ~position.opened)
            proved = [cell for cell in covered if chances[cell] == 0]
            tab.send(*(f"r{cell}" for cell in proved or covered[:1]))
        return tab

    def lost(self, tab):
        position = self.attempt(tab).position
        tab.send(f"r{(position.layout.mines & ~position.flagged).bit_length() - 1}")
        return tab

    def challenge(self, visitor, tab):
        page = visitor.get(visitor.post(f"{tab.url}/challenge").location).text
        return re.search('id="link" value="http://[^/]*([^"]*)"', page)[1]

    def begin_round(self, kind):
        room = self.owner.post("/together", kind=kind).location
        for visitor, name in ((self.owner, "Ada"), (self.friend, "Ben")):
            visitor.post(room, do="join", name=name)
        self.owner.post(room, do="start", board=board_path(ROUND_BOARD), round=0)
        self.wait(4)
        self.room = room
        self.addresses.append(room)
        self.friend.open(room)
        return self.owner.open(room)

    def end_round(self, tab):
        self.lost(tab)
        self.owner.post(self.room, do="end", round=1)
        tab.url = f"/game/{attribute(self.owner.get(self.room).text, 'data-id')}"
        return tab


def solo(tour, is_finished):
    tab = tour.begun("/new?width=9&height=9&mines=20")
    if is_finished:
        tour.lost(tab)
        link = tour.challenge(tour.owner, tab)
        tour.won(tour.begun(link, visitor=tour.friend))
        tour.addresses.append(link)
    return tab


def strict(tour, is_finished):
    tab = tour.begun("/new?width=9&height=9&mines=20&strict=1&no_guess=1")
    return tour.won(tab) if is_finished else tab


def undone(tour, is_finished):
    tab = tour.begun(board_path(BOARD))
    tab.send("hint", "m0", "m80", "undo")
    return tour.lost(tab) if is_finished else tab


def missed_pattern(tour, is_finished):
    """Its review explains the loss, and leads to a lesson and a drill."""
    tab = tour.begun(board_path(PATTERN_BOARD), "r24")
    if is_finished:
        tab.send("r1")
    return tab


def offline(tour, is_finished):
    tab = tour.owner.open("/new")
    tab.action = tour.owner.get("/offline/stock").json["boards"]["16x16/40"][0]["address"]
    tab.send("r0")
    return tour.won(tab) if is_finished else tab


def daily(tour, is_finished):
    tab = tour.begun("/daily")
    if is_finished:
        tour.addresses.append(tour.challenge(tour.owner, tour.won(tab)))
    return tab


def race(tour, is_finished):
    # A challenge on the very board that its answerer then races on.
    dare = tour.lost(tour.begun(board_path(ROUND_BOARD), visitor=tour.friend))
    tour.addresses.append(tour.challenge(tour.friend, dare))
    tab = tour.begin_round("race")
    return tour.end_round(tab) if is_finished else tab


def coop(tour, is_finished):
    tab = tour.begin_round("co-op")
    return tour.end_round(tab) if is_finished else tab


def duel(tour, is_finished):
    tour.owner.post("/duel")
    tour.wait(3)
    tab = tour.owner.open("/duel")
    tour.lost(tab)  # a mine, which its review explains
    return tour.won(tab) if is_finished else tab


def practice(tour, is_finished):
    tab = tour.begun("/drill?pattern=1-2-1", "hint")
    return tour.won(tab) if is_finished else tab


def puzzle(tour, is_finished):
    tab = tour.begun("/puzzles", "hint")
    return tour.lost(tab) if is_finished else tab


def upload(tour, _is_finished):
    game = Game.from_layout(BOARD).play(Move("r", BOARD.start))
    mine = BOARD.size.grid.unpack(BOARD.mines & BOARD.size.grid.spread(game.opened))[0]
    turns = [Turn(Move("r", cell), at, at) for at, cell in ((0, BOARD.start), (900, mine))]
    file = io.BytesIO(write_rawvf(BOARD, turns).encode()), "game.rawvf"
    return tour.owner.open(tour.owner.post("/import", file=file).location.removesuffix("/replay"))


BEGIN = {
    each.__name__: each
    for each in (
        solo,
        strict,
        undone,
        missed_pattern,
        offline,
        daily,
        race,
        coop,
        duel,
        practice,
        puzzle,
        upload,
    )
}

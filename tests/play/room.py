"""A room and its players' pages, with no web app."""

import uuid

from webapp.engine import LEVELS
from webapp.engine.turns import parse_input
from webapp.play.clicks import Batch, Click
from webapp.play.room import ranks, rooms, rounds


class Party:
    def __init__(self, world, mode="race", players=("alice", "bob")):
        self.world, self.code = world, rooms.create(world.visit("host"), mode)
        for player in players:
            self.do(player, rooms.join, player.title())

    def do(self, player, deed, *values):
        visit = self.world.visit(player)
        return deed(visit, rooms.enter(visit, self.code), *values)

    @property
    def round(self):
        return rooms.find(self.world.visit(), self.code).round

    def start(self, level="Intermediate", wait=4):
        self.do("host", rounds.start, self.round.number if self.round else 0, LEVELS[level], "")
        self.world.wait(wait)
        self.layout = self.round.layout
        self.mines = self.layout.size.grid.unpack(self.layout.mines)
        return self

    def board(self, player):
        return self.do(player, rounds.take_up_board)

    def ranks(self):
        return self.do("host", ranks.rank_and_settle)[1]

    def batch(self, *inputs, seen, sender=None, sequence=1):
        clicks = [Click(parse_input(text), 0, seen) for text in inputs]
        return Batch(sender or uuid.uuid4().hex, sequence, seen, clicks)

    def send(self, player, *inputs, seen=None):
        seen = self.board(player).attempt.turn if seen is None else seen
        batch = self.batch(*inputs, seen=seen)
        return self.do(player, rounds.play, self.round.number, batch).game

    def clear(self, player):
        covered = self.layout.safe & ~self.board(player).attempt.position.opened
        return self.send(player, *(f"r{cell}" for cell in self.layout.size.grid.unpack(covered)))

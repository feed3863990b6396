"""A room and its players' pages, with no web app."""

import uuid
from functools import partial

from webapp.engine import LEVELS
from webapp.engine.turns import parse_input
from webapp.play.clicks import Batch, Click
from webapp.play.room import results, rooms, rounds, seating


class Party:
    def __init__(self, world, mode="race", players=("alice", "bob")):
        self.world, self.code = world, rooms.create(world.visit("host"), mode)
        for player in players:
            self.do(player, seating.join, player.title())

    def do(self, player, deed, *values):
        visit = self.world.visit(player)
        return deed(visit, rooms.enter(visit, rooms.find(visit, self.code)), *values)

    @property
    def round(self):
        return rooms.find(self.world.visit(), self.code).round

    def start(self, level="Intermediate", wait=4, **options):
        plan = rounds.Plan(LEVELS.get(level, level), **options)
        self.do("host", rounds.start, self.round.number if self.round else 0, plan)
        self.world.wait(wait)
        self.layout = self.round.layout
        self.mines = self.layout.size.grid.unpack(self.layout.mines)
        return self

    def board(self, player):
        return self.do(player, rounds.game_for_page)

    def begin(self, player):
        return self.do(player, partial(rounds.game_for_page, is_ready=True))

    def places(self, number=None):
        """A round's places by name, the best first: the latest round's, or a settled one's."""
        state = self.state()
        if number or state.live is None:
            named = results.of_round(state, number or self.round.number)
            return {seat.name: place for seat, place in named}
        names = {seat.number: seat.name for seat in state.seats}
        return {names[place.seat]: place for place in state.live.places}

    def state(self, player="host"):
        return self.do(player, rounds.state_of)

    def code_of(self, player):
        return rooms.find(self.world.visit(player), self.code).seat.code

    def ranks(self, number=None):
        return [(place.rank, name) for name, place in self.places(number).items()]

    def seat(self, player):
        return rooms.find(self.world.visit(player), self.code).seat.number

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

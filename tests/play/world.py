"""What `play` is handed, with no web app: a database, a clock, and workers in this process."""

import uuid

from tests.boards import F
from webapp.course import LESSONS
from webapp.engine import Game
from webapp.engine.turns import parse_input
from webapp.play import daily, days, games, moves, practice
from webapp.play.limits import Limits
from webapp.play.standing import Kind, standing
from webapp.play.visit import Visit
from webapp.storage.games import load_game
from webapp.workers import Caller

NOON = 1_800_014_400_000
DAY = 24 * 60 * 60


class Workers:
    fault = None

    def run(self, _caller, make_job, _charge, *, is_long):
        if self.fault:
            raise self.fault
        return make_job()()


class World:
    def __init__(self, database):
        self.database, self.workers, self.now = database, Workers(), NOON

    def wait(self, seconds):
        self.now += 1000 * seconds

    def visit(self, player="alice"):
        caller = Caller("here", player)
        return Visit(self.database, self.workers, Limits(None), self.now, player, caller)

    def board(self, layout=F, player="alice", **options):
        return Page(self, player, lambda visit: games.on_board(visit, layout, **options))

    def random(self, layout=F, player="alice"):
        """As if the server had laid these mines."""
        return Page(
            self, player, lambda v: games.new_game(v, Kind.RANDOM, Game.from_layout(layout))
        )

    def daily(self, player="alice"):
        day = days.day_of(self.now)
        return Page(self, player, lambda visit: daily.to_play(visit, day))

    def finish_lesson(self, slug, player="alice"):
        topic, lesson = practice.lesson_topic(slug), LESSONS[slug]
        page = Page.showing(self, practice.next_game(self.visit(player), topic))
        for step in lesson.steps:
            page.send(*(f"f{cell}" for cell in lesson.cells(step.flags)))
            page.send(*(f"r{cell}" for cell in lesson.cells(step.opens)))


class Page:
    def __init__(self, world, player, begin):
        self.world, self.player, self.begin = world, player, begin
        self.id, self.sender = uuid.uuid4().hex[:20], uuid.uuid4().hex
        self.sequence, self.seen = 1, 0

    @classmethod
    def showing(cls, world, game):
        page = cls(world, game.player, None)
        page.id, page.seen = game.id, game.attempt.turn
        return page

    def send(self, *inputs):
        visit = self.world.visit(self.player)
        timed = [moves.Click(parse_input(text), visit.now, self.seen) for text in inputs]
        batch = moves.Batch(self.sender, self.sequence, self.seen, timed)
        self.played = moves.play(visit, self.id, batch, lambda: self.begin(visit))
        self.id, self.seen = self.played.game.id, self.played.game.attempt.turn
        self.sequence += len(inputs)
        return self

    def clear(self):
        layout = self.attempt.position.layout
        return self.send(*(f"r{cell}" for cell in layout.size.grid.unpack(layout.safe)))

    def hit_a_mine(self):
        position = self.attempt.position
        return self.send(f"r{(position.layout.mines & ~position.flagged).bit_length() - 1}")

    @property
    def game(self):
        return load_game(self.world.database, self.id)

    @property
    def attempt(self):
        return self.game.attempt

    @property
    def standing(self):
        return standing(self.game, self.world.now)

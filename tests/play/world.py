"""What `play` is handed, with no web app: a database, a clock, and workers in this process."""

import uuid
from datetime import UTC

from sqlalchemy import select

from tests.boards import F
from webapp.course import LESSONS
from webapp.engine import Game
from webapp.engine.turns import parse_input
from webapp.play.chance import Chance
from webapp.play.clicks import Batch, Click
from webapp.play.game import choosing, daily, moves, practice
from webapp.play.game.scores import scoring_of
from webapp.play.limits import Limits
from webapp.play.modes.practice import lesson_topic
from webapp.play.player import devices
from webapp.play.visit import Visit
from webapp.storage._tables import PLAYER_COLUMNS
from webapp.storage.games import load_game
from webapp.storage.records import Origin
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
        self.database, self.workers, self.now, self.zone = database, Workers(), NOON, UTC
        self.chance = Chance()

    def wait(self, seconds):
        self.now += 1000 * seconds

    def visit(self, player="alice"):
        caller = Caller("here", player)
        given = self.database, self.workers, Limits(None), "secret", self.now, player, caller
        return Visit(*given, zone=self.zone, chance=self.chance)

    def board(self, layout=F, player="alice", **options):
        return Page(self, player, lambda visit: choosing.on_board(visit, layout, **options))

    def random(self, layout=F, player="alice"):
        """As if the server had laid these mines."""
        return Page(
            self, player, lambda v: choosing.new_game(v, Origin.RANDOM, Game.from_layout(layout))
        )

    def daily(self, player="alice"):
        day = self.visit().today
        return Page(self, player, lambda visit: daily.begin(visit, day))

    def practice(self, topic, player="alice"):
        game, shown_at = practice.current_position(self.visit(player), topic), self.now
        page = Page(self, player, lambda visit: practice.shown(visit, topic, game.id, shown_at))
        page.id, page.seen, page.unstored = game.id, game.attempt.turn, game
        return page

    def link(self, device="phone", to="alice"):
        key = devices.new_key(self.visit(to), for_recovery=False)
        return devices.become_owner(self.visit(device), key)

    def before_next_write(self, deed):
        """Lets another request get in between this one's reading and its writing."""

        def interrupt(write):
            def interrupted(*values, **options):
                del self.database.writing, self.database.write_plain
                deed()
                return write(*values, **options)

            return interrupted

        for name in ("writing", "write_plain"):
            setattr(self.database, name, interrupt(getattr(self.database, name)))

    def owners(self):
        """Everyone about whom something is stored."""
        ids = {row[0] for column in PLAYER_COLUMNS for row in self.database.rows(select(column))}
        return ids - {""}

    def finish_lesson(self, slug, player="alice"):
        page, lesson = self.practice(lesson_topic(slug), player), LESSONS[slug]
        for step in lesson.steps:
            page.send(*(f"f{cell}" for cell in lesson.cells(step.flags)))
            page.send(*(f"r{cell}" for cell in lesson.cells(step.opens)))


class Page:
    def __init__(self, world, player, begin):
        self.world, self.player, self.begin = world, player, begin
        self.id, self.sender = uuid.uuid4().hex[:20], uuid.uuid4().hex
        self.sequence, self.seen, self.unstored = 1, 0, None

    def send(self, *inputs):
        visit = self.world.visit(self.player)
        timed = [Click(parse_input(text), visit.now, self.seen) for text in inputs]
        batch = Batch(self.sender, self.sequence, self.seen, timed)
        self.played = moves.play(visit, self.id, batch, self.begin)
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
        return (self.game or self.unstored).attempt

    @property
    def scoring(self):
        return scoring_of(self.game, self.world.now)

"""Moves, merges, deletes, rooms, duels and pruning in any order, and amid one another."""

from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

import pytest

from tests.boards import F
from tests.play import duellist
from tests.play.room import Party
from tests.play.world import DAY, Page
from webapp.engine.rating import Rating
from webapp.play.game import duels, reviews
from webapp.play.modes.practice import lesson_topic
from webapp.play.player import history, identity
from webapp.play.refusals import Refusal
from webapp.play.room import rounds, seating
from webapp.storage import _tables as tables
from webapp.storage import upkeep
from webapp.storage.database import ConflictError
from webapp.storage.games import GAMES, read_game
from webapp.storage.results import ENTRIES, read_entry

DEVICES = ("phone", "desk", "tablet", "laptop")


class Crowd:
    """Each device keeps its cookie and its open pages, whatever has become of its player."""

    def __init__(self, world, rng):
        self.world, self.rng, self.pages, self.party = world, rng, [], None

    def anything(self):
        deeds = [self.begin] * 4 + [self.move] * 6 + [self.in_a_room] * 4
        deeds += [self.in_a_duel] * 3 + [self.merge, self.delete, self.prune, self.look_back]
        self.world.wait(self.rng.randint(1, 9))
        with suppress(Refusal, ConflictError):  # which the page would show, or send again
            self.rng.choice(deeds)(self.rng.choice(DEVICES))

    def begin(self, device):
        world = self.world
        lesson = world.practice(lesson_topic("numbers"), device)
        page = self.rng.choice([world.random(player=device)] * 2 + [world.board(F, device), lesson])
        self.pages = [*self.pages[-3:], page]
        page.send("r13" if page is lesson else "r24")

    def move(self, _device):
        if self.pages:
            self.rng.choice(self.pages).send(self.rng.choice(["r1", "r1", "r0", "undo", "share"]))

    def in_a_room(self, device):
        party = self.party
        if party is None or self.world.now >= self.ends_at:
            mode, members = self.rng.choice(["race", "co-op"]), self.rng.sample(DEVICES, 2)
            party = Party(self.world, mode, members).start("Beginner")
            self.party, self.ends_at = party, party.round.ends_at
        deed = self.rng.randrange(8)
        if deed < 4:
            party.send(device, f"r{self.rng.randrange(81)}", seen=1)
        elif deed < 7:
            party.do(
                device, *[(seating.join, self.rng.choice(DEVICES)), (seating.leave,)][deed == 6]
            )
        else:
            self.ends_at = 0
            party.do("host", rounds.end, 1)

    def in_a_duel(self, device):
        last = duellist.latest(self.world, device)
        duels.start(self.world.visit(device), self.rng.choice(["", last.game if last else ""]))
        self.world.wait(3)
        if game := duels.current(self.world.visit(device)):
            page, layout = Page(self.world, device, None), game.attempt.board
            page.id, cells = game.id, self.rng.choice([layout.safe, layout.safe, layout.mines, 1])
            self.world.wait(self.rng.randint(20, 150))
            page.send(*(f"r{cell}" for cell in layout.size.grid.unpack(cells)))

    def merge(self, device):
        self.world.link(device, to=self.rng.choice(DEVICES))

    def delete(self, device):
        visit = self.world.visit(device)
        player, is_interrupted = visit.player, "writing" in vars(self.world.database)
        identity.forget(visit)
        assert is_interrupted or player not in self.world.owners()

    def prune(self, _device):
        self.world.wait(2 * DAY)
        database, now = self.world.database, self.world.now
        rounds.settle_overdue(database, now)
        upkeep.remove_idle_rooms(database, now - 1000 * DAY)
        upkeep.remove_abandoned(database, now - 1000 * DAY)

    def look_back(self, device):
        visit = self.world.visit(device)
        for entry in history.page(visit)[0][:1]:
            reviews.advance(visit, entry.game_id)


def recounted(entries, games):
    """Games, wins, streak, best streak and best time, by a count that shares no code with play."""
    totals = defaultdict(lambda: (0, 0, 0, 0, None))
    for entry in sorted(entries):
        game, ending = games[entry.game_id], entry.result.ending
        if game.origin == "random" and not game.attempt.shared:
            played, wins, streak, best_streak, best = totals[entry.player]
            is_win = ending.won and not ending.assisted
            streak = (streak + 1) * is_win
            best = min(best or ending.time_ms, ending.time_ms) if is_win else best
            totals[entry.player] = played + 1, wins + is_win, streak, max(streak, best_streak), best
    return totals


def check(world):
    rows = world.database.rows
    games = {game.id: game for game in map(read_game, rows(GAMES))}
    entries = list(map(read_entry, rows(ENTRIES)))
    assert not world.owners() & {alias.id for alias in rows(tables.aliases.select())}
    ended = (game for game in games.values() if game.attempt.first_ending and not game.task)
    assert {e.game_id: e.player for e in entries} == {g.id: g.player for g in ended if g.player}
    firsts = Counter(entry.player for entry in entries if entry.result.kind == "given")
    assert set(firsts.values()) <= {1}
    stored = {row.player: row[5:10] for row in rows(tables.tallies.select())}
    assert stored == recounted(entries, games)
    ratings = defaultdict(Rating)
    for duel in rows(tables.duels.select().filter_by(is_rated=True).order_by("id")):
        ratings[duel.player] = ratings[duel.player].after(duel.opponent_rating, duel.score)
    kept = {row.player: Rating(*row[1:]) for row in rows(tables.ratings.select())}
    assert {player: rating for player, rating in kept.items() if rating != Rating()} == ratings


@pytest.mark.parametrize("seed", range(4))
def test_every_result_has_one_living_owner_and_every_total_equals_its_recount(world, seed):
    crowd, settled = Crowd(world, Random(seed)), {}
    for _ in range(120):
        if crowd.rng.random() < 0.3 and "writing" not in vars(world.database):
            world.before_next_write(crowd.anything)
        crowd.anything()
        check(world)
        for round_ in world.database.rows(tables.rounds.select().filter_by(is_settled=True)):
            assert settled.setdefault(round_.id, round_.places) == round_.places

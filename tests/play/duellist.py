"""Plays duels in a `World`, for the tests and the benchmark."""

from random import Random

from tests.play.world import Page
from webapp.play.game import duels
from webapp.solver.pacing import bot_pace


def begin(world, player="alice", given_up=""):
    duels.start(world.visit(player), given_up)
    world.wait(3)
    game, page = duels.current(world.visit(player)), Page(world, player, None)
    page.id, page.seen = game.id, game.attempt.turn
    return page


def latest(world, player="alice"):
    return duels.latest(world.visit(player))


def clear_after(page, milliseconds):
    page.world.now += milliseconds
    return page.clear()


def clear_ahead_by(page, milliseconds):
    opponent = latest(page.world, page.player).opponent
    return clear_after(page, opponent.pace[-1].time_ms - milliseconds)


def play_at(world, player, strength, rng=None):
    """One duel, with a person's spread of times around those of that strength."""
    rng, page = rng or Random(1), begin(world, player)
    usual_ms = bot_pace(page.attempt.board, strength, rng)[-1].time_ms
    clear_after(page, round(usual_ms * rng.lognormvariate(0, 0.15)))
    return latest(world, player)

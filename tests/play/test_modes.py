import pytest

from tests.boards import F
from tests.play.room import Party
from tests.play.world import Page
from webapp.engine import Game
from webapp.engine.attempt import Attempt
from webapp.engine.turns import parse_input
from webapp.play.clicks import Batch, Click
from webapp.play.game import access, instant
from webapp.play.modes import MODES
from webapp.play.modes.base import Mode
from webapp.play.player import history
from webapp.play.refusals import BoardPrivate, GameGone, NotEnded
from webapp.play.room import rounds
from webapp.storage.records import StoredGame


def test_a_mode_that_answers_nothing_gives_nothing_away(world, monkeypatch):
    monkeypatch.setitem(MODES, "empty", type("Empty", (Mode,), {"name": "empty"})())
    game = StoredGame("", "alice", "empty", Attempt(Game.from_layout(F)))
    page = Page(world, "alice", lambda _visit: game).send("r24", "share", "hint", "pause")
    assert (page.attempt.turn, instant.numbers_ahead(world.visit(), page.game)) == (1, None)
    page.hit_a_mine()
    with pytest.raises(GameGone):
        access.visible(world.visit("stranger"), page.id)
    with pytest.raises(NotEnded):
        access.ended(world.visit(), page.id)
    with pytest.raises(BoardPrivate):
        access.board_for_link(world.visit(), page.game)
    assert history.page(world.visit()) == ([], False)
    trusting = [name for name, mode in MODES.items() if mode.trusts_browser_clock]
    assert trusting == ["solo", "offline", "daily"]


def test_a_race_takes_no_notice_of_the_pages_clock(world):
    party = Party(world).start()
    seen = party.board("alice").attempt.turn
    world.wait(30)
    batch = Batch("page", 1, seen, [Click(parse_input("f0"), world.now, seen, clock=0)])
    assert party.do("alice", rounds.play, 1, batch).game.attempt.time_ms(world.now) == 30_000

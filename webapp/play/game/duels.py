"""Starting a duel, finding its opponent, and how it stands."""

from typing import NamedTuple

from webapp.engine import Game
from webapp.engine.attempt import Attempt
from webapp.engine.duel import LIMIT_MS, SIZE, is_forfeit
from webapp.engine.rating import Rating
from webapp.engine.turns import Command
from webapp.play.limits import Rate
from webapp.play.modes import mode_of
from webapp.play.modes.duel import Duel
from webapp.play.refusals import GameGone
from webapp.play.visit import Visit
from webapp.solver.pacing import bot_pace
from webapp.storage import duels as stored
from webapp.storage.aliases import is_same_player
from webapp.storage.duels import Opponent, StoredDuel
from webapp.storage.games import load_game
from webapp.storage.records import Deal, StoredGame, id_from

from .dealing import deal_with_start
from .saving import command_or_reload

_DEAL = Deal(no_guess=True, difficulty="medium")
# An opponent is sought at a rating within the first distance of the player's. Recordings within the
# second distance of that rating qualify.
_AIM_WITHIN, _REACH = 40, 80
_ENOUGH_BOARDS = 3  # with fewer to choose from, a friend could say which board comes next
_COUNTDOWN_MS = 3000


class DuelState(NamedTuple):
    """A duel as its page shows it. The opponent has a `name` only if they are listed."""

    duel: StoredDuel
    name: str | None
    starts_in_ms: int


def latest(visit: Visit) -> StoredDuel | None:
    return next(iter(stored.latest_duels(visit.database, visit.player, 1)), None)


def is_under_way(duel: StoredDuel, now: int) -> bool:
    return not duel.pace and now < duel.starts_at + LIMIT_MS


def rating_after(duel: StoredDuel | None, now: int) -> Rating:
    """The rating that a player is shown, given their latest duel."""
    if duel is None:
        return Rating()
    return duel.before if is_under_way(duel, now) else duel.after


def current(visit: Visit) -> StoredGame | None:
    """The game of the player's duel, for as long as that may last."""
    duel = latest(visit)
    game = duel and _game(visit, duel)
    return game if duel and visit.now < duel.starts_at + LIMIT_MS else None


def named(visit: Visit, game_id: str) -> StoredGame:
    duel = stored.load_duel(visit.database, game_id)
    if not (duel and is_same_player(visit.database, duel.player, visit.cookie_id)):
        raise GameGone
    return _game(visit, duel)


def start(visit: Visit, given_up: str) -> None:
    """Start a duel, unless one is under way that the player has not `given_up` by its id.

    So a second press or a second tab goes to the same duel.
    """
    if last := latest(visit):
        if is_under_way(last, visit.now) and last.game != given_up:
            return
        _game(visit, last, gives_up=True)
        last = latest(visit)
    visit.spend(Rate.NEW_GAMES)
    opponent = _opponent_for(visit, last.after if last else Rating())
    game_id = id_from(visit.secret, visit.player, "duel", last and last.game)
    starts_at = visit.now + min(visit.countdown_ms, _COUNTDOWN_MS)
    stored.add_duel(visit.database, visit.player, game_id, starts_at, opponent)


def _opponent_for(visit: Visit, rating: Rating) -> Opponent:
    rng = visit.chance.fresh("opponent")
    aim = rating.value + rng.uniform(-_AIM_WITHIN, _AIM_WITHIN)
    recordings = stored.recordings_near(visit.database, visit.player, aim, _REACH)
    if len(recordings) >= _ENOUGH_BOARDS:
        return rng.choice(recordings)
    layout = deal_with_start(visit, _DEAL, SIZE, "duel")
    return Opponent(layout, aim, bot_pace(layout, aim, rng))


def _game(visit: Visit, duel: StoredDuel, *, gives_up: bool = False) -> StoredGame:
    """A duel's game, which is opened or stopped first if the time for that has come."""
    covered = Attempt(Game.from_layout(duel.opponent.layout))
    blank = StoredGame(duel.game, duel.player, Duel.name, covered, deal=_DEAL)
    game = load_game(visit.database, duel.game) or blank
    is_due = gives_up or visit.now >= duel.starts_at
    if is_due and not game.is_stored and is_under_way(duel, visit.now):
        game = _after(visit, game, Command.ROUND, visit.now)
    while game.is_stored and not game.attempt.status.is_over:
        if not (gives_up or is_forfeit(game.attempt, visit.now)):
            break
        game = _after(visit, game, Command.STOP, min(visit.now, duel.starts_at + LIMIT_MS))
    mode_of(game).after_save(visit, game)  # This also counts a duel that ended just before a crash.
    return game


def _after(visit: Visit, game: StoredGame, command: Command, at: int) -> StoredGame:
    if found := command_or_reload(visit.database, game, command, at):
        return found
    raise GameGone


def state_of(visit: Visit, game: StoredGame) -> DuelState:
    if not (duel := stored.load_duel(visit.database, game.id)):
        raise GameGone
    name = duel.opponent.game and stored.name_behind(visit.database, duel.opponent.game)
    return DuelState(duel, name, max(duel.starts_at - visit.now, 0))

"""The card at a game's end: what it says, and which actions it offers, for each sort of game."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from flask import current_app, url_for

from webapp.engine import LEVELS
from webapp.engine.attempt import Ending
from webapp.engine.duel import LOSING_MINE, Pace, Point, decided_at
from webapp.language import N_, _, ngettext
from webapp.play.game import challenges, results
from webapp.play.game.access import Access
from webapp.play.game.best_rules import LEAST_3BV, LeftOut
from webapp.play.game.dealing import difficulty_of
from webapp.play.game.scores import scoring_as_ended
from webapp.play.modes import mode_of
from webapp.play.modes.base import Counts
from webapp.play.modes.daily import LATE
from webapp.play.visit import Visit
from webapp.storage.duels import StoredDuel
from webapp.storage.records import StoredGame
from webapp.web.text.figures import board_name, seconds

from .addresses import deal_query
from .kinds import first_ending_stands

_LEFT_OUT = {
    LeftOut.OFFLINE: N_("Best times takes no offline games."),
    LeftOut.CUSTOM: N_("Best times has only the three standard levels."),
    LeftOut.STRICT_NO_GUESS: N_("Best times takes Strict games only on random boards."),
    LeftOut.EASY_BOARD: N_("This board was too easy for Best times: its 3BV is under %(least)s."),
    LeftOut.INHUMAN: N_("No hand is this quick, so it is not ranked."),
    LeftOut.HIDDEN: N_("This server’s host has hidden this result."),
}


class Action(NamedTuple):
    """A control. `how` says what a template makes of it: most lead to their `address`."""

    label: str
    how: Literal["link", "visit", "new-game", "next-duel", "challenge", "table"]
    address: str = ""


class Badge(NamedTuple):
    icon: str
    text: str
    is_goal: bool = False


class Paces(NamedTuple):
    """A duel's two paces, and the point that `decided` it, which the review shows at `address`."""

    own: Pace
    opponent: Pace
    decided: Point
    address: str


@dataclass(kw_only=True)
class Card:
    """The first of the `actions` is the main one. Without an `ending`, the game is still in play.

    A loss shows its `share`: of the 3BV, as tables do, or in a round of the cells, as standings do.
    """

    title: str
    actions: list[Action]
    ending: Ending | None = None
    is_won: bool = False
    share: float = 0
    is_share_of_cells: bool = False
    badge: Badge | None = None
    paces: Paces | None = None
    lines: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    next_daily_in_ms: int | None = None
    review_address: str = ""  # of the review's one line
    is_after_undo: bool = False
    shows_figures: bool = False  # or else they are under More
    streak: int | None = None
    difficulty: str = ""
    more: list[Action] = field(default_factory=list)


def round_card(visit: Visit, game: StoredGame, access: Access) -> Card | None:
    if not (outcome := results.outcome(visit, game)):
        return None
    card = _ended(game, access, outcome)
    card.share, card.is_share_of_cells = game.attempt.cleared, True
    if access.is_own and outcome.ending.won:
        card.title = _("The board is clear")
    elif access.is_own:
        card.title = _("The round is over") if access.has_replay else _("Your time is up")
    return card


def duel_card(visit: Visit, game: StoredGame, access: Access, duel: StoredDuel) -> Card | None:
    if not (outcome := results.outcome(visit, game)):
        return None
    card, ending = _ended(game, access, outcome), outcome.ending
    card.actions.insert(0, Action(_("Next duel"), "next-duel"))
    card.review_address = card.difficulty = ""
    if not duel.pace:
        return card
    margin = seconds(abs(ending.table_ms - duel.opponent.pace[-1].time_ms))
    card.is_won = duel.is_won
    if duel.score:
        card.title = _("You won by %(time)s", time=margin) if duel.score == 1 else _("A tie")
    elif ending.won:
        card.title = _("You lost by %(time)s", time=margin)
    elif game.attempt.hit.bit_count() >= LOSING_MINE:
        card.title = _("Lost: a third mine")
    change = f"{duel.after.shown - duel.before.shown:+}".replace("-", "\N{MINUS SIGN}")
    card.badge = Badge("trophy", f"{duel.after.shown} ({change})")
    card.notes += [
        _("Your rating is provisional until it has settled.")
    ] * duel.after.is_provisional
    decided = decided_at(duel.pace, duel.opponent.pace, is_won=card.is_won)
    address = url_for("replay.page", game_id=game.id, step=max(decided.step - 1, 1))
    card.paces = Paces(duel.pace, duel.opponent.pace, decided, address)
    return card


def solo_card(
    visit: Visit, game: StoredGame, access: Access, *, has_table: bool, has_rival: bool
) -> Card | None:
    if not (outcome := results.outcome(visit, game)):
        title = _("Another player’s game")
        return None if access.is_own else Card(title=title, actions=[_for_watcher(game, access)])
    card = _ended(game, access, outcome)
    card.more += [Action(_("This board’s table"), "table")] * has_table
    if not access.is_own:
        return card
    _tell_standing(visit, game, card, outcome, has_table=has_table)
    main, board = Action(_("New board"), "new-game"), url_for("sharing.play_board", game_id=game.id)
    others, is_common = [], mode_of(game).has_common_board
    if is_common and not outcome.ending.won:
        main = Action(_("Try again"), "visit", board)
    elif not game.deal.strict:
        card.more.append(Action(_("Retry this board"), "visit", board))
    if challenges.can_issue(visit, game):
        label = _("Challenge back") if has_rival else _("Challenge a friend")
        challenge = Action(label, "challenge", url_for("sharing.challenge", game_id=game.id))
        if main.how == "new-game" and (is_common or has_rival):
            main = challenge
        elif outcome.ending.won:
            others.append(challenge)
        else:  # On a loss, the third action is left for a lesson.
            card.more.insert(0, challenge)
    card.actions = [main, *card.actions, *others]
    return card


def _ended(game: StoredGame, access: Access, outcome: results.Outcome) -> Card:
    """What any finished game's card has."""
    ending, actions = outcome.ending, [] if access.is_own else [_for_watcher(game, access)]
    if access.has_replay:
        actions.append(Action(_("Review"), "link", url_for("replay.page", game_id=game.id)))
    has_review = access.has_replay and not (outcome.first or ending.at_once)
    return Card(
        title=_title(game, access, ending),
        actions=actions,
        ending=ending,
        is_won=ending.won,
        share=ending.share,
        lines=[first_ending_stands(outcome.first)] if outcome.first else [],
        review_address=url_for("replay.line", game_id=game.id) if has_review else "",
        is_after_undo=outcome.first is not None,
        shows_figures=ending.won and game.attempt.position.size.area >= LEVELS["Intermediate"].area,
        difficulty=difficulty_of(game),
    )


def _title(game: StoredGame, access: Access, ending: Ending) -> str:
    if not access.is_own:
        return _("Another player won") if ending.won else _("Another player lost")
    if ending.won and ending.assisted:
        return _("You won, with help")
    if game.attempt.lost_by_chord:
        return _("Lost: a flag was wrong")
    if game.day:
        return board_name(game.attempt.position.size, game.day)
    return _("You won") if ending.won else _("You lost")


def _for_watcher(game: StoredGame, access: Access) -> Action:
    if access.is_public:
        return Action(_("Play this board"), "visit", url_for("sharing.play_board", game_id=game.id))
    return Action(_("Play a new board of this size"), "new-game")


def _tell_standing(
    visit: Visit, game: StoredGame, card: Card, outcome: results.Outcome, *, has_table: bool
) -> None:
    """Add how the player's own result stands against their best, their streak and the others."""
    ending, daily = outcome.ending, results.about_daily(visit, game)
    kind, counts = scoring_as_ended(game, outcome.first or ending)
    card.streak, card.next_daily_in_ms = outcome.streak, daily and daily.next_in_ms
    if outcome.record:
        _tell_record(game, card, outcome, outcome.record)
    elif daily and daily.streak and kind != LATE:
        days = ngettext("%(num)s day in a row", "%(num)s days in a row", daily.streak)
        card.badge = Badge("flame", days)
    if outcome.place:
        rank = dict(zip(("rank", "count"), outcome.place, strict=True))
        late = _("Played late. It would have been rank %(rank)s of %(count)s.", **rank)
        card.lines.append(late if kind == LATE else _("Rank %(rank)s of %(count)s.", **rank))
    if outcome.left_out and (current_app.config["PUBLIC_NAMES"] or mode_of(game).has_common_board):
        least = LEAST_3BV.get(str(game.attempt.position.size))
        card.notes.append(_(_LEFT_OUT[outcome.left_out], least=least))
    is_ranked = outcome.record or (has_table and Counts.TABLE in counts)
    if is_ranked and ending.times_differ and not outcome.first:
        why = N_("Tables show %(time)s, since they count pauses and waits for the connection.")
        card.notes.append(_(why, time=seconds(ending.table_ms)))


def _tell_record(
    game: StoredGame, card: Card, outcome: results.Outcome, record: results.Record
) -> None:
    margin, parts = seconds(abs(outcome.ending.time_ms - (record.best_ms or 0))), []
    new_best = _("New best, by %(time)s", time=margin) if record.best_ms else _("Your first record")
    if record.reached:
        goal = _("Goal reached: under %(seconds)s s", seconds=record.reached)
        card.badge, parts = Badge("trophy", goal, is_goal=True), [new_best]
    elif record.is_new:
        card.badge = Badge("trophy", new_best)
    else:
        parts = [_("%(time)s off your best", time=margin)]
    if record.next_goal:
        parts.append(_("Next goal: under %(seconds)s s", seconds=record.next_goal))
    if current_app.config["PUBLIC_NAMES"] and not outcome.left_out:
        query = deal_query(game.deal._replace(difficulty=""))
        address = url_for("best.page", level=game.attempt.position.size, **query)
        card.more.append(Action(_("Best times"), "link", address))
        if record.weekly_rank:
            parts.append(_("Rank %(rank)s this week", rank=record.weekly_rank))
    card.lines += [" · ".join(parts)] * bool(parts)

"""The parts of a game's page that change only with its phase, and may cost queries."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from webapp.engine import Size
from webapp.engine.attempt import Ending
from webapp.engine.turns import Command
from webapp.language import _
from webapp.play.game import challenges, choosing, daily, duels, puzzles, results
from webapp.play.game.access import Access, access_to
from webapp.play.game.scores import costly_commands, scoring_of
from webapp.play.modes.coop import Coop
from webapp.play.modes.duel import Duel
from webapp.play.modes.practice import Practice
from webapp.play.modes.puzzle import Puzzle
from webapp.play.modes.race import Race
from webapp.play.player.today import Today, today
from webapp.play.visit import Visit
from webapp.storage.challenges import Challenge
from webapp.storage.records import Deal, StoredGame
from webapp.web.http.newcomers import wishes_of
from webapp.web.text.announcements import headline

from .advice import Telling, telling
from .cards import Card, duel_card, round_card, solo_card
from .kinds import Caveat, caveat_of


@dataclass(kw_only=True, slots=True)
class SoloPanels:
    """What surrounds a game at its own address: the level menu, its table and what comes next."""

    day: date | None
    deal: Deal
    next_size: Size
    next_deal: Deal
    is_newcomer: bool
    table: results.Table | None
    streak: int | None
    rival: Challenge | None
    answer: Ending | None  # The player's own result against the rival, if it counts.
    today: Today | None  # It is filled in only once the game has ended, which may have changed it.


class PuzzlePanels(NamedTuple):
    state: puzzles.TryState
    proof: Telling | None


@dataclass(kw_only=True, slots=True)
class Panels:
    """What every game has, and one more part for the page that its mode is played on."""

    headline: str
    kind: str
    caveat: Caveat | None
    costly: list[Command]
    access: Access
    card: Card | None = None
    solo: SoloPanels | None = None
    puzzle: PuzzlePanels | None = None
    duel: duels.DuelState | None = None


def solo_panels(visit: Visit, game: StoredGame) -> SoloPanels:
    wishes, about = wishes_of(visit), results.about_daily(visit, game)
    return SoloPanels(
        day=daily.date_of(visit, game),
        deal=game.deal,
        next_size=choosing.next_size(game.attempt.position.size),
        next_deal=choosing.next_deal(visit, game, wishes),
        is_newcomer=wishes.is_newcomer,
        table=results.table(visit, game),
        streak=about and about.streak,
        rival=challenges.answered_by(visit, game),
        answer=game.attempt.first_ending if challenges.can_issue(visit, game) else None,
        today=today(visit) if game.attempt.status.is_over else None,
    )


def _fill_solo(visit: Visit, game: StoredGame, panels: Panels) -> None:
    panels.solo = solo = solo_panels(visit, game)
    has_table, has_rival = bool(solo.table and solo.table.entries), solo.rival is not None
    panels.card = solo_card(visit, game, panels.access, has_table=has_table, has_rival=has_rival)


def _fill_round(visit: Visit, game: StoredGame, panels: Panels) -> None:
    is_own, is_over = panels.access.is_own, panels.access.has_replay
    panels.headline = headline(game.attempt, is_own=is_own, is_round=True, is_over=is_over)
    panels.card = round_card(visit, game, panels.access)


def _fill_puzzle(visit: Visit, game: StoredGame, panels: Panels) -> None:
    state = puzzles.state_of(visit, game)
    panels.puzzle = PuzzlePanels(state, state.facts and telling(state.facts))


def _fill_duel(visit: Visit, game: StoredGame, panels: Panels) -> None:
    panels.duel = duels.state_of(visit, game)
    panels.card = duel_card(visit, game, panels.access, panels.duel.duel)
    if not game.is_stored:
        panels.headline = _("Get ready")
    elif panels.card:
        panels.headline = panels.card.title


class Screen(NamedTuple):
    """A mode's page, and the function that adds the mode's own part to its panels."""

    template: str
    fill: Callable[[Visit, StoredGame, Panels], None] | None


SOLO_PAGE = "game/solo.html"
SOLO_SCREEN = Screen(SOLO_PAGE, _fill_solo)
_SCREENS = {
    # The room shows a round on a page of its own. These are for a round's game at its address.
    Race.name: Screen(SOLO_PAGE, _fill_round),
    Coop.name: Screen(SOLO_PAGE, _fill_round),
    Duel.name: Screen("duel/page.html", _fill_duel),
    Practice.name: Screen("learn/practice.html", None),
    Puzzle.name: Screen("learn/puzzle.html", _fill_puzzle),
}


def screen_of(game: StoredGame) -> Screen:
    return _SCREENS.get(game.mode, SOLO_SCREEN)


def panels_of(visit: Visit, game: StoredGame) -> Panels:
    access, scoring = access_to(visit, game), scoring_of(game, visit.now)
    panels = Panels(
        headline=headline(game.attempt, is_own=access.is_own),
        kind=scoring.kind,
        caveat=caveat_of(scoring, game.attempt.first_ending),
        costly=costly_commands(game, visit.now),
        access=access,
    )
    if fill := screen_of(game).fill:
        fill(visit, game, panels)
    return panels

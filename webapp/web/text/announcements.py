"""How a game stands, and what a move did."""

from webapp.engine import Status
from webapp.engine.attempt import PENALTY_MS, Attempt, Rules
from webapp.engine.turns import Command, Input
from webapp.language import _, ngettext

from .cells import content
from .figures import seconds


def headline(
    attempt: Attempt, *, is_own: bool, is_round: bool = False, is_over: bool = True
) -> str:
    """Say how a game stands.

    `is_over` is false for homework whose player's time has run out while the round is still open.
    """
    layout = attempt.position.layout
    match attempt.status:
        case Status.PLAYING if attempt.failures:
            return _("Not solved")
        case Status.READY if is_round:
            return _("Get ready")
        case Status.LOST if is_round and not is_over:
            return _("Your time is up")
        case Status.LOST if is_round:
            return _("The round is over")
        case Status.LOST if attempt.stopped:
            return _("Not solved") if attempt.rules is Rules.CLASSIC else _("You lost")
        case Status.WON if attempt.solved:
            return _("Solved")
        case Status.READY if not is_own:
            return _("Waiting for the first move")
        case Status.READY if layout is None:
            return _("Open any cell to begin")
        case Status.READY if layout and layout.start is None:
            return _("The first cell may be a mine")
        case Status.READY:
            return _("Begin at the marked cell")
        case Status.PAUSED:
            return _("Paused")
        case Status.WON:
            return _("Won: the board is clear")
        case Status.LOST if attempt.lost_by_chord:
            return _("Lost: a flag was wrong")
        case Status.LOST:
            return _("Lost: a mine was hit")
    return _("Playing")


def announcement(before: Attempt, after: Attempt, last: Input | None, announced: int = 0) -> str:
    """One sentence for screen readers. A hint has a live region of its own.

    It leaves out the set of cells that the page has `announced` as it painted them.
    """
    if last in (Command.HINT, Command.AWAY):
        return ""
    if last is Command.SHARE:
        return _("The link is ready to copy")
    if last is Command.CHANCES:
        return _("Probabilities shown") if after.shows_chances else _("Probabilities hidden")
    has_failed = after.failures > before.failures
    if after.status.is_over or has_failed or last in (Command.PAUSE, Command.RESUME):
        return headline(after, is_own=True)
    if after.hit & ~before.hit:
        return _("A mine: %(time)s added", time=seconds(PENALTY_MS))
    if before.status.is_over:
        return _("The last move is undone")
    said = _opening(before, after, ~announced) or _marking(before, after, ~announced)
    return said or ("" if announced else _("Nothing changed"))


def _opening(before: Attempt, after: Attempt, untold: int) -> str:
    old, new, layout = before.position.opened, after.position.opened, after.position.layout
    opened, covered = new & ~old & untold, (old & ~new).bit_count()
    if layout and opened.bit_count() == 1:
        number = layout.number(opened.bit_length() - 1)
        return _("1 cell opened: %(content)s", content=content(str(number)))
    if opened:
        return ngettext("%(num)s cell opened", "%(num)s cells opened", opened.bit_count())
    if covered:
        return ngettext("%(num)s cell covered again", "%(num)s cells covered again", covered)
    return ""


def _marking(before: Attempt, after: Attempt, untold: int) -> str:
    old, new = before.position, after.position
    left = new.size.mines - new.flagged.bit_count()
    if new.flagged & ~old.flagged & untold:
        return ngettext("Flag placed, %(num)s mine left", "Flag placed, %(num)s mines left", left)
    if new.questioned & ~old.questioned & untold:
        return ngettext(
            "Question mark placed, %(num)s mine left",
            "Question mark placed, %(num)s mines left",
            left,
        )
    if not (old.flagged ^ new.flagged | old.questioned ^ new.questioned) & untold:
        return ""
    return ngettext("Mark removed, %(num)s mine left", "Mark removed, %(num)s mines left", left)

"""Figures as a page shows them."""

from datetime import UTC, date, datetime, timedelta

import segno
from babel.dates import format_datetime, format_skeleton, format_timedelta
from flask import current_app
from markupsafe import Markup

from webapp import language
from webapp.engine import LEVELS, Size
from webapp.engine.attempt import Ending
from webapp.language import N_, _
from webapp.storage.records import ANY_BOARD, Deal

_LEVEL_NAMES = {
    str(LEVELS[name]): name for name in (N_("Beginner"), N_("Intermediate"), N_("Expert"))
}
_LOGIC_NAMES = {
    "": N_("no guessing"),
    "easy": N_("easy logic"),
    "medium": N_("medium logic"),
    "hard": N_("hard logic"),
}
_DASH = "–"


def level(size: Size | str) -> str:
    name = _LEVEL_NAMES.get(str(size))
    return _(name) if name else str(size).replace("x", "×")


def logic_name(difficulty: str) -> str:
    """Name a difficulty as "hard logic". A bare "Hard" would seem to contradict "Beginner"."""
    return _(_LOGIC_NAMES.get(difficulty, _LOGIC_NAMES[""]))


def board_name(size: Size | str, day: date | None = None, deal: Deal = ANY_BOARD) -> str:
    if day:
        return _("Daily, %(day)s", day=day_name(day))
    if deal.strict:
        return _("%(level)s, Strict", level=board_name(size, deal=deal._replace(strict=False)))
    if deal.difficulty:
        names = {"level": level(size), "difficulty": logic_name(deal.difficulty)}
        return _("%(level)s, no-guess: %(difficulty)s", **names)
    return _("%(level)s, no-guess", level=level(size)) if deal.no_guess else level(size)


def ending_line(ending: Ending) -> str:
    if ending.won:
        return _("won in %(time)s", time=seconds(ending.table_ms))
    return _("lost, %(share)s solved", share=percent(ending.share))


def public_name(name: str | None) -> str | None:
    """A player's own name as others see it. A name in a room is not public."""
    return name if current_app.config["PUBLIC_NAMES"] else None


def decimal(value: float | None) -> str:
    return _DASH if value is None else language.decimal(value)


def seconds(milliseconds: float | None) -> str:
    if milliseconds is None:
        return _DASH
    return _("%(seconds)s s", seconds=decimal(milliseconds / 1000))


def percent(share: float | None) -> str:
    return _DASH if share is None else language.percent(share)


def moment(milliseconds: int) -> str:
    """Write a time in UTC. Scripts then show it in the reader's own zone."""
    time = datetime.fromtimestamp(milliseconds // 1000, UTC)
    element = Markup('<time data-zoned datetime="{}">{}</time>')
    return element.format(
        time.isoformat(),
        _("%(time)s UTC", time=format_datetime(time, "short", locale=language.catalogue().locale)),
    )


def time_until(milliseconds: int) -> str:
    """Words such as "in 5 hours", which scripts keep up to date."""
    minutes = max(milliseconds // 60_000, 1)
    left = timedelta(hours=(minutes + 30) // 60) if minutes >= 60 else timedelta(minutes=minutes)
    locale = language.catalogue().locale
    return format_timedelta(left, threshold=1.01, add_direction=True, locale=locale)


def qr_code(link: str) -> str:
    # A code is already noise, so the slow search for the best QR mask would gain nothing.
    code = segno.make(link, error="L", mask=2, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def stopwatch(milliseconds: int) -> str:
    return "{}:{:02}".format(*divmod(milliseconds // 1000, 60))


def date_as(day: date, skeleton: str) -> str:
    """Format a date by a pattern of Unicode's date field symbols."""
    return format_skeleton(skeleton, day, locale=language.catalogue().locale)


def day_name(day: date) -> str:
    return date_as(day, "MMMMd")

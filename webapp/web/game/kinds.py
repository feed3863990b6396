"""The name, the sentence and the icon of each kind of game. Its mode says what it counts for."""

from typing import NamedTuple

from webapp.engine.attempt import Ending
from webapp.language import N_, _
from webapp.play.modes.base import Counts, Scoring
from webapp.web.text.figures import seconds


class Kind(NamedTuple):
    """A kind of game. Its `name` and `reason` are messages, to be translated where shown."""

    name: str
    reason: str
    icon: str
    # Whether a player would expect a record of it, so that the page must say if it sets none.
    could_count: bool = True
    # Whether its board is of a size that players choose, and so is offered as a level on Stats.
    has_level: bool = True


_ROUND, _PROVED = (
    N_("A round in a room. A mine adds time."),
    N_("Only moves that are proved are made."),
)
KINDS = {
    "random": Kind(N_("Random board"), N_("The server lays its mines at the first click."), "flag"),
    "shared": Kind(N_("Shared board"), N_("Its link was given out before it ended."), "share-2"),
    "given": Kind(
        N_("First try"),
        N_("Its mines come from a link or the daily board, so others can play them too."),
        "flag",
    ),
    "retry": Kind(N_("Retry"), N_("These mines were played before."), "rotate-cw"),
    "late": Kind(N_("Played late"), N_("Its day closed before it ended."), "timer"),
    "assisted": Kind(
        N_("With help"),
        N_("It had help: a hint, probabilities, an undo or a replay's moves."),
        "lightbulb",
    ),
    "offline": Kind(
        N_("Offline"), N_("This browser held its mines, to play with no signal."), "flag"
    ),
    "upload": Kind(N_("Upload"), N_("It was played in another program."), "play"),
    "race": Kind(N_("Race"), _ROUND, "timer", could_count=False),
    "co-op": Kind(N_("Co-op"), _ROUND, "flag", could_count=False),
    "duel": Kind(
        N_("Duel"),
        N_("Clear the board before your opponent does."),
        "trophy",
        could_count=False,
        has_level=False,
    ),
    "practice": Kind(N_("Practice"), _PROVED, "lightbulb", could_count=False),
    "puzzle": Kind(N_("Puzzle"), _PROVED, "lightbulb", could_count=False),
}


class Caveat(NamedTuple):
    """What the page says of a game that counts for less than its player may think."""

    label: str
    kind: Kind
    sentences: list[str]


def kind_name(kind: str) -> str:
    return _(KINDS[kind].name)


def first_ending_stands(ending: Ending) -> str:
    if not ending.won:
        return _("Its first ending, a loss, is the one that counts and is reviewed.")
    time = seconds(ending.time_ms)
    return _(
        "Its first ending, a win in %(time)s, is the one that counts and is reviewed.", time=time
    )


def caveat_of(scoring: Scoring, first: Ending | None) -> Caveat | None:
    name, counts = scoring
    kind = KINDS[name]
    if not kind.could_count or name in ("random", "given"):
        return None
    if name == "assisted" and first and not first.assisted:
        result = first_ending_stands(first)
    elif Counts.TABLE in counts:
        result = _("It still counts in this board’s table.")
    elif Counts.RECORD in counts:
        result = _("It counts for your own figures, and in no table.")
    elif Counts.PLAYED in counts:
        result = _("It counts as played, not won.")
    else:
        result = _("It counts in no table or record.")
    label = _(kind.name) if name in ("late", "offline") else _("Sets no record")
    return Caveat(label, kind, [_(kind.reason), result])

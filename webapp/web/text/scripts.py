"""What the scripts say. They fill in the named values, and never read a sentence."""

from webapp.language import N_, catalogue

from . import cells

_MESSAGES = {
    "label": cells.LABEL,
    "start": cells.START,
    "chance": cells.CHANCE,
    "neighbour": N_("%(direction)s: %(content)s"),
    "separator": N_("; "),
    "counters": N_("Seconds: %(seconds)s. Mines left: %(mines)s."),
    "noNumber": N_("No number has a covered neighbour"),
    "cellOpened": N_("1 cell opened: %(content)s"),
    "seconds": N_("%(seconds)s s"),
    "ahead": N_("You lead"),
    "behind": N_("Your opponent leads"),
    "copied": N_("Copied"),
    "pause": N_("Pause"),
    "resume": N_("Resume"),
    "play": N_("Play"),
    "speed": N_("Speed: %(times)s×"),
    "drawn": N_("Mines: %(mines)s. No start."),
    "drawnWithStart": N_("Mines: %(mines)s. A start is set."),
    "unreachable": N_("The server cannot be reached."),
    "retrying": N_("%(reason)s Trying again…"),
    "needsServer": N_("That needs the server."),
    "undelivered": N_("Some moves that waited in this browser could not be saved. %(reason)s"),
    "offlineGame": N_("Go on with your offline game"),
    "refused": N_("The server refused that (%(status)s). Reload the page to go on."),
}
_PLURAL_SAMPLES = 1, 2, 5  # a number of each plural form
_DIRECTIONS = (
    *(N_("up left"), N_("up"), N_("up right"), N_("left")),
    *(N_("right"), N_("down left"), N_("down"), N_("down right")),
)


def words() -> dict[str, object]:
    translated = catalogue().gettext
    return {name: translated(message) for name, message in _MESSAGES.items()} | {
        "contents": {state: cells.content(state) for state in cells.STATES},
        "directions": [translated(direction) for direction in _DIRECTIONS],
        "counted": {num: _counted(num) for num in _PLURAL_SAMPLES},
    }


def _counted(num: int) -> dict[str, str]:
    ngettext = catalogue().ngettext
    return {
        "cellsOpened": ngettext("%(num)s cell opened", "%(num)s cells opened", num),
        "flagPlaced": ngettext(
            "Flag placed, %(num)s mine left", "Flag placed, %(num)s mines left", num
        ),
        "questionPlaced": ngettext(
            "Question mark placed, %(num)s mine left",
            "Question mark placed, %(num)s mines left",
            num,
        ),
        "markRemoved": ngettext(
            "Mark removed, %(num)s mine left", "Mark removed, %(num)s mines left", num
        ),
    }

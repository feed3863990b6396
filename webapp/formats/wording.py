"""Words what is wrong with an input or a size: for a page, and as an error's English message."""

from collections.abc import Mapping
from typing import Any

from webapp.engine import SizeError
from webapp.language import N_, Catalogue, _, capitalised, ngettext, speaking

from .errors import Cause, FormatError, excerpt

_SIZES = {
    "width": N_("The width must be a whole number from %(least)s to %(most)s, not %(value)r."),
    "height": N_("The height must be a whole number from %(least)s to %(most)s, not %(value)r."),
    "mines": N_(
        "The number of mines must be a whole number from %(least)s to %(most)s, not %(value)r."
    ),
}
_SIZE_CAUSES = "size", "header-size", "mbf-size", "given-size", "replay-size", "wall-side"
_SENTENCES: dict[Cause, str] = {
    "empty": N_("The input is empty."),
    "too-large": N_("The input is over the limit of 8 MB."),
    "not-text": N_("This is not UTF-8 text; save it as UTF-8."),
    "not-a-board": N_(
        "%(text)r does not begin a board: expected a link, a Tatham ID, RAWVF or a text grid."
    ),
    "not-a-board-file": N_("This is not a board file."),
    "position": N_("This is a position to analyse, not a board: it holds no mines."),
    "game-address": N_("This address names a game, not its board; ask for the link from Share."),
    "daily-address": N_("This address names a daily, not its board; open it in a browser."),
    "analysis-link": N_(
        "This is an analysis link of JSMinesweeper; save its position there as a .mine file, and"
        " use that."
    ),
    "gap-or-row": N_(
        "The empty row could be safe cells or a gap below the title; remove the title."
    ),
    "mgb-damaged": N_("This Minegauler board is cut short or damaged."),
    "mgb-mine-twice": N_(
        "The cell at column %(column)s, row %(row)s holds several mines; only one is allowed."
    ),
    "size-or-row": N_("%(text)r could be the size or a row; put the size above it."),
    "one-or-two": N_(
        "The empty line above could lie in one grid or between two; remove it, or the second grid."
    ),
    "unread": N_("%(text)r and what follows it are not read."),
    "unread-rows": N_("There are more rows than the %(height)s stated, and they are not read."),
    "unread-board": N_("This is another board, and it is not read."),
    "empty-cell": N_("The row has an empty cell."),
    "wrong-number": N_("Cell %(column)s says %(text)s, but the mines around it make %(found)s."),
    "rows-first": N_(
        "The row is %(height)s long, not %(width)s; a script's size gives the width first, not the"
        " rows."
    ),
    "hex-strange": N_("MBF as text has two hex digits a byte, not %(text)r."),
    "zini-size": N_("The ZiNi link has no size after 'b='."),
    "zini-mines": N_("The ZiNi link is cut short or mistyped: 'm=%(text)s' does not fit its size."),
    "save-incomplete": N_("The save file is cut short, or not from Simon Tatham's Mines."),
    "second-board": N_("This is a second board; give one at a time."),
    "no-sides": N_("The input is empty: expected the size as 'width height'."),
    "not-sides": N_("Expected the size as 'width height', found %(text)r."),
    "no-position-size": N_("The input is empty: expected the size as 'WIDTHxHEIGHTxMINES'."),
    "not-position-size": N_("Expected the size as 'WIDTHxHEIGHTxMINES', found %(text)r."),
    "not-a-size": N_("Expected a size such as 30x16/99, found %(text)r."),
    "extra-row": N_("There are more rows than the %(height)s stated."),
    "strange-cell": N_(
        "Row %(row)s of %(height)s holds %(text)r, but a cell is one of %(symbols)s."
    ),
    "unknown-command": N_("Unknown command %(text)r; use 'L x y', 'R x y' or 'Q'."),
    "move-off-board": N_("Cell (%(x)s,%(y)s) is off the %(width)sx%(height)s board."),
    "link-without-code": N_("The link is cut short: it has no code after /b/."),
    "link-too-long": N_("The link is mistyped: no code has over %(most)s characters."),
    "link-strange": N_("The link is mistyped: a code has no %(text)r in it."),
    "link-version": N_(
        "The link is mistyped or from a newer release: its version, %(text)r, is unknown."
    ),
    "link-damaged": N_("The link is cut short or mistyped: its checksum does not match."),
    "mbf-header-cut": N_("The file is cut short inside its header."),
    "mbf-mine-off-board": N_(
        "The mine at column %(column)s, row %(row)s is off the %(width)sx%(height)s board."
    ),
    "mbf-mine-twice": N_("The mine at column %(column)s, row %(row)s is listed twice."),
    "rawvf-cut": N_("The RAWVF file is cut short: it ends before its 'Board:' line."),
    "rawvf-option": N_("This game was played with the option %(key)s, which cannot be reviewed."),
    "list-mine-off-board": N_(
        "Counted from 0, the mine at row %(row)s, column %(column)s is off the board of %(height)s"
        " rows and %(width)s columns."
    ),
    "not-0-or-1": N_("A cell of this grid is 0.0 or 1.0, not %(text)r."),
    "list-mine-twice": N_("This mine is listed twice."),
    "rawvf-key-missing": N_("No '%(key)s:' line comes before the board."),
    "rawvf-not-a-number": N_("%(key)s must be a number, not %(text)r."),
    "rawvf-event": N_("Expected a click such as '1.50 lc (24 8)', found %(text)r."),
    "rawvf-no-undo": N_("This game cannot be saved as RAWVF, which has no undo."),
    "rawvf-no-such-rules": N_(
        "This game cannot be saved as RAWVF, which has only one player and the classic rules."
    ),
    "id-seed": N_(
        "This ID holds a seed and no layout; open a cell in Mines, then copy its game ID."
    ),
    "id-strange": N_("The ID holds %(text)r where a hex digit belongs."),
    "start-off-board": N_("The start (%(column)s,%(row)s) is off the %(width)sx%(height)s board."),
    "start-on-mine": N_("The start is a mine."),
    "not-a-replay": N_(
        "This is not a replay in AVF, RMV, EVF, RAWVF or MVF (0.97), or its header is cut short."
    ),
    "replay-damaged": N_(
        "This %(text)s replay is cut short, damaged, or of a version that cannot be read."
    ),
    "replay-early-mvf": N_(
        "This may be an MVF replay from Minesweeper Clone 0.96 or earlier; convert it to RAWVF,"
        " and use that."
    ),
    "replay-later-mvf": N_(
        "This is an MVF replay from Minesweeper Clone 2006 or 2007; convert it to RAWVF, and use"
        " that."
    ),
    "replay-no-library": N_(
        "Reading this replay needs the library ms_toollib, which is not installed here."
        " A replay saved as RAWVF needs none."
    ),
    "replay-evfs": N_(
        "This is an EVFS file, which holds several games; save one of them as EVF, and use that."
    ),
    "replay-unfinished": N_("The replay stops before its game is won or lost."),
    "replay-too-long": N_("The replay is too long to read."),
    "wall-tile": N_("Tile %(tile)s must be a whole number from 1 to %(most)s, not %(text)r."),
}
_READ_AS = {
    "grid": ("a text grid", N_("Line %(line)s of the text grid: %(sentence)s")),
    "rawvf": ("RAWVF", N_("Line %(line)s of the RAWVF: %(sentence)s")),
}


def explain(error: FormatError, *, names_line: bool = True) -> str:
    """Word an error in the language in use. One that has no `cause` keeps its own text."""
    if error.cause is None:
        return _as_sentence(error)
    sentence = _sentence(error.cause, error.values)
    if error.line is not None and not names_line:  # the text came from a field of one line
        return sentence
    if error._read_as:
        return _(_READ_AS[error._read_as][1], line=error.line, sentence=sentence)
    if error.cause == "mbf-size":
        return _(
            "The file is not text, and its MBF header is wrong. %(sentence)s", sentence=sentence
        )
    if error.cause == "header-size":
        return _(
            "The header above line %(line)s is wrong. %(sentence)s",
            line=error.line,
            sentence=sentence,
        )
    if error.line is not None:
        return _("Line %(line)s: %(sentence)s", line=error.line, sentence=sentence)
    if error.byte is not None:
        return _("MBF byte %(byte)s: %(sentence)s", byte=error.byte, sentence=sentence)
    return sentence


def explain_size(error: SizeError) -> str:
    if error.least is None:
        return _as_sentence(error)
    value = excerpt(error.value) if isinstance(error.value, str) else error.value
    return _(_SIZES[error.field], least=error.least, most=error.most, value=value)


def message(error: FormatError) -> str:
    """The error's own text: its place, then its `reason`."""
    if error._read_as:
        return f"line {error.line}: {reason(error)} (read as {_READ_AS[error._read_as][0]})"
    if error.cause == "mbf-size":
        return f"the file is not text, and its MBF header is wrong: {reason(error)}"
    if error.cause == "header-size":
        return f"the header above line {error.line}: {reason(error)}"
    if error.cause == "given-size":
        return f"size {error.values['text']!r}: {reason(error)}"
    if error.line is not None:
        return f"line {error.line}: {reason(error)}"
    return reason(error) if error.byte is None else f"MBF byte {error.byte}: {reason(error)}"


def reason(error: FormatError) -> str:
    """The cause without its place, as an English clause."""
    values = error.values
    if error.cause is None:
        return str(error)
    if error.cause == "wall-side":
        return "{field} must be from {least} to {most}, not {value}".format_map(values)
    if error.cause in _SIZE_CAUSES:
        return str(
            SizeError.outside(values["field"], values["value"], values["least"], values["most"])
        )
    with speaking(_AlwaysPlural()):
        sentence = _sentence(error.cause, values)
    return sentence[:-1] if sentence.startswith("MBF") else sentence[0].lower() + sentence[1:-1]


class _AlwaysPlural(Catalogue):
    """English that always takes the plural, as in "1 tiles": programs may match an error's text."""

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return msgid2


def _as_sentence(error: ValueError) -> str:
    return f"{capitalised(str(error))}."


def _sentence(cause: Cause, values: Mapping[str, Any]) -> str:
    if cause in _SIZE_CAUSES:
        message = _SIZES[values["field"]]
        return _(message, **values)
    match cause:
        case "few-rows":
            return ngettext(
                "The input ends after %(found)s of %(height)s row.",
                "The input ends after %(found)s of %(height)s rows.",
                values["height"],
                **values,
            )
        case "row-length":
            return ngettext(
                "The row has %(found)s cell, not %(width)s.",
                "The row has %(found)s cells, not %(width)s.",
                values["found"],
                **values,
            )
        case "wall-row-length":
            return ngettext(
                "The row has %(found)s tile, not %(width)s.",
                "The row has %(found)s tiles, not %(width)s.",
                values["found"],
                **values,
            )
        case "mbf-cut":
            return ngettext(
                "The file is cut short; %(mines)s mine takes %(wanted)s bytes, not %(found)s.",
                "The file is cut short; %(mines)s mines take %(wanted)s bytes, not %(found)s.",
                values["mines"],
                **values,
            )
        case "mbf-too-long":
            return ngettext(
                "The file is too long; %(mines)s mine takes %(wanted)s bytes, not %(found)s.",
                "The file is too long; %(mines)s mines take %(wanted)s bytes, not %(found)s.",
                values["mines"],
                **values,
            )
        case "stated-mines":
            return ngettext(
                "The board has %(found)s mine, but the header says %(stated)s.",
                "The board has %(found)s mines, but the header says %(stated)s.",
                values["found"],
                **values,
            )
        case "id-cut":
            return ngettext(
                "The ID is cut short: it has %(found)s hex digit, not %(wanted)s.",
                "The ID is cut short: it has %(found)s hex digits, not %(wanted)s.",
                values["found"],
                **values,
            )
        case "id-too-long":
            return ngettext(
                "The ID is too long: it has %(found)s hex digit, not %(wanted)s.",
                "The ID is too long: it has %(found)s hex digits, not %(wanted)s.",
                values["found"],
                **values,
            )
        case "id-mines":
            return ngettext(
                "The ID says %(stated)s mine, but holds %(found)s.",
                "The ID says %(stated)s mines, but holds %(found)s.",
                int(values["stated"]),
                **values,
            )
    return _(_SENTENCES[cause], **values)

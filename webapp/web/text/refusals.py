"""Why something was not done, with the HTTP status that says the same."""

from webapp.language import N_, _, ngettext
from webapp.play import refusals as why
from webapp.play.limits import Rate, TooOften
from webapp.storage.database import DatabaseAwayError, DiskFullError, OutdatedError, ReadOnlyError

_PLAIN: dict[type[why.Refusal], tuple[int, str]] = {
    why.SolverBusy: (429, N_("The solver is busy. Try again in a moment.")),
    why.SolverFailed: (503, N_("The solver stopped, and has been started again.")),
    why.Contended: (503, N_("Too many requests are moving in this game at once.")),
    why.TooMuchWork: (422, N_("That takes more work than this server allows.")),
    why.BadGameId: (404, N_("There is no such game: its address is cut short or mistyped.")),
    why.GameGone: (404, N_("This server has no such game. Its player may have deleted it.")),
    why.NotOwner: (403, N_("This game belongs to another player, so you can only watch it.")),
    why.Embargoed: (403, N_("This game is on the daily board. Finish that board first to see it.")),
    why.NotEnded: (403, N_("This game has not ended yet.")),
    why.BoardSecret: (403, N_("This board stays secret until its game has ended or been shared.")),
    why.BoardPrivate: (403, N_("This board is not given out, since others will play it too.")),
    why.NoFileYet: (403, N_("The daily board can be downloaded once its day has closed.")),
    why.NoSuchDay: (404, N_("There is a daily board for each day of the last year.")),
    why.TooHardToJudge: (409, N_("That move was too hard to judge, so it was not made.")),
    why.HintTooEarly: (409, N_("Open a cell first. Hints work from its numbers.")),
    why.NameHasControls: (400, N_("A name cannot hold control characters.")),
    why.NameBlank: (400, N_("A name needs a letter, a digit or a sign.")),
    why.NameOverloaded: (400, N_("A letter in that name has too many accents.")),
    why.NameIsListed: (409, N_("Best times needs your name. Take yourself off it first.")),
    why.NameBlocked: (400, N_("That name is not allowed on this server.")),
    why.NoChallenge: (409, N_("Only your first attempt, without help, can be a challenge.")),
    why.NoMistakes: (404, N_("No mistake is waiting. Your reviews add them as you play.")),
    why.NoPuzzle: (404, N_("This server has no such puzzle. Its address may be cut short.")),
    why.NoPuzzleLeft: (404, N_("You have tried every puzzle of this theme.")),
    why.PositionGone: (409, N_("Another tab has gone on from this position. Reload the page.")),
    why.Unproved: (409, N_("That move is not proved.")),
    why.NoRoom: (404, N_("No room has this code. Check it with the host.")),
    why.RoomEnded: (410, N_("This room has ended.")),
    why.NotHost: (403, N_("Only the room’s host can do that.")),
    why.RoomAsleep: (403, N_("Until its host is back, this room is only for its members.")),
    why.WrongSeatCode: (403, N_("That is not the seat code for this name. Your host can see it.")),
    why.NotSeated: (403, N_("Join the room to play.")),
    why.Removed: (403, N_("The host has removed you from this room.")),
    why.RoomLocked: (403, N_("The host has closed this room to newcomers.")),
    why.NameTaken: (409, N_("Someone in this room has that name. Choose another.")),
    why.NoStart: (422, N_("That board has no start cell, so a round cannot open it.")),
    why.NeedsGuess: (422, N_("That board needs a guess, so the round would not be fair.")),
    why.NobodyJoined: (409, N_("A round needs a player. Join, or wait for others.")),
    why.RoundRunning: (403, N_("This game can be seen once its round is over.")),
    why.NoRound: (409, N_("That round is not running.")),
    why.KeySpent: (410, N_("This link has been used or has expired. Make a new one.")),
}
_TOO_OFTEN = {
    Rate.MOVES: N_("That is too many moves in a minute. Wait %(wait)s s."),
    Rate.COSTLY_PAGES: N_("That is too many large pages in a minute. Wait %(wait)s s."),
    Rate.NEW_GAMES: N_("That is too many new games in a minute. Wait %(wait)s s."),
    Rate.WRONG_CODES: N_("That is too many wrong codes in a minute. Wait %(wait)s s."),
    Rate.IMPORTS: N_("That is too many imports in a minute. Wait %(wait)s s."),
    Rate.SOLVER: N_("That is too much work for the solver in a minute. Wait %(wait)s s."),
}


def refused(refusal: why.Refusal) -> tuple[int, str]:
    match refusal:
        case TooOften(rate, wait):
            return 429, _(_TOO_OFTEN[rate], wait=wait)
        case why.OffBoard(cell, size):
            sides = {"width": size.width, "height": size.height}
            return 400, _(
                "Cell %(cell)s is off the %(width)s×%(height)s board.", cell=cell, **sides
            )
        case why.TooManyTurns():
            return 409, _(
                "This game has reached its limit of moves."
                " You can still open cells and take flags off."
            )
        case why.NoFairBoard(asked, offers) if asked.difficulty and offers:
            return 422, _("No board of this difficulty was found.")
        case why.NoFairBoard(offers=[]):
            return 422, _("No no-guess board of this size was found. Choose a larger board.")
        case why.NoFairBoard():
            return 422, _("No no-guess board with this many mines was found.")
        case why.PlayingAs(name):
            return 409, _("You are in this round as %(name)s. Join with that name.", name=name)
        case why.BadClosing(days):
            return 400, _("Choose a date within the next %(days)s days.", days=days)
        case why.RoomFull(most):
            return 409, _("This room is full: it has %(most)s seats.", most=most)
        case why.NameTooLong(length, most):
            return 400, ngettext(
                "A name can have %(num)s character; this one has %(length)s.",
                "A name can have %(num)s characters; this one has %(length)s.",
                most,
                length=length,
            )
    status, message = _PLAIN[type(refusal)]
    return status, _(message)


def outage(error: DatabaseAwayError) -> str:
    if isinstance(error, DiskFullError):
        return _("The server's disk is full, so nothing can be saved for now.")
    if isinstance(error, OutdatedError):
        return _("The server is being upgraded.")
    if isinstance(error, ReadOnlyError):
        return _("The server's database is read-only, so nothing can be saved for now.")
    return _("The server cannot reach its database for now.")

"""Words a review in a line, and each of its moments in a title and a line."""

from webapp.engine.guess_mode import GuessMode
from webapp.language import N_, _, decimal, joined, ngettext, rounded_percent
from webapp.solver.facts import Facts, GuessReason, Rule
from webapp.solver.reviewing import ModeOutcome, Moment, Review, Verdict

from ._names import spelled_chance

_FATAL = {
    Verdict.PROVED_MINE: N_("Lost on a mine that could be proved."),
    Verdict.NEEDLESS_GUESS: N_("Lost on a needless guess."),
    Verdict.FORCED_GUESS: N_("Lost on a forced guess."),
    Verdict.UNDECIDED: N_("Lost on a move that was too hard to judge."),
}
_FOUND_BY = {
    Rule.ONE_CLUE: N_("One number at a time was enough to prove a cell safe."),
    Rule.TWO_CLUES: N_("Comparing two numbers proved a cell safe."),
    Rule.GROUP: N_("Several numbers together proved a cell safe."),
    Rule.MINE_COUNT: N_("The count of mines proved a cell safe."),
}
_MODES = {
    GuessMode.STRICT: N_(
        "A guess is safe when you have no better move, and loses when you have one."
    ),
    GuessMode.NEEDLESS_LOSES: N_("In this replay’s mode, a needless guess always loses."),
    GuessMode.ONLY_FORCED_IS_SAFE: N_(
        "This replay’s mode makes forced guesses safe, and a needless one always loses."
    ),
    GuessMode.FORCED_IS_SAFE: N_("This replay’s mode makes forced guesses safe."),
    GuessMode.ALL_ARE_SAFE: N_("This replay’s mode makes guesses safe."),
}
_BY_MODE = {
    ModeOutcome.MADE_SAFE: N_("The mode made this guess safe."),
    ModeOutcome.NOT_MADE_SAFE: N_("Despite the mode, this guess hit a mine."),
    ModeOutcome.MADE_TO_LOSE: N_("The mode made this guess lose."),
}


def mode_note(review: Review) -> str | None:
    """Say what the game's mode did to guesses, if anything."""
    return _(_MODES[review.guess_mode]) if review.guess_mode else None


def summary(review: Review) -> str:
    counts = review.counts
    needless, forced = counts[Verdict.NEEDLESS_GUESS], counts[Verdict.FORCED_GUESS]
    undecided = counts[Verdict.UNDECIDED]
    sentences = [_(_FATAL[review.fatal])] if review.fatal else []
    if review.fatal and needless + forced + undecided + counts[Verdict.PROVED_MINE] == 1:
        return sentences[0]
    if needless or forced:
        sentences.append(_guesses(needless, forced))
    if hits := counts[Verdict.PROVED_MINE] - (review.fatal is Verdict.PROVED_MINE):
        sentences.append(
            ngettext("%(num)s provable mine was hit.", "%(num)s provable mines were hit.", hits)
        )
    if undecided:
        sentences.append(
            ngettext(
                "%(num)s move was too hard to judge.",
                "%(num)s moves were too hard to judge.",
                undecided,
            )
        )
    return joined(sentences) or _("No guess after the first click.")


def _guesses(needless: int, forced: int) -> str:
    if not forced:
        return ngettext("%(num)s needless guess.", "%(num)s needless guesses.", needless)
    if not needless:
        return ngettext("%(num)s forced guess.", "%(num)s forced guesses.", forced)
    return ngettext(
        "%(num)s of %(guesses)s guesses was needless.",
        "%(num)s of %(guesses)s guesses were needless.",
        needless,
        guesses=needless + forced,
    )


def moment_line(moment: Moment) -> tuple[str, str]:
    """A title and a sentence. Neither names a cell, since the board shows those."""
    match moment.verdict:
        case Verdict.PROVED_MINE:
            return _("A provable mine"), _("The numbers proved that this was a mine.")
        case Verdict.NEEDLESS_GUESS:
            return _("A needless guess"), _by_mode(moment) or _needless(moment)
        case Verdict.FORCED_GUESS:
            return _("A forced guess"), _by_mode(moment) or _forced(moment)
        case Verdict.UNDECIDED:
            return _("Undecided"), _("This move was too hard to judge in time.")
        case Verdict.LONG_THINK:
            title = _("A long think: %(seconds)s s", seconds=decimal(moment.think_ms / 1000, 1))
            return title, _what_was_to_find(moment.facts)


def _by_mode(moment: Moment) -> str | None:
    return _(_BY_MODE[moment.by_mode]) if moment.by_mode else None


def _needless(moment: Moment) -> str:
    if moment.risk is None:
        return _("A risk was taken while a cell was provably safe.")
    return _(
        "A risk of %(risk)s, while a cell was provably safe.", risk=spelled_chance(moment.risk)
    )


def _forced(moment: Moment) -> str:
    risk, best, choice = moment.risk, moment.better_risk, moment.facts and moment.facts.choice
    if risk is None or not choice:
        return _("No cell could be proved safe.")
    if best is None:
        return _("A risk of %(risk)s, and no cell was better.", risk=spelled_chance(risk))
    values = {"risk": spelled_chance(risk), "best": spelled_chance(best)}
    if rounded_percent(best) < rounded_percent(risk):
        return _("A risk of %(risk)s, where the best guess had %(best)s.", **values)
    if best < risk:
        return _("A risk of %(risk)s, and the best guess was slightly safer.", **values)
    if not choice.safer:
        return _("A risk of %(risk)s, and no cell was safer.", **values)
    if values["risk"] == values["best"]:
        return _("A risk of %(risk)s. Another cell, about as risky, had more to offer.", **values)
    if choice.motive is GuessReason.ENDGAME:
        return _("A risk of %(risk)s, but a guess of %(best)s had the best odds to win.", **values)
    if choice.motive is GuessReason.FIFTY_FIFTY:
        return _("A risk of %(risk)s, but a 50/50 could force the %(best)s guess anyway.", **values)
    return _(
        "A risk of %(risk)s, but a guess of %(best)s was likelier to show a useful number.",
        **values,
    )


def _what_was_to_find(facts: Facts | None) -> str:
    if facts and facts.proof:
        return _(_FOUND_BY[max((step.rule for step in facts.proof), key=list(Rule).index)])
    if facts and facts.settled is not None:
        return _("A cell was provably safe.")
    if facts and facts.exact:
        return _("There was no safe cell to find: it took a guess.")
    return _("This position is too hard to work out in time.")

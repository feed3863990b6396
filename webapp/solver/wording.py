"""Advice and reviews in the language in use."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from webapp.language import N_, _, capitalised, ngettext, rounded_percent

from ._names import Names, named, spelled_chance
from ._proof_wording import Narrator
from ._review_wording import moment_line, summary
from .facts import AdviceKind, Choice, Facts, Motive, Risk

if TYPE_CHECKING:
    from .advice import Advice

__all__ = ["explain", "explain_facts", "moment_line", "summary"]

# By motive: where the two chances read the same, and where they differ.
_IS_SAFER = {
    Motive.ENDGAME: (
        N_(
            "%(cell)s is slightly safer, but trying every way to finish the game shows that no"
            " cell wins more often than the suggested one."
        ),
        N_(
            "%(cell)s is safer, at %(chance)s, but trying every way to finish the game shows that"
            " no cell wins more often than the suggested one."
        ),
    ),
    Motive.LOOKAHEAD: (
        N_(
            "%(cell)s is slightly safer, but the suggested cell is more likely to show a number"
            " that helps you on."
        ),
        N_(
            "%(cell)s is safer, at %(chance)s, but the suggested cell is more likely to show a"
            " number that helps you on."
        ),
    ),
}
_WAS_SAFER = {
    Motive.ENDGAME: (
        N_(
            "%(cell)s was slightly safer, but trying every way to finish the game shows that no"
            " cell wins more often than the suggested one."
        ),
        N_(
            "%(cell)s was safer, at %(chance)s, but trying every way to finish the game shows that"
            " no cell wins more often than the suggested one."
        ),
    ),
    Motive.LOOKAHEAD: (
        N_(
            "%(cell)s was slightly safer, but the suggested cell is more likely to show a number"
            " that helps you on."
        ),
        N_(
            "%(cell)s was safer, at %(chance)s, but the suggested cell is more likely to show a"
            " number that helps you on."
        ),
    ),
}


def explain(advice: "Advice", *, turned: bool = False) -> Sequence[str]:
    """Advice that was built by hand has no facts, and keeps its own sentences."""
    return explain_facts(advice.facts, turned=turned) if advice.facts else advice.sentences


def explain_facts(facts: Facts, *, turned: bool = False) -> tuple[str, ...]:
    """On a `turned` board, rows are drawn as columns."""
    names = Names(facts, turned=turned)
    if facts.hit:
        sentences = _review(facts, facts.hit, names)
    else:
        sentences = _hindsight(facts, names) if facts.in_hindsight else _hint(facts, names)
    # Many begin with the name of a cell.
    return tuple(map(capitalised, sentences))


def _hint(facts: Facts, names: Names) -> Iterator[str]:
    if facts.start is not None:
        yield _("Open %(cell)s: the start is never a mine.", cell=names.cell(facts.start))
    yield from Narrator(facts, names).tell()
    if facts.kind is AdviceKind.WRONG_FLAG and facts.settled is not None:
        cell = names.cell(facts.settled)
        yield _("The flag at %(cell)s is wrong: take it off and open the cell.", cell=cell)
    elif facts.proof and facts.kind is AdviceKind.SAFE:
        yield ngettext("Open it.", "Open them.", named(facts.proof[-1].safe))
    elif facts.proof:
        yield ngettext("Flag it.", "Flag them.", named(facts.proof[-1].mines))
    yield from _missing_proof(facts, names)
    if facts.choice:
        yield from _guess_to_make(facts.choice, names, exact=facts.exact)


def _guess_to_make(choice: Choice, names: Names, *, exact: bool) -> Iterator[str]:
    best = _risk(choice.best, names)
    if not exact:
        yield _("This position is too hard to work out in time, and no safe cell was found.")
        yield _("The best guess is %(cell)s, with an estimated mine chance of %(chance)s.", **best)
    else:
        yield _("No cell can be proved safe, so you have to guess.")
        if choice.safer:
            yield _("The best guess is %(cell)s, with a mine chance of %(chance)s.", **best)
            yield _passed_over(choice.safer, choice.best, _IS_SAFER[choice.motive], names)
        else:
            yield _(
                "The best guess is %(cell)s, with a mine chance of %(chance)s; no cell is safer.",
                **best,
            )
    if choice.is_flagged:
        yield _("Take your flag off %(cell)s first.", **best)


def _hindsight(facts: Facts, names: Names) -> Iterator[str]:
    if facts.settled is not None:
        yield _("%(cell)s could be proved safe.", cell=names.cell(facts.settled))
        yield from Narrator(facts, names).tell()
        yield from _missing_proof(facts, names)
    elif facts.choice and facts.exact:
        yield _("No cell could be proved safe, so you had to guess.")
        yield from _best_guess_then(facts.choice, names)
    else:
        yield _("This position is too hard to work out in time, and no safe cell was found.")


def _review(facts: Facts, hit: Risk, names: Names) -> Iterator[str]:
    if facts.misflag:
        yield ngettext(
            "The flag at %(cells)s was wrong, so %(clue)s still had a mine to find.",
            "The flags at %(cells)s were wrong, so %(clue)s still had mines to find.",
            named(facts.misflag.flags),
            cells=names.cells(facts.misflag.flags),
            clue=names.clue(facts.misflag.at),
        )
    taken = _risk(hit, names)
    if facts.kind is AdviceKind.PROVED_MINE:
        yield _("The mine at %(cell)s could have been proved.", **taken)
    elif facts.kind is AdviceKind.NEEDLESS_GUESS and facts.chord_risk:
        yield _chord_risk(facts.chord_risk)
        yield _("There was no need to risk it: a cell was provably safe.")
    elif facts.kind is AdviceKind.NEEDLESS_GUESS and facts.exact:
        yield _(
            "%(cell)s had a mine chance of %(chance)s."
            " There was no need to risk it: another cell was provably safe.",
            **taken,
        )
    elif facts.kind is AdviceKind.NEEDLESS_GUESS:
        yield _(
            "%(cell)s had an estimated mine chance of %(chance)s."
            " There was no need to risk it: another cell was provably safe.",
            **taken,
        )
    elif facts.choice:
        yield from _guess_made(facts, hit, facts.choice, names)
    else:
        yield _("This position is too hard to tell in time whether a guess was needed.")
        yield _("%(cell)s had an estimated mine chance of %(chance)s.", **taken)
    yield from Narrator(facts, names).tell()
    yield from _missing_proof(facts, names)


def _guess_made(facts: Facts, hit: Risk, choice: Choice, names: Names) -> Iterator[str]:
    if facts.misflag:
        yield ngettext(
            "That flag was a guess: the numbers did not prove it.",
            "Those flags were guesses: the numbers did not prove them.",
            named(facts.misflag.flags),
        )
    yield _("No cell could be proved safe, so you had to guess.")
    if facts.chord_risk:
        yield _chord_risk(facts.chord_risk)
    else:
        yield _("%(cell)s had a mine chance of %(chance)s.", **_risk(hit, names))
    if facts.was_unlucky and hit == choice.best:
        yield _("It was the best guess: you were unlucky.")
    elif facts.was_unlucky:
        yield _("No cell was safer: you were unlucky.")
    elif facts.was_best:
        yield _("It was the best guess.") if hit == choice.best else _("No cell was safer.")
    else:
        yield from _best_guess_then(choice, names)


def _chord_risk(chance: float) -> str:
    return _("The chord's chance of hitting a mine was %(chance)s.", chance=spelled_chance(chance))


def _best_guess_then(choice: Choice, names: Names) -> Iterator[str]:
    best = _risk(choice.best, names)
    if choice.safer:
        yield _("The best guess was %(cell)s, with a mine chance of %(chance)s.", **best)
        yield _passed_over(choice.safer, choice.best, _WAS_SAFER[choice.motive], names)
    else:
        yield _(
            "The best guess was %(cell)s, with a mine chance of %(chance)s; no cell was safer.",
            **best,
        )


def _missing_proof(facts: Facts, names: Names) -> Iterator[str]:
    if facts.settled is None or facts.proof:
        return
    if facts.is_proof_too_long:
        yield _("The proof is too long to tell.")
    elif facts.kind is AdviceKind.PROVED_MINE:
        yield _(
            "%(cell)s is a mine in every layout that fits the numbers, but there was no time to put"
            " the proof in words.",
            cell=names.cell(facts.settled),
        )
    else:
        yield _(
            "%(cell)s is safe in every layout that fits the numbers, but there was no time to put"
            " the proof in words.",
            cell=names.cell(facts.settled),
        )


def _passed_over(safer: Risk, best: Risk, messages: tuple[str, str], names: Names) -> str:
    slightly, plainly = messages
    is_slight = rounded_percent(safer.chance) == rounded_percent(best.chance)
    return _(slightly if is_slight else plainly, **_risk(safer, names))


def _risk(risk: Risk, names: Names) -> dict[str, str]:
    return {"cell": names.cell(risk.cell), "chance": spelled_chance(risk.chance)}

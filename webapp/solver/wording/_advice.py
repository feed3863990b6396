"""Words a hint, the verdict on a move, or an objection to one."""

from collections.abc import Iterable, Iterator
from itertools import islice

from webapp.language import _, ngettext, rounded_percent
from webapp.solver.facts import AdviceKind, Choice, Facts, GuessReason, Risk, StoppedMove

from ._names import CellNames, Ghost, Mark, Mention, Pointed, Role, plural_count, spelled_chance
from ._proofs import Passage, ProofNarrator, length_of

_MOST_AT_ONCE = 3  # sentences of a proof


def explain_facts(facts: Facts) -> tuple[str, ...]:
    """Word advice as plain sentences, which name cells by row and column."""
    name = CellNames(facts.width, dict(facts.numbers))
    return name.plain(_sentences(facts, name, _proof(facts, name)))


def pointed(facts: Facts) -> Pointed:
    """Word advice in one piece: sentences that name cells by marks, and where those marks go."""
    name = CellNames(facts.width, dict(facts.numbers))
    return name.pointed(_sentences(facts, name, _proof(facts, name)), _roles(facts))


def in_steps(facts: Facts) -> list[Pointed]:
    """Word advice for a page: in one piece, or else its conclusion and then its proof's steps."""
    name = CellNames(facts.width, dict(facts.numbers))
    is_short = len(facts.proof) <= _MOST_AT_ONCE
    if is_short and length_of(ProofNarrator(facts, name).tell()) <= _MOST_AT_ONCE:
        return [pointed(facts)]
    narrator = ProofNarrator(facts, name, in_steps=True)
    passages = narrator.tell()
    if length_of(passages) <= _MOST_AT_ONCE:
        proof = (sentence for own in passages for sentence in own.sentences)
        return [name.pointed(_sentences(facts, name, proof), _roles(facts))]
    conclusion = tuple(_sentences(facts, name, _conclusion(facts, narrator)))
    passages.insert(0, Passage(conclusion, {}))
    # Marked all at once, so that a cell keeps its mark from step to step.
    whole = name.pointed((line for own in passages for line in own.sentences), _roles(facts))
    sentences = iter(whole.sentences)
    return [_step(tuple(islice(sentences, len(own.sentences))), own.ghosts) for own in passages]


def ask_for_missed_idea(facts: Facts) -> Pointed:
    """Word a mistake as a task: the move that was made, and where a safe cell was to be found."""
    name = CellNames(facts.width, dict(facts.numbers))
    tried = [_("In your game, you tried %(cell)s.", cell=name(facts.hit.cell))] if facts.hit else []
    task = _("Open a cell that you can prove safe from there.")
    return name.pointed([*tried, *_where_to_look(facts, name), task], _roles(facts))


def _step(sentences: tuple[tuple[str | Mention, ...], ...], ghosts: dict[int, Ghost]) -> Pointed:
    mentions = (part for sentence in sentences for part in sentence if isinstance(part, Mention))
    marks = {cell: mention.mark for mention in mentions for cell in mention.cells}
    for cell, ghost in ghosts.items():
        marks[cell] = marks.get(cell, Mark(None, ""))._replace(ghost=ghost)
    return Pointed(sentences, marks)


def _roles(facts: Facts) -> dict[int, Role]:
    roles: dict[int, Role] = dict.fromkeys(facts.guess, "guess")
    if facts.hit:
        roles[facts.hit.cell] = "tried"
    roles |= dict.fromkeys(facts.safe, "safe")
    roles |= dict.fromkeys(facts.mines, "mine")
    return roles


def _sentences(facts: Facts, name: CellNames, proof: Iterable[str]) -> Iterator[str]:
    if facts.hit:
        yield from (_objection if facts.stop else _review)(facts, facts.hit, name)
        yield from proof
    elif facts.is_nudge:
        yield from _where_to_look(facts, name)
        yield _("Press Hint again for the proof.")
    elif facts.in_hindsight:
        yield from _hindsight(facts, name, proof)
    else:
        yield from _hint(facts, name, proof)


def _conclusion(facts: Facts, narrator: ProofNarrator) -> Iterator[str]:
    """What the proof comes to, unless the sentences around it say so."""
    if facts.kind is AdviceKind.MINE:
        yield from narrator.summary((), facts.proof[-1].mines)
    elif facts.kind in (AdviceKind.SAFE, AdviceKind.NEEDLESS_GUESS) and not facts.in_hindsight:
        yield from narrator.summary(facts.targets, ())


def _proof(facts: Facts, name: CellNames) -> Iterator[str]:
    narrator = ProofNarrator(facts, name)
    if facts.proof:
        yield from (sentence for passage in narrator.tell() for sentence in passage.sentences)
    elif facts.settled is not None:
        yield from narrator.summary(list(facts.safe), list(facts.mines))
        if facts.is_proof_too_long:
            yield _("The proof is too long to tell.")
        else:
            yield _("There was no time to put the proof in words.")


def _hint(facts: Facts, name: CellNames, proof: Iterable[str]) -> Iterator[str]:
    if facts.start is not None:
        yield _("Open %(cell)s: the start is never a mine.", cell=name(facts.start))
    yield from proof
    if facts.kind is AdviceKind.WRONG_FLAG:
        cell = name(*facts.targets)
        yield _("The flag at %(cell)s is wrong: take it off and open the cell.", cell=cell)
    elif facts.is_one_enough and facts.kind is AdviceKind.SAFE and len(facts.targets) > 1:
        yield _("Open one of them.")
    elif facts.proof and facts.kind is AdviceKind.SAFE:
        yield ngettext("Open it.", "Open them.", plural_count(facts.targets))
    elif facts.proof:
        yield ngettext("Flag it.", "Flag them.", plural_count(facts.proof[-1].mines))
    if not facts.choice:
        return
    if facts.exact:
        yield _("No cell can be proved safe, so it takes a guess.")
        yield from _best_guess(facts.choice, name)
    else:
        yield _("This position is too hard to work out in time, and no safe cell was found.")
        yield _(
            "The best guess is %(cell)s, with an estimated mine chance of %(chance)s.",
            **_risk(facts.choice.best, name),
        )
    if facts.choice.is_flagged:
        yield _("Take the flag off %(cell)s first.", cell=name(facts.choice.best.cell))


def _where_to_look(facts: Facts, name: CellNames) -> Iterator[str]:
    if facts.numbers:
        yield _("Look at the %(clues)s.", clues=name(*dict(facts.numbers)))
    if facts.needs_count:
        yield _("Count the mines that are left.")


def _best_guess(choice: Choice, name: CellNames) -> Iterator[str]:
    best, motive, safer, _is_flagged, fifty_fifty = choice
    yield _("The best guess is %(cell)s, with a mine chance of %(chance)s.", **_risk(best, name))
    if not safer:
        yield _("No cell is safer.")
        return
    if rounded_percent(safer.chance) == rounded_percent(best.chance):
        yield _("%(cell)s is slightly safer.", cell=name(safer.cell))
    else:
        yield _("%(cell)s is safer, at %(chance)s.", **_risk(safer, name))
    if motive is GuessReason.ENDGAME:
        yield _("But no cell wins the game more often than %(cell)s.", cell=name(best.cell))
    elif fifty_fifty:
        cells = {"cells": name(*fifty_fifty), "cell": name(best.cell)}
        yield _("But a 50/50 among %(cells)s may force the risk at %(cell)s anyway.", **cells)
    elif motive is GuessReason.FIFTY_FIFTY:  # as an earlier release stored it
        yield _("But a 50/50 may force the risk at %(cell)s anyway.", cell=name(best.cell))
    else:
        yield _("But %(cell)s is likelier to show a useful number.", cell=name(best.cell))


def _hindsight(facts: Facts, name: CellNames, proof: Iterable[str]) -> Iterator[str]:
    if facts.settled is not None:
        yield _("%(cell)s could be proved safe.", cell=name(facts.settled))
        yield from proof
    elif facts.choice and facts.exact:
        yield _("No cell could be proved safe, so it took a guess.")
        yield from _best_guess(facts.choice, name)
    else:
        yield _("This position is too hard to work out in time, and no safe cell was found.")


def _objection(facts: Facts, hit: Risk, name: CellNames) -> Iterator[str]:
    tried = _risk(hit, name)
    if facts.is_withheld:
        yield _("%(cell)s is not proved safe.", cell=tried["cell"])
    elif hit.chance == 1:
        yield _("%(cell)s is a mine, so it stays covered.", **tried)
    elif facts.kind is AdviceKind.WRONG_FLAG:
        yield _("%(cell)s is safe, so it needs no flag.", **tried)
    elif facts.stop is StoppedMove.FLAGGING:
        yield _("%(cell)s is not proved to be a mine: the chance is %(chance)s.", **tried)
    else:
        yield _("%(cell)s is not proved safe: its mine chance is %(chance)s.", **tried)
        if facts.kind is AdviceKind.NEEDLESS_GUESS and not facts.proof:
            yield _("Another cell can be proved safe.")


def _review(facts: Facts, hit: Risk, name: CellNames) -> Iterator[str]:
    if facts.misflag:
        yield ngettext(
            "The flag at %(cells)s was wrong, so the %(clue)s still had a mine to find.",
            "The flags at %(cells)s were wrong, so the %(clue)s still had mines to find.",
            plural_count(facts.misflag.flags),
            cells=name(*facts.misflag.flags),
            clue=name(facts.misflag.at),
        )
    if facts.kind is AdviceKind.PROVED_MINE:
        yield _("The mine at %(cell)s could have been proved.", cell=name(hit.cell))
    elif facts.kind is AdviceKind.NEEDLESS_GUESS:
        yield _risk_taken(facts, hit, name)
        yield _("There was no need to risk it: a cell was provably safe.")
    elif facts.choice:
        yield from _guess_made(facts, hit, facts.choice, name)
    else:
        yield _("This position is too hard to tell in time whether a guess was needed.")
        yield _risk_taken(facts, hit, name)


def _guess_made(facts: Facts, hit: Risk, choice: Choice, name: CellNames) -> Iterator[str]:
    if facts.misflag:
        yield ngettext(
            "That flag was a guess: the numbers did not prove it.",
            "Those flags were guesses: the numbers did not prove them.",
            plural_count(facts.misflag.flags),
        )
    yield _("No cell could be proved safe, so it took a guess.")
    yield _risk_taken(facts, hit, name)
    if not facts.was_best:
        yield from _best_guess(choice, name)
        return
    yield _("It was the best guess.") if hit == choice.best else _("No cell was safer.")
    if facts.was_unlucky:
        yield _("The loss was just unlucky.")


def _risk_taken(facts: Facts, hit: Risk, name: CellNames) -> str:
    if facts.chord_risk:
        chance = spelled_chance(facts.chord_risk)
        return _("The chord's chance of hitting a mine was %(chance)s.", chance=chance)
    if facts.exact:
        return _("%(cell)s had a mine chance of %(chance)s.", **_risk(hit, name))
    return _("%(cell)s had an estimated mine chance of %(chance)s.", **_risk(hit, name))


def _risk(risk: Risk, name: CellNames) -> dict[str, str]:
    return {"cell": name(risk.cell), "chance": spelled_chance(risk.chance)}

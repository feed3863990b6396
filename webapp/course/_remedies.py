"""The lesson that would have prevented a loss."""

from webapp.solver.facts import AdviceKind, Facts, Rule

_FOR_RULE = {
    Rule.ONE_CLUE: "numbers",
    Rule.TWO_CLUES: "corners",
    Rule.GROUP: "supposing",
    Rule.MINE_COUNT: "counting",
}


def lesson_against(verdict: Facts) -> str | None:
    """Return the lesson on the hardest idea of the proof, or None if the numbers showed nothing."""
    if verdict.kind not in (AdviceKind.PROVED_MINE, AdviceKind.NEEDLESS_GUESS):
        return None
    if verdict.misflag:
        return "flags"
    if not verdict.proof:
        return None
    hardest = max(reversed(verdict.proof), key=lambda step: list(Rule).index(step.rule))
    return hardest.pattern or _FOR_RULE[hardest.rule]

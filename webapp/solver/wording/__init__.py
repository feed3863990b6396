"""Words advice and reviews, in the language in use."""

from ._advice import ask_for_missed_idea, explain_facts, in_steps, pointed
from ._names import CellNames, Mark, Mention, Pointed, Role, plural_count
from ._reviews import mode_note, moment_line, summary

__all__ = [
    "CellNames",
    "Mark",
    "Mention",
    "Pointed",
    "Role",
    "ask_for_missed_idea",
    "explain_facts",
    "in_steps",
    "mode_note",
    "moment_line",
    "plural_count",
    "pointed",
    "summary",
]

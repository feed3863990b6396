"""Words advice and reviews, in the language in use."""

from ._advice import explain_facts, pointed
from ._names import CellNames, Mark, Mention, Pointed, Role
from ._reviews import moment_line, summary

__all__ = [
    "CellNames",
    "Mark",
    "Mention",
    "Pointed",
    "Role",
    "explain_facts",
    "moment_line",
    "pointed",
    "summary",
]

"""Words advice and reviews, in the language in use."""

from ._advice import explain_facts, pointed
from ._names import Mark, Names, Pointed, Ref, Role
from ._reviews import moment_line, summary

__all__ = [
    "Mark",
    "Names",
    "Pointed",
    "Ref",
    "Role",
    "explain_facts",
    "moment_line",
    "pointed",
    "summary",
]

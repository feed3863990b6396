"""What a cell is called. The scripts get the same words."""

from webapp.language import N_, _, ngettext

LABEL = N_("Row %(row)s, column %(column)s, %(content)s")
START = N_("%(content)s, start here")
CHANCE = N_("%(content)s, mine chance %(chance)s")

_CONTENTS = {
    "covered": N_("covered"),
    "flagged": N_("flagged"),
    "question": N_("question mark"),
    "mine": N_("mine"),
    "exploded": N_("exploded mine"),
    "wrong-flag": N_("wrong flag"),
    "0": N_("empty"),
}
STATES = (*_CONTENTS, *"12345678")


def content(state: str) -> str:
    if state in _CONTENTS:
        return _(_CONTENTS[state])
    return ngettext("%(num)s mine near", "%(num)s mines near", int(state))

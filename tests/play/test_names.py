import pytest

from webapp.play.player.names import name_key, valid_name
from webapp.play.refusals import NameBlank, NameOverloaded

# Python 3.11 knows neither heart, and no Python knows the last.
PINK, BLUE, UNKNOWN = "\U0001fa77", "\U0001fa75", "\U0001fbff"


def test_emoji_that_python_does_not_know_are_signs_like_any_other():
    assert len({name_key(f"Mia{sign}") for sign in ("", PINK, BLUE, UNKNOWN)}) == 4
    assert valid_name(PINK, is_needed=True) == PINK


@pytest.mark.parametrize("unseen", ["\u200b", "\u00ad", "\ufe0f", "\u3164", "\u2065", "\U000e0fff"])
def test_what_cannot_be_seen_makes_no_name_and_no_other_name(unseen):
    assert name_key(f"B{unseen}ob") == name_key("bob")
    with pytest.raises(NameBlank):
        valid_name(unseen, is_needed=True)


@pytest.mark.parametrize(
    "name", ["a" + "\u20dd" * 29, "a" + "\u0489\u200d" * 9, "b" + "\u0301" * 5]
)
def test_a_heap_of_accents_is_refused(name):
    with pytest.raises(NameOverloaded):
        valid_name(name, is_needed=True)


@pytest.mark.parametrize("name", ["Nguyễn", "လျှော့်", "བསྒྲུབས", "लक्ष्मी", "👩🏽‍🚀"])
def test_real_names_with_many_marks_are_kept(name):
    assert valid_name(name, is_needed=True) == name

import pytest

from webapp.language import Catalogue, chance, listed, ngettext, rounded_percent, speaking


class Bracketed(Catalogue):
    """A language that shows which text went through the catalogue."""

    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, singular, plural, count):
        return self.gettext(super().ngettext(singular, plural, count))


@pytest.mark.parametrize(
    ("value", "exact", "estimated"),
    [
        (0.0, "0%", "0%"),
        (1e-300, "<1%", "<1%"),
        (0.0099, "<1%", "<1%"),
        (0.01, "1%", "~1%"),
        (0.125, "13%", "~13%"),
        (0.99, "99%", "~99%"),
        (0.9901, ">99%", ">99%"),
        (1.0, "100%", "100%"),
    ],
)
def test_only_what_is_proved_reads_as_certain(value, exact, estimated):
    assert (chance(value), chance(value, exact=False)) == (exact, estimated)


def test_chances_round_alike_exactly_when_they_read_alike():
    values = [thousandths / 1000 for thousandths in range(1001)]
    pairs = {(rounded_percent(value), chance(value)) for value in values}
    assert len(pairs) == len(dict(pairs)) == len({text for _, text in pairs}) == 103


def test_a_language_holds_only_while_it_is_spoken():
    with speaking(Bracketed()):
        assert chance(0.25) == "«25%»"
        assert ngettext("%(num)s mine", "%(num)s mines", 2) == "«2 mines»"
    assert chance(0.25) == "25%"


def test_a_list_ends_with_and():
    assert [listed("abc"[:count]) for count in (1, 2, 3)] == ["a", "a and b", "a, b and c"]

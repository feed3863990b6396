import pickle
from typing import get_args

import pytest

from tests.test_language import Bracketed
from webapp.engine import Size, SizeError
from webapp.formats import FormatError, read_board, read_link, read_size, read_wall
from webapp.formats._faults import fault
from webapp.formats.errors import Cause
from webapp.formats.wording import explain, explain_size
from webapp.language import speaking

WIDTH = "width must be a whole number from 2 to 100, not 200"


def refusal(call, *arguments):
    """The error, as it comes back from a worker process."""
    with pytest.raises((FormatError, SizeError)) as raised:
        call(*arguments)
    return pickle.loads(pickle.dumps(raised.value))


def test_an_error_carries_its_place_its_cause_and_its_values():
    error = refusal(read_board, "3 2\n===\n==\n")
    assert (error.line, error.byte, error.cause) == (3, None, "row-length")
    assert error.values == {"found": 2, "width": 3}
    assert refusal(read_board, b"\2\2\0\1\0").byte == 5


@pytest.mark.parametrize(
    ("read", "source", "text", "sentences"),
    [
        (read_board, "", "the input is empty", "The input is empty."),
        (read_board, "200 2", f"line 1: {WIDTH}", f"Line 1: The {WIDTH}."),
        (read_board, "\n200x2:m0", f"line 2: {WIDTH}", f"Line 2: The {WIDTH}."),
        (read_size, "200x2/1", f"size '200x2/1': {WIDTH}", f"The {WIDTH}."),
        (
            read_board,
            b"\xc8\5\0\0",
            f"the file is not text, and its MBF header is wrong: {WIDTH}",
            f"The file is not text, and its MBF header is wrong. The {WIDTH}.",
        ),
        (
            read_board,
            "Width: 200\nHeight: 2\nMines: 1\nBoard:",
            f"the header above line 4: {WIDTH}",
            f"The header above line 4 is wrong. The {WIDTH}.",
        ),
        (
            read_board,
            "width: %s\nheight: 2\nboard:",
            "line 1: width must be a number, not '%s'",
            "Line 1: Width must be a number, not '%s'.",
        ),
        (
            read_board,
            b"\2\2",
            "MBF byte 2: the file is cut short inside its header",
            "MBF byte 2: The file is cut short inside its header.",
        ),
        (
            read_link,
            "/b/",
            "the link is cut short: it has no code after /b/",
            "The link is cut short: it has no code after /b/.",
        ),
        (
            read_wall,
            "2 1\n1",
            "line 2: the row has 1 tiles, not 2",
            "Line 2: The row has 1 tile, not 2.",
        ),
        (
            read_wall,
            "501 1",
            "line 1: width must be from 1 to 500, not 501",
            "Line 1: The width must be a whole number from 1 to 500, not 501.",
        ),
    ],
)
def test_the_text_stays_english_and_a_page_gets_whole_sentences(read, source, text, sentences):
    with speaking(Bracketed()):
        error = refusal(read, source)
        assert str(error) == text
        assert explain(error).startswith("«")
    assert explain(error) == sentences


@pytest.mark.parametrize("cause", get_args(Cause))
def test_every_cause_has_a_sentence(cause):
    names = "least most value text key width height row column x y symbols tile mines found wanted"
    error = fault(cause, 7, stated=1, field="width", **dict.fromkeys(names.split(), 1))
    assert explain(error).endswith(".")
    assert str(error)


def test_a_size_error_carries_its_limits():
    error = refusal(Size, "abc", 2, 0)
    assert (error.field, error.value, error.least, error.most) == ("width", "abc", 2, 100)
    assert str(error) == "width must be a whole number from 2 to 100, not 'abc'"
    assert explain_size(error) == "The width must be a whole number from 2 to 100, not 'abc'."
    assert explain_size(refusal(Size.custom, 2, 2, 4)) == (
        "The number of mines must be a whole number from 1 to 3, not 4."
    )


def test_a_huge_value_is_not_repeated_on_the_page():
    assert explain_size(refusal(Size, 2, "a" * 1000, 0)).endswith(f"not '{'a' * 30}…'.")


def test_errors_built_by_hand_keep_their_text():
    errors = FormatError("too odd"), SizeError("mines", "too odd")
    odd_input, odd_size = pickle.loads(pickle.dumps(errors))
    assert (str(odd_input), explain(odd_input)) == ("too odd", "Too odd.")
    assert (odd_size.field, str(odd_size), explain_size(odd_size)) == (
        "mines",
        "too odd",
        "Too odd.",
    )

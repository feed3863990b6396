from io import BytesIO

import pytest

from tests.boards import F
from tests.visitor import board_path, words
from webapp.formats import MAX_BYTES, write_mbf, write_tatham, write_text


def test_a_pasted_or_uploaded_board_opens(alice):
    assert alice.post("/import", text=write_tatham(F)).location == board_path(F)
    assert alice.post("/import", file=(BytesIO(write_mbf(F)), "f.abf")).location == board_path(F)
    long_replay = write_text(F) + "L 1 1\n" * 200_000
    assert alice.post("/import", text=long_replay, file=(BytesIO(), "")).location == board_path(F)


@pytest.mark.parametrize("path", ["/import", "/gecko"])
def test_wrong_text_is_kept_as_text_beside_its_fault(alice, path):
    response = alice.post(path, text="2 2\n</textarea>")
    assert (response.status_code, "Line 2" in response.text) == (400, True)
    assert "2 2\n&lt;/textarea&gt;</textarea>" in response.text


@pytest.mark.parametrize("excess", [1, 1_000_000])
def test_a_huge_file_is_refused(alice, excess):
    response = alice.post("/import", file=(BytesIO(b" " * (MAX_BYTES + excess)), "huge"))
    assert (response.status_code in (400, 413), "limit of 8 MB" in response.text) == (True, True)


def test_gecko_draws_a_small_wall_and_totals_a_large_one(alice):
    small = alice.post("/gecko", text="2 2\n1 2\n4 3").text
    assert "eats 6 mosquitoes 1 2 (on the path) 4 (on the path) 3" in words(small)
    large = alice.post("/gecko", text="500 500\n" + ("1000 " * 500 + "\n") * 500).text
    assert ("eats 500000 mosquitoes" in words(large), "<mark>" in large) == (True, False)
    assert alice.get("/gecko?random=1").text.count("<mark>") == 10

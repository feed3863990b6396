import re
from io import BytesIO

import pytest

from tests.boards import F
from tests.visitor import HTMX, attribute, board_path, words
from webapp.formats import MAX_BYTES, write_code, write_mbf, write_tatham, write_text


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
    assert "from the top: " + "1 " * 500 in words(large)
    assert alice.get("/gecko?random=1").text.count("<mark>") == 10


def test_gecko_tells_of_an_extra_row(alice):
    page = words(alice.post("/gecko", text="2 2\n1 5\n4 1\n9 9").text)
    assert "eats 9 mosquitoes Line 4: There are more rows than the 2 stated" in page


def test_a_second_board_is_told_before_the_first_is_played(alice):
    page = alice.post("/import", text=write_text(F) * 2).text
    assert "Line 7: This is another board" in page
    assert f'href="{board_path(F)}"' in page


def test_without_scripts_a_file_does_not_overrule_a_text(alice):
    response = alice.post("/import", text="2x2:8", file=(BytesIO(write_mbf(F)), "f.mbf"))
    assert (response.status_code, "both a text and a file" in response.text) == (400, True)


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("3x2x1\n1?H\nHHH", 200, "Hint"),
        ("4x2x2\n2HHH\nH2HH", 200, "Open them."),
        ("2x2x1\n11\n1H", 200, "Every safe cell is open."),
        ("2x2x1\n3H\nHH", 400, "No layout of mines fits"),
        ("2x2x1\n1H\nH", 400, "Line 3: The row has 1 cell"),
    ],
)
def test_a_position_is_studied_and_not_played(alice, text, status, said):
    response = alice.post("/import", text=text)
    assert (response.status_code, said in words(response.text)) == (status, True)


def test_a_position_shows_its_chances(alice):
    page = alice.post("/import", file=(BytesIO(b"3x2x1\n1HH\nHHH"), "a.mine")).text
    assert re.findall('data-odds="([^"]*)"', page) == ["33%", "0%", "33%", "33%", "0%"]
    assert attribute(page, "data-advice") == "safe"


def test_a_games_address_gives_its_board_only_once_that_is_public(alice, bob):
    tab = alice.play(F, "r24")
    for visitor in (alice, bob):
        assert "link from Share" in visitor.post("/import", text=tab.url, edit=1).text
        assert visitor.get(f"/import?game={tab.id}").status_code == 403
    tab.send("r0")
    assert bob.post("/import", text=f"http://localhost{tab.url}/replay").location == board_path(F)
    assert '"*=*=="' in bob.get(f"/import?game={tab.id}").text
    assert "link from Share" in bob.post("/import", text=f"/game/{'0' * 20}").text


def test_the_daily_board_cannot_be_opened_in_the_editor(alice):
    tab = alice.open("/daily")
    for cell in range(256):
        if 'data-status="lost"' in tab.send(f"r{cell}"):
            break
    assert alice.get(f"/import?game={tab.id}").status_code == 403
    assert alice.post("/import", text=tab.url, edit=1).status_code == 403
    assert alice.post("/import", text=tab.url).location.startswith("/daily")


def test_the_editor_starts_from_an_imported_board(alice):
    address = alice.post("/import", text=write_text(F), edit=1).location
    assert address == f"/import?board={write_code(F)}#draw"
    assert "cut short" in alice.get("/import?board=1cut").text


@pytest.mark.parametrize(
    ("cells", "said", "guesses"),
    [
        ("===*====", "Place the start", "[]"),
        ("S==*====", "needs a guess", "[3, 7]"),
        ("S*=*=*==", "needs a guess", "[1, 4, 5]"),
        ("S==*===*", "needs no guess, and is easy", "[]"),
    ],
)
def test_a_drawing_is_judged(alice, cells, said, guesses):
    fields = {"csrf_token": alice.open().token, "width": 4, "height": 2, "cells": cells}
    verdict = alice.client.post("/import/drawing", data=fields, headers=HTMX).text
    assert (said in verdict, attribute(verdict, "data-guesses")) == (True, guesses)
    assert attribute(verdict, "data-link").endswith(
        alice.post("/import/drawing", **fields).location
    )


@pytest.mark.parametrize("text", ["http://localhost/daily", "Try (localhost/daily)!", "/daily/"])
def test_this_servers_daily_address_leads_to_the_daily(alice, text):
    assert alice.post("/import", text=text).location == "/daily"
    assert alice.post("/import", text=text, edit=1).status_code == 403


def test_another_servers_daily_address_is_named(alice):
    assert "names a daily" in alice.post("/import", text="https://example.org/daily").text


def test_a_pasted_sheet_keeps_its_empty_edges(alice):
    sheet = "x\t\tx\t\t\r\n" + "\t\t\t\t\r\n" * 4
    assert alice.post("/import", text=sheet).location == board_path(F)

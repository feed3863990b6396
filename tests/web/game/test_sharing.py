import re
from io import BytesIO

import pytest
from PIL import Image

from tests.boards import F
from tests.visitor import Visitor, board_path, words
from webapp.formats import read_board, read_link
from webapp.web import create_app

BEGINNER = "/new?width=9&height=9&mines=10"


def table(page):
    return [words(row) for row in re.findall('<td class="name">.*?</tr>', page, re.DOTALL)]


def test_a_link_opens_the_same_board_on_another_installation(alice, tmp_path):
    tab = alice.open(BEGINNER)
    tab.send("r7")
    friend = Visitor(create_app({"DATA_DIR": tmp_path / "elsewhere"})).open(tab.link())
    assert re.search('id="c7"[^>]* data-start', friend.html)
    friend.send("r80")
    assert friend.states() == tab.states()


def test_sharing_before_the_first_click_starts_in_the_centre(alice):
    tab = alice.open(BEGINNER)
    layout = tab.layout()
    assert (layout.start, layout.number(40), tab.status(), tab.kind()) == (40, 0, "ready", "shared")


def test_a_link_resumes_an_unfinished_attempt_and_then_is_a_retry(alice):
    tab = alice.play(F, "r24")
    assert alice.open(board_path(F) + ".?utm_source=chat").id == tab.id
    tab.send("r0")
    assert alice.play(F, "r24").kind() == "retry"


@pytest.mark.parametrize("reveal", ["share", "r0"])
def test_a_watcher_gets_the_board_only_once_it_is_public(alice, bob, reveal):
    tab = alice.play(F, "r24")
    page = bob.get(f"{tab.url}?show=share").text
    assert "Play a new board of this size" in page
    assert "/b/" not in page + alice.get(f"{tab.url}?show=share").text
    for secret in ("play", "replay", "board.mbf"):
        assert {who.get(f"{tab.url}/{secret}").status_code for who in (alice, bob)} == {403}
    tab.send(reveal)
    assert "Play this board" in bob.get(tab.url).text
    assert read_link(bob.client.get(f"{tab.url}/play").location) == F


@pytest.mark.parametrize(
    ("path", "cause"),
    [(board_path(F)[:-2], "cut short"), ("/b/", "cut short"), ("/game/abc", "no such game")],
)
def test_a_bad_address_names_its_cause(alice, path, cause):
    response = alice.get(path)
    assert (response.status_code, cause in response.text) == (404, True)


@pytest.mark.parametrize("extension", ["mbf", "txt"])
def test_a_finished_board_downloads(alice, extension):
    tab = alice.play(F, "r24", "r0")
    assert read_board(alice.get(f"{tab.url}/board.{extension}").data) == F


def test_the_table_has_first_unassisted_attempts_with_winners_first(app, wait):
    def attempt(name, seconds, *steps, visitor=None):
        visitor = visitor or Visitor(app)
        visitor.post("/best", listed=1, name=name)
        tab = visitor.play(F, "r24", *steps[:-1])
        wait(seconds)
        tab.send("resume", steps[-1])
        return visitor

    loser = attempt("<b>bold</b>", 1, "r0")
    attempt("<b>bold</b>", 1, "r1", visitor=loser)
    attempt("paused", 9, "pause", "r1")
    attempt("helped", 2, "hint", "r1")
    attempt("名前", 5, "r1")
    page = Visitor(app).get(board_path(F)).text
    assert table(page) == [
        "名前 won 5.00 s",
        "paused won 9.00 s",
        "<b>bold</b> lost, 50% solved 1.00 s",
    ]
    assert "honour" in Visitor(app).get("/help").text
    assert "/replay" not in page


def test_a_player_below_the_top_still_sees_their_row(app, alice, wait):
    for _ in range(26):
        Visitor(app).play(F, "r24", "r1")
    rows = table(alice.play(F, "r24", "r0").reloaded())
    assert (len(rows), rows[-1]) == (26, "Anonymous (you) lost, 50% solved 0.00 s")


def test_the_sharers_finished_game_is_in_the_table_and_the_message(alice, bob, stored, wait):
    tab = alice.open("/new?width=30&height=16&mines=99")
    tab.send("r0")
    wait(3)
    tab.send(f"r{stored(tab).position.layout.mines.bit_length() - 1}")
    assert "Minesweeper Expert: I lost after 3.00 s." in tab.send("share")
    [row] = table(bob.get(tab.link()).text)
    assert re.fullmatch("Anonymous lost, [0-9]+% solved 3.00 s", row)


def test_a_link_unfolds_with_a_picture_that_depends_only_on_the_size(alice):
    page = alice.get(board_path(F)).text
    picture = re.search('og:image" content="([^"]*)"', page)[1].replace("&amp;", "&")
    assert picture == "http://localhost/preview.png?width=5&height=5&mines=2"
    assert Image.open(BytesIO(alice.get(picture).data)).size == (1200, 630)

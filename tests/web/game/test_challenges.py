import html
import re
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from tests.boards import F
from tests.visitor import HTMX, Visitor, attribute, board_path, words
from webapp.engine import Layout

NAME = '<b>Ann "A"'


def challenge_of(tab):
    page = tab.visitor.get(tab.visitor.post(f"{tab.url}/challenge").location).text
    link = urlsplit(html.unescape(re.search('id="link" value="([^"]*)"', page)[1]))
    return f"{link.path}?{link.query}"


def won_in(tab, seconds, wait):
    tab.send("r24")
    wait(seconds)
    return tab.send("r1")


@pytest.fixture
def link(alice, wait):
    won_in(tab := alice.open(board_path(F)), 5, wait)
    alice.post("/name", name=NAME, game=tab.id)
    assert challenge_of(tab) == challenge_of(tab)
    return challenge_of(tab)


def test_a_challenge_opens_with_its_name_and_time_also_in_a_preview(bob, link):
    page = bob.get(link).text
    assert NAME not in page
    assert f"{NAME} challenges you to beat 5.00 s" == attribute(
        page.split("og:title")[1], "content"
    )
    assert attribute(page, "data-pace") == "[[0, 0], [0, 95], [5000, 100]]"
    assert "/replay" not in page


@pytest.mark.parametrize(
    ("seconds", "verdict"),
    [(3, f"You beat {NAME} by 2.00 s."), (5, f"A tie with {NAME}"), (9, f"{NAME} wins by 4.00 s.")],
)
def test_the_ending_says_who_won_with_both_reviews(bob, link, wait, seconds, verdict):
    answer = won_in(bob.open(link), seconds, wait)
    assert verdict in words(answer)
    assert len(set(re.findall("/game/[0-9a-f]+/replay", answer))) == 2
    assert "Challenge back" in answer


def test_an_attempt_with_help_wins_nothing_and_challenges_nobody(bob, link):
    tab = bob.open(link)
    assert "Only a first attempt" in tab.send("r24", "hint") + tab.send("r1")
    assert bob.post(f"{tab.url}/challenge").status_code == 409


def test_a_board_that_was_played_before_answers_with_its_first_attempt(bob, link):
    first = bob.play(F, "r24", "r0")
    opened = bob.open(link)
    assert (opened.id, "cleared the board, and wins" in opened.html) == (first.id, True)


def test_a_challenge_that_does_not_fit_or_is_gone_leaves_a_plain_board(alice, bob, link):
    other = board_path(Layout(5, 5, 1)) + link[link.index("?") :]
    assert "data-pace" not in bob.open(other).html + bob.open(board_path(F) + "?c=%00").html
    tab = bob.open(link)
    alice.post("/stats/delete")
    assert "You won" in tab.send("r24", "r1")


def test_the_sender_is_told_until_they_have_looked(alice, bob, link, wait):
    bob.post("/name", name="Bob")
    tab = bob.open(link)
    tab.send("r24")
    assert "answered" not in alice.get("/").text
    tab.send("r0")
    assert "Bob answered your challenge" in words(alice.get("/together/news", headers=HTMX).text)
    assert "Bob answered your challenge" in words(alice.get("/").text)
    assert "You beat Bob , who hit a mine." in words(alice.get("/together").text)
    assert "answered" not in alice.get("/").text


def test_a_dailys_challenge_holds_no_board_until_its_day_closes(app, alice, bob, stored, wait):
    tab = alice.open("/daily")
    tab.send("r0")
    layout = stored(tab).position.layout
    tab.send(f"r{layout.mines.bit_length() - 1}")
    link = challenge_of(tab)
    assert link.startswith(f"/daily/{datetime.now(UTC).date()}?c=")
    answer = bob.open(link)
    assert "A tie with" in answer.send("r0", f"r{layout.mines.bit_length() - 1}")
    wait(2 * 24 * 60 * 60)
    assert Visitor(app).client.get(link).location.startswith(f"{board_path(layout)}?c=")


def test_a_boards_table_has_ranks_and_how_far_each_loss_got(app, bob, link):
    bob.play(F, "r24", "r0")
    page = words(Visitor(app).get(board_path(F)).text)
    assert f"1 {NAME} won 5.00 s 2 Anonymous lost, 50% solved" in page


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \u200d", "\u0301"])
def test_a_name_must_have_something_to_see(alice, name):
    assert alice.post("/name", name=name).status_code == 400


def test_a_boards_whole_table_is_a_page_and_a_file(app, alice):
    for _ in range(26):
        Visitor(app).play(F, "r24", "r1")
    last = Visitor(app)
    last.post("/name", name="=Needs help", game=last.play(F, "r24", "r0").id)
    assert "Needs help" not in alice.get(board_path(F)).text
    assert "Needs help" in alice.get(f"{board_path(F)}?table=all").text
    assert (
        last.get(f"{board_path(F)}?table=csv")
        .text.splitlines()[27]
        .startswith("27,'=Needs help,no")
    )


def test_whoever_answers_is_asked_for_a_name_and_finds_it_under_together(alice, bob):
    alice.post("/name", name="Ann")
    page = alice.get(alice.post(f"{alice.play(F, 'r24', 'r1').url}/challenge").location).text
    tab = bob.open(re.search('id="link" value="http://localhost([^"]*)"', page)[1])
    assert 'id="answer-name"' in tab.send("r24", "r0")
    assert "A challenge from Ann" in words(bob.get("/together").text)

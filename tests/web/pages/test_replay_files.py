"""Replays that come in through /import, and go out as RAWVF."""

from io import BytesIO

from tests.boards import F
from tests.formats.replay_files import evf, rawvf
from tests.formats.test_replays import ROWS, WIN, moves
from tests.visitor import board_path


def upload(visitor, data, **fields):
    return visitor.post("/import", file=(BytesIO(data), "game.rawvf"), **fields)


def test_a_game_is_downloaded_once_it_has_ended_and_can_be_uploaded(alice, bob):
    tab = alice.play(F, "r24", "f0")
    path = f"/game/{tab.id}/replay.rawvf"
    assert bob.get(path).status_code == 403
    tab.send("r1")
    assert f'href="{path}"' in bob.get(f"/game/{tab.id}/replay").text
    data = bob.get(path).data
    assert moves(data) == "r24 f0 r1"
    assert "No guess after the first click." in bob.get(upload(bob, data).location).text


def test_the_daily_is_not_downloaded_before_its_day_closes(alice):
    tab = alice.open("/daily")
    assert any('data-status="lost"' in tab.send(f"r{cell}") for cell in range(256))
    assert alice.get(f"/game/{tab.id}/replay.rawvf").status_code == 403


def test_a_game_with_an_undo_says_why_it_has_no_file(alice):
    tab = alice.play(F, "r24", "f0", "undo", "r1")
    response = alice.get(f"/game/{tab.id}/replay.rawvf")
    assert (response.status_code, "which has no undo" in response.text) == (409, True)


def test_rawvf_that_is_pasted_or_unfinished_gives_its_board_and_says_so(alice):
    pasted = alice.post("/import", text=rawvf(ROWS, WIN).decode()).text
    unfinished = upload(alice, rawvf(ROWS, "L24@0")).text
    for page, why in (pasted, "choose it as a file"), (unfinished, "stops before its game"):
        assert all(part in page for part in ("Only the board was read", why, board_path(F)))
    assert upload(alice, rawvf(ROWS, "")).location == board_path(F)
    assert upload(alice, rawvf(ROWS, WIN), edit=1).location.startswith("/import?board=")


def test_a_mode_that_makes_guesses_safe_is_told_in_place_of_survival(alice):
    lucky, safe = (
        alice.get(upload(alice, evf(["*=", "==", "=="], "L4@0 L1@9", 9, mode=mode)).location).text
        for mode in (0, 10)
    )
    assert ("every guess would be safe" in lucky, "makes guesses safe" in lucky) == (True, False)
    assert ("every guess would be safe" in safe, "makes guesses safe" in safe) == (False, True)

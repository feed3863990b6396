import re

from tests.visitor import attribute, words
from webapp.course.puzzles import stock

PUZZLE = next(each for each in stock().values() if each.theme == "chains" and each.cells("#"))
PATH = f"/puzzles/{PUZZLE.id}"
GUESS = f"r{PUZZLE.cells('#').bit_length() - 1}"


def test_nothing_tells_the_answer_until_a_second_hint(alice):
    tab = alice.open(PATH)
    before = tab.html + tab.send(f"f{GUESS[1:]}") + tab.send("hint") + tab.reloaded()
    assert set(re.findall('data-hint="([a-z]+)"', before)) == {"clue"}
    assert set(re.findall('data-(?:ahead|targets)="([^"]*)"', before)) == {""}
    assert "Rated" not in before
    assert 'data-hint="' in (proof := tab.send("hint")) and attribute(proof, "data-targets")


def test_a_failed_puzzle_shows_its_proof_in_steps_also_without_a_script(alice):
    tab = alice.open(PATH)
    answer = tab.send(GUESS)
    assert attribute(answer, "data-status") == "lost"
    assert "provisional rating" in answer and "Show the answer" in answer
    assert set(re.findall('data-hint="([a-z]+)"', answer + tab.reloaded())) == {"tried"}
    answer = tab.send("hint")
    assert "Next puzzle" in answer and "Next step" in answer
    assert not {"mine", "exploded"} & set(tab.states())
    following = re.search('href="([^"]*proof=1)"', alice.get(PATH).text)[1]
    current = re.search('aria-current="step">(.*?)</div>', alice.get(following).text, re.DOTALL)[1]
    assert "Step 1 of" in words(current)
    stats = alice.get("/stats").text
    assert int(re.search('id="rating">([0-9]+)<', stats)[1]) < 1000
    assert f'href="{PATH}"' in stats


def test_a_try_is_hidden_from_others_and_its_address_gives_them_their_own(alice, bob):
    tab = alice.open(PATH)
    tab.send(GUESS)
    assert bob.get(tab.url).status_code == 404
    assert alice.get(f"{tab.url}/play").status_code == 403
    assert attribute(bob.get(PATH).text, "data-status") == "playing"


def test_a_wrong_address_or_theme_is_named(alice):
    assert "no such puzzle" in alice.get(PATH[:-1]).text
    assert "two-clues, chains" in alice.get("/puzzles?theme=x").text

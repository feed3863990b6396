"""Everything that a page says goes through gettext."""

import json
import re
from html.parser import HTMLParser

import pytest

from scripts.translations import extracted
from tests.boards import F
from tests.servers import ROOT
from tests.visitor import attribute
from webapp.language import Catalogue
from webapp.play import refusals
from webapp.web.text import figures, languages
from webapp.web.text.refusals import _PLAIN

SPOKEN = ("aria-label", "title", "data-cost", "data-saved", "data-too-large", "data-title")


class Bracketed(Catalogue):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return f"⟦{message}⟧"

    def pgettext(self, _context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        self.asked.add(singular)
        return f"⟦{singular if count == 1 else plural}⟧"


class Said(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.text, self.is_a_name = "", False
        self.feed(page)

    def handle_starttag(self, _tag, attributes):
        self.text += "".join(f" {value} " for name, value in attributes if name in SPOKEN)
        self.is_a_name = ("translate", "no") in attributes

    def handle_data(self, data):
        self.text += "" if self.is_a_name else data


def untranslated(text):
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return re.findall("[A-Za-z]{2,}", re.sub(r"http\S+", "", text))


@pytest.fixture
def language(monkeypatch):
    bracketed = Bracketed()
    monkeypatch.setattr(languages, "catalogue_of", lambda _code: bracketed)
    for name in ("format_skeleton", "format_datetime"):  # Babel has its own catalogue
        monkeypatch.setattr(figures, name, lambda *_, **__: "⟦a date⟧")
    return bracketed


def test_no_page_has_a_word_that_bypasses_the_catalogue(alice, bob, language, wait):
    tab = alice.play(F, "r24")
    pages = [tab.send(step) for step in ("m0", "hint", "odds", "pause", "resume", "r2", "share")]
    paths = (
        "/ /daily /help /import /gecko?random=1 /stats /best /new?width=1 /b/1cut /game/x /x /name"
    )
    pages += [alice.get(path).text for path in (*paths.split(), tab.url, f"{tab.url}/replay")]
    pages += [alice.post(path, text="2 2\n?").text for path in ("/import", "/gecko")]
    pages += pages_of_learning_and_playing_together(alice, bob, wait)
    pages.append(bob.get(tab.url).text)
    words = {word for page in pages for word in untranslated(Said(page).text)}
    assert words == set()
    scripts = json.loads(re.search("data-words='(.*?)'", pages[-1])[1])
    sentences = [text for forms in scripts.pop("counted").values() for text in forms.values()]
    sentences += [*scripts.pop("contents").values(), *scripts.pop("directions"), *scripts.values()]
    assert untranslated(" ".join(sentences)) == []
    assert attribute(pages[-1], "data-status") == "lost"
    assert language.asked <= {m.id[0] if m.pluralizable else m.id for m in extracted()}


def pages_of_learning_and_playing_together(alice, bob, wait):
    paths = "/learn /learn/1-1 /drill /puzzles /together /devices /devices/link /room/1"
    pages = [alice.get(path).text for path in paths.split()]
    pages += [alice.open("/learn/numbers").send("r12"), alice.post("/devices").text]
    room = alice.post("/together", kind="co-op").location
    bob.post(room, do="join", name="7")
    pages.append(alice.get(room).text)
    alice.post(room, do="start", level="Beginner", round=0)
    wait(4)
    pages.append(bob.get(room).text)
    alice.post(room, do="end", round=1)
    won = bob.play(F, "r24", "r1")
    card = bob.get(bob.post(f"{won.url}/challenge").location).text
    link = re.search('id="link" value="([^"]*)"', card)[1]
    return [*pages, card, bob.get(room).text, alice.get(link).text, bob.get("/together").text]


def test_scripts_hold_no_sentence():
    for script in ROOT.glob("static/js/**/*.js"):
        code = re.sub("//.*", "", script.read_text(encoding="utf-8"))
        assert re.findall('["`][A-Z][a-z]+ [a-z]+', code) == [], script.name


def test_every_refusal_without_values_has_its_sentence():
    kinds = {kind for kind in vars(refusals).values() if isinstance(kind, type)}
    plain = {kind for kind in kinds if issubclass(kind, Exception) and "__init__" not in vars(kind)}
    families = {refusals.Refusal, refusals.Temporary, refusals.NotYet}
    assert plain - set(_PLAIN) == {*families, refusals.TooManyTurns}

"""Everything that a page says goes through gettext."""

import json
import re
from html.parser import HTMLParser

import pytest
from babel.messages.extract import extract_from_dir

from tests.boards import F
from tests.servers import ROOT
from tests.visitor import attribute
from webapp.language import Catalogue, speaking
from webapp.play import refusals
from webapp.web.text.refusals import _PLAIN

SPOKEN = ("aria-label", "title", "data-cost", "data-saved", "data-too-large", "data-title")


class Bracketed(Catalogue):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return f"⟦{message}⟧"

    def ngettext(self, singular, plural, count):
        self.asked.add(singular)
        return f"⟦{singular if count == 1 else plural}⟧"


class Said(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.text = ""
        self.feed(page)

    def handle_starttag(self, _tag, attributes):
        self.text += "".join(f" {value} " for name, value in attributes if name in SPOKEN)

    def handle_data(self, data):
        self.text += data


def untranslated(text):
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return re.findall("[A-Za-z]{2,}", re.sub(r"http\S+", "", text))


@pytest.fixture
def language():
    with speaking(bracketed := Bracketed()):
        yield bracketed


def test_no_page_has_a_word_that_bypasses_the_catalogue(alice, bob, language):
    tab = alice.play(F, "r24")
    pages = [tab.send(step) for step in ("m0", "hint", "odds", "pause", "resume", "r2", "share")]
    paths = "/ /daily /help /import /gecko?random=1 /stats /new?width=1 /b/1cut /game/x /x /name"
    pages += [alice.get(path).text for path in (*paths.split(), tab.url, f"{tab.url}/replay")]
    pages += [alice.post(path, text="2 2\n?").text for path in ("/import", "/gecko")]
    pages.append(bob.get(tab.url).text)
    words = {word for page in pages for word in untranslated(Said(page).text)}
    assert words == set()
    scripts = json.loads(re.search("data-words='(.*?)'", pages[-1])[1])
    sentences = [*scripts.pop("contents").values(), *scripts.pop("directions"), *scripts.values()]
    assert untranslated(" ".join(sentences)) == []
    assert attribute(pages[-1], "data-status") == "lost"
    assert language.asked <= extracted()


def extracted():
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    found = set()
    for folder in ("webapp", "templates"):
        for _, _, message, *_ in extract_from_dir(ROOT / folder, methods):
            found.add(message[0] if isinstance(message, tuple) else message)
    return found


def test_scripts_hold_no_sentence():
    for script in ROOT.glob("static/js/**/*.js"):
        code = re.sub("//.*", "", script.read_text(encoding="utf-8"))
        assert re.findall('["`][A-Z][a-z]+ [a-z]+', code) == [], script.name


def test_every_refusal_without_values_has_its_sentence():
    kinds = {kind for kind in vars(refusals).values() if isinstance(kind, type)}
    plain = {kind for kind in kinds if issubclass(kind, Exception) and "__init__" not in vars(kind)}
    assert plain - set(_PLAIN) == {refusals.Refusal, refusals.Temporary, refusals.TooManyTurns}

import re

import pytest

from tests.boards import F
from tests.visitor import Visitor, attribute, words


def speaking(app, wishes):
    visitor = Visitor(app)
    send = visitor.client.open

    def with_wishes(*values, **options):
        return send(*values, environ_base={"HTTP_ACCEPT_LANGUAGE": wishes}, **options)

    visitor.client.get = lambda *values, **options: with_wishes(*values, method="GET", **options)
    visitor.client.post = lambda *values, **options: with_wishes(*values, method="POST", **options)
    return visitor


@pytest.mark.parametrize(
    ("wishes", "tag"),
    [
        ("de-AT", "de"),
        ("es-MX,en;q=0.8", "es"),
        ("fr, en;q=0.4, RU;q=0.5", "ru"),
        ("en-GB,ja;q=0.9", "en"),
        ("zh-CN", "zh-Hans"),
        ("de;q=0, *", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_wish_chooses(app, wishes, tag):
    assert attribute(speaking(app, wishes).get("/").text, "lang") == tag


def test_the_address_and_the_setting_overrule_it_and_are_remembered(app):
    visitor = speaking(app, "ru")
    assert attribute(visitor.get("/help?lang=de").text, "lang") == "de"
    assert attribute(visitor.get("/nowhere?lang=xx").text, "lang") == "de"
    visitor.post("/settings", lang="auto")
    assert attribute(visitor.get("/").text, "lang") == "ru"


def test_numbers_follow_the_language_and_what_programs_read_does_not(app, wait):
    visitor = speaking(app, "de")
    tab = visitor.play(F, "r24", "odds")
    assert re.findall('data-odds="([^"]*)"', tab.reloaded()) == ["100%", "0%", "100%"]
    wait(1.5)
    assert "1,50" in words(tab.send("r1"))
    assert ";won;1,5;" in visitor.get("/stats.csv").text
    assert "lang" not in tab.link()

"""Rows and labels are drawn once and kept, which no player may notice."""

import re

import pytest
from flask import get_template_attribute

from tests.servers import ROOT
from webapp.engine import Size, View
from webapp.language import Catalogue, speaking
from webapp.play.jobs.chances import Chances
from webapp.web.game.cells import Painter, shading


@pytest.fixture
def draw(app):
    def draw(view, swapped=False, **extras):
        with app.test_request_context():
            grid = get_template_attribute("components/board.html", "grid")
            return re.findall("<button.*?</button>", grid(Painter(view, **extras), swapped=swapped))

    return draw


def test_rows_that_look_alike_keep_their_own_places(draw):
    assert draw(View(Size(2, 2, 1), "#1#1"))[3] == (
        '<button id="c3" role="gridcell" data-state="1" name="move" value="c3"'
        ' aria-label="Row 2, column 2, 1 mine near">1</button>'
    )
    assert 'id="c3"' in draw(View(Size(3, 2, 1), "#1##1#"))[3]


def test_a_row_that_was_drawn_plain_still_gets_what_is_added_to_it(draw):
    view = View(Size(2, 2, 1), "####")
    assert not re.search("data-start|data-odds|tabindex", "".join(draw(view)))
    assert "data-start" in draw(View(view.size, view.cells, start=0))[0]
    assert 'tabindex="-1"' in draw(view, swapped=True)[0]
    shaded = draw(view, shading=shading(Chances({}, 0.001, exact=True)))[0]
    assert 'mine chance &lt;1%" data-odds="&lt;1%"' in shaded


def test_labels_follow_the_language_and_are_escaped(draw):
    class Quoting(Catalogue):
        def gettext(self, message):
            return f'"{message}"'

    view = View(Size(2, 2, 1), "####")
    assert 'aria-label="Row 1, column 1, covered"' in draw(view)[0]
    with speaking(Quoting()):
        assert 'aria-label="&#34;Row 1, column 1, &#34;covered&#34;&#34;"' in draw(view)[0]


def test_no_template_switches_escaping_since_threads_share_the_switch():
    templates = (ROOT / "templates").rglob("*.*")
    assert [path.name for path in templates if "{% autoescape" in path.read_text()] == []

import re

import pytest
from sqlalchemy import text

from tests.boards import F
from tests.visitor import attribute


def looks(visitor):
    page = visitor.get("/help").text
    return attribute(page, "data-theme"), attribute(page, "data-cells")


def test_a_setting_is_kept_and_a_wrong_one_refused(alice):
    alice.post("/settings", theme="dark")
    assert alice.post("/settings", theme="pink", cells="huge").status_code == 400
    assert looks(alice) == ("dark", "auto")


def test_a_form_changes_only_what_was_changed_in_it(alice):
    alice.post("/settings", theme="dark")
    stale = {"theme": "system", "shown_theme": "system", "cells": "large", "shown_cells": "auto"}
    alice.post("/settings", **stale)
    assert looks(alice) == ("dark", "large")


def test_a_late_answer_takes_no_setting_back(alice):
    alice.get("/")
    earlier = alice.cookie()
    alice.post("/settings", theme="dark")
    alice.client.set_cookie(earlier.key, earlier.value)
    assert looks(alice) == ("dark", "auto")


def test_a_setting_outlives_its_own_cookie(alice):
    alice.post("/settings", theme="dark")
    alice.get("/")
    alice.client.delete_cookie(f"{alice.cookie().key}-theme")
    assert looks(alice) == ("dark", "auto")


def test_plain_new_deals_a_random_board_and_leaves_no_guess_on(alice, database):
    alice.post("/settings", no_guess="on")
    tab = alice.open("/new")
    tab.send("r0")
    assert database.rows(text("SELECT id FROM games WHERE NOT no_guess")) == [(tab.id,)]
    assert 'value="no-guess" aria-pressed="true"' in tab.reloaded()


def test_without_a_script_no_guess_deals_only_an_untouched_board_again(alice):
    def turn_on(page):
        form = re.search('<form id="luck".*?</form>', page, re.DOTALL)[0]
        fields = dict(re.findall('hidden" name="(.*?)" value="(.*?)"', form), luck="no-guess")
        return alice.client.post(
            "/settings", data=fields, headers={"Referer": "http://localhost/x"}
        )

    assert turn_on(alice.get("/new").text).location.endswith("mines=10&no_guess=1")
    assert turn_on(alice.play(F, "r24").reloaded()).location == "http://localhost/x"


@pytest.mark.parametrize(("shown", "now", "state"), [("on", "off", "flagged"), ("off", "on", "2")])
def test_without_a_script_a_click_does_what_its_page_showed(alice, shown, now, state):
    tab = alice.play(F, "r24")
    alice.post("/settings", flagging=shown)
    row = re.search('<form role="none".*?<button', tab.reloaded())[0]
    alice.post("/settings", flagging=now)
    fields = dict(re.findall('name="(.*?)" value="(.*?)"', row))
    alice.client.post(tab.url, data=fields | {"move": "r1"})
    assert tab.states()[1] == state

"""Follows every link and submits every form that the pages offer. Nothing offered may fail."""

import re
from html.parser import HTMLParser
from itertools import count
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import pytest

from tests.tour import BEGIN, Tour
from tests.visitor import HTMX, words
from webapp.play.modes import MODES
from webapp.storage.games import load_game

# These take away what the other forms act on, so they go last, and in this order.
ENDING = ("dismiss", "remove", "leave", "do=end", "close", "forget", "delete")
NAMES = (f"Player {number}" for number in count())


class Offer(NamedTuple):
    method: str
    address: str
    fields: tuple = ()
    is_htmx: bool = False

    @property
    def kind(self):
        """Offers of one kind differ only in a lesson, a cell, a number or a board."""
        url = urlsplit(self.address)
        path = re.sub(r"^/(b|learn|daily|puzzles)/.+", r"/\1/", url.path)
        fields = [*parse_qsl(url.query), *self.fields]
        named = {
            f"{name}={re.sub(r'^([rc])[0-9]+', 'cell', value)}"
            if name in ("do", "move", "show", "table", "kind", "listed")
            else name
            for name, value in fields
        }
        game = dict(fields).get("game", "") if path == "/import" else ""
        return self.method, path + game, " ".join(sorted(named)), self.is_htmx


class Page(HTMLParser):
    def __init__(self, address, text):
        super().__init__()
        self.address, self.offers, self._forms, self._buttons = address, [], {}, []
        self._form = self._select = None
        self.feed(text)
        for form, button in self._buttons:
            form = self._forms.get(button.get("form"), form)
            if form and "aria-disabled" not in button and "data-scripted" not in form:
                pressed = {button["name"]: button.get("value", "")} if "name" in button else {}
                action, method = form.get("action", ""), form.get("method", "get").upper()
                self._offer(method, action, form["fields"] | pressed)

    def _offer(self, method, address, fields=(), is_htmx=False):
        address = urljoin(self.address, address).removeprefix("http://localhost").partition("#")[0]
        if address.startswith("/") and not address.startswith("/static/"):
            self.offers.append(Offer(method, address, tuple(dict(fields).items()), is_htmx))

    def handle_starttag(self, tag, attrs):
        has = dict(attrs)
        if tag == "a" and "href" in has:
            self._offer("GET", has["href"])
        if has.get("hx-get"):
            self._offer("GET", has["hx-get"], {"seen": -1}, is_htmx=True)
        if tag == "input" and "readonly" in has and has.get("value"):
            self._offer("GET", has["value"])
        if tag == "form":
            self._form = self._forms[has.get("id", "")] = has | {"fields": {}}
            if has.get("id") == "drawing":  # only a script can fill it in
                self._form["data-scripted"] = True
        elif tag == "button" and has.get("type") != "button" and "popovertarget" not in has:
            self._buttons.append((self._form, has))
        elif self._form:
            self._fill_in(tag, has, self._form["fields"])

    def _fill_in(self, tag, has, fields):
        name = has.get("name")
        if tag == "select":
            self._select = name
        elif tag == "option" and ("selected" in has or self._select not in fields):
            fields[self._select] = has["value"]
        elif tag == "textarea":
            fields[name] = has["placeholder"]
        elif has.get("type") in ("checkbox", "radio"):
            fields |= {name: has.get("value", "on")} if "checked" in has else {}
        elif tag == "input" and name and "disabled" not in has and has.get("type") != "file":
            fields[name] = has.get("value") or ""

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None


class Walk:
    def __init__(self, visitor, room_code):
        self.visitor, self.room_code = visitor, room_code
        self.done, self.forms, self.failures = set(), {}, []

    def take(self, offer):
        typed = {"name": next(NAMES), "code": self.room_code}
        fields = {name: value or typed.get(name, "") for name, value in offer.fields}
        address, options = offer.address, {"headers": HTMX if offer.is_htmx else {}}
        if offer.method == "POST":
            options["data"] = fields
        elif offer.is_htmx:
            address += ("&" if "?" in address else "?") + urlencode(fields)
        elif fields:
            address = f"{address.partition('?')[0]}?{urlencode(fields)}"
        return self.visitor.client.open(
            address, method=offer.method, follow_redirects=True, **options
        )

    def offers_of(self, response):
        is_page = response.mimetype == "text/html"
        return Page(response.request.url, response.text).offers if is_page else []

    def follow(self, offer, source=None):
        """With no `source`, the address was only typed in, and may be refused but not fail."""
        self.done.add(offer.kind)
        response = self.take(offer)
        if response.status_code >= (400 if source else 500):
            said = words(response.text)[-200:]
            self.failures.append(f"{source} offers {offer}: {response.status_code} {said}")
        offers = self.offers_of(response)
        for found in offers:
            if found.method == "POST" and offer.method == "GET":
                self.forms.setdefault(found.kind, offer)
            elif found.method == "GET" and found.kind not in self.done:
                self.follow(found, offer.address)

    def submit_forms(self):
        """Loads each form's page again, since an earlier form may have changed what it offers."""

        def turn(kind):
            return max((at for at, word in enumerate(ENDING) if word in str(kind)), default=-1)

        for kind, source in sorted(self.forms.items(), key=lambda form: turn(form[0])):
            alike = (each for each in self.offers_of(self.take(source)) if each.kind == kind)
            if offer := next(alike, None):
                self.done.add(offer.kind)
                response = self.take(offer)
                if response.status_code >= 400:
                    said = words(response.text)[-200:]
                    self.failures.append(f"{source} offers {offer}: {response.status_code} {said}")


@pytest.mark.parametrize("is_finished", [False, True], ids=["running", "finished"])
def test_nothing_that_is_offered_fails(make_app, wait, is_finished):
    app = make_app(RATELIMIT_ENABLED=False)
    app.testing = False  # so that a fault is one failure among the others
    tour = Tour(app, app.extensions["database"], wait)
    tabs = [begin(tour, is_finished) for begin in BEGIN.values()]
    assert {load_game(tour.database, tab.id).mode for tab in tabs} == set(MODES)
    code = tour.owner.post("/together", kind="race").location[-8:]
    tour.friend.post(f"/room/{code}", do="join", name="Ben")
    games = [f"{tab.url}{end}" for tab in tabs for end in ("", "/replay")]
    walks = [Walk(each, code) for each in (tour.stranger, tour.friend, tour.owner)]
    for walk in walks:
        for address in (*tour.addresses, *games, "/"):
            walk.follow(Offer("GET", address))
    for walk in walks:
        walk.submit_forms()
    failures = [failure for walk in walks for failure in walk.failures]
    assert not failures, "\n".join(failures)
    assert all(len(walk.done) > 40 for walk in walks)

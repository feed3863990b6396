"""A session that speaks to the app as the page's script does, without a browser."""

import html
import re
import time
import uuid
from http.client import HTTPConnection
from urllib.parse import urlsplit

from werkzeug import Client, Request, Response
from werkzeug.test import TestResponse

from webapp.formats import read_link, write_code

BREAK_IN_TAG = re.compile('"[^"]*"|\n *')
HTMX = {"HX-Request": "true"}
SESSION = re.compile("minesweeper-[0-9a-f]{8}")


def board_path(layout):
    return f"/b/{write_code(layout)}"


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def attribute(markup, name):
    return html.unescape(re.search(f""" {name}=(["'])(.*?)\\1""", markup, re.DOTALL)[2])


def over_http(server):
    """A WSGI app that passes each request to a real server."""

    @Request.application
    def forward(request):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
        try:
            connection.request(
                request.method, request.full_path, request.get_data(), dict(request.headers)
            )
            answer = connection.getresponse()
            return Response(answer.read(), answer.status, answer.getheaders())
        finally:
            connection.close()

    return forward


def _as_space(found):
    return found[0] if found[0].startswith('"') else " "


class Answer(TestResponse):
    @property
    def text(self):
        """A page comes without the line breaks that the formatter puts in and around its tags."""
        text = self.get_data(as_text=True)
        if self.mimetype != "text/html":
            return text
        text = re.sub("<[^>]*>", lambda tag: BREAK_IN_TAG.sub(_as_space, tag[0]), text)
        return re.sub(r" +/?(?=>)|(?<=>)\n +|\n +(?=<)", "", text)


class Visitor:
    def __init__(self, app):
        self.client = Client(app, Answer)

    def get(self, path, **options):
        return self.client.get(path, follow_redirects=True, **options)

    def post(self, path, **fields):
        token = re.search('name="csrf_token" value="([^"]*)"', self.get("/gecko").text)[1]
        return self.client.post(path, data={"csrf_token": token, **fields})

    def cookie(self):
        """The session's, whose name ends in the installation's mark."""
        [cookie] = (each for each in self.client._cookies.values() if SESSION.fullmatch(each.key))
        return cookie

    def open(self, path="/"):
        return Tab(self, path)

    def play(self, layout, *steps):
        tab = self.open(board_path(layout))
        tab.send(*steps)
        return tab


class Tab:
    def __init__(self, visitor, path):
        response = visitor.get(path)
        assert response.status_code == 200, words(response.text)
        self.visitor, self.html = visitor, response.text
        self.id = attribute(self.html, "data-id")
        self.url = f"/game/{self.id}"
        self.action = attribute(self.html, "data-action") or path
        self.token = re.search('name="csrf_token" value="([^"]*)"', self.html)[1]
        self.seen = attribute(self.html, "data-seen")
        self.version = attribute(self.html, "data-version")
        self.page, self.sequence = uuid.uuid4().hex, 1

    def fields(self, *steps):
        now = int(time.time() * 1000)
        moves = " ".join(step if "@" in step else f"{step}@{now}@{self.seen}" for step in steps)
        place = {"game": self.id, "page": self.page, "seen": self.seen, "sequence": self.sequence}
        return {"csrf_token": self.token, "v": self.version, "moves": moves, **place}

    def post(self, *steps):
        """Send moves and lose the answer."""
        return self.visitor.client.post(self.action, data=self.fields(*steps), headers=HTMX)

    def send(self, *steps):
        response = self.post(*steps)
        assert response.status_code == 200, response.text
        self.sequence += len(steps)
        self.seen = attribute(response.text, "data-seen")
        self.action = attribute(response.text, "data-url") or self.action
        return response.text

    def poll(self):
        query = {"seen": self.seen, "v": self.version}
        response = self.visitor.client.get(self.url, query_string=query, headers=HTMX)
        if response.status_code == 200:
            self.seen = attribute(response.text, "data-seen")
        return response

    def reloaded(self):
        return self.visitor.get(self.url).text

    def states(self):
        return re.findall('data-state="([^"]*)"', self.reloaded())

    def status(self):
        return attribute(self.reloaded(), "data-status")

    def kind(self):
        return attribute(self.reloaded(), "data-kind")

    def link(self):
        return urlsplit(re.search('id="link" value="([^"]*)"', self.send("share"))[1]).path

    def layout(self):
        return read_link(self.link())

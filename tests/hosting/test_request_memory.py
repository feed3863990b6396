"""What a request may take of the server's memory, whatever it is made of."""

import socket
import tracemalloc
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from http.client import HTTPResponse
from io import BytesIO

import pytest
from werkzeug.test import EnvironBuilder, run_wsgi_app

from tests.servers import Gunicorn, Server
from tests.visitor import Visitor, over_http
from webapp.formats import MAX_BYTES
from webapp.gecko import MAX_MOSQUITOES, MAX_SIDE
from webapp.web.http import bodies
from webapp.web.http.bodies import REQUEST_BYTES, URL_ENCODED_UPLOAD_BYTES

URL_ENCODED = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data; boundary=X"
A_PAGE = 1024**2  # what any answer may take
# How many times its own size a body may take. Python keeps a whole text as wide as its widest
# character, and Werkzeug makes objects of every escape, in one large form at a time.
PLAIN, NOT_ASCII, ESCAPES = 6, 14, 80
WIDE = "한💣".encode()


def filled(unit, size):
    return unit * ((size - 300) // len(unit))


def part(name, value, more=b""):
    return b'--X\r\nContent-Disposition: form-data; name="%s"%s\r\n\r\n%s\r\n' % (name, more, value)


@pytest.fixture
def post(app, alice):
    """Sends a body after the visitor's token, checks the memory that took, and gives the status."""
    token = alice.open().token.encode()
    cookie = f"{alice.cookie().key}={alice.cookie().value}"

    def post(path, kind, body, times=PLAIN):
        if kind == MULTIPART:
            body = part(b"csrf_token", token) + body + b"--X--\r\n"
        else:
            body = b"csrf_token=%s&%s" % (token, body)
        headers = {"Cookie": cookie, "Accept-Encoding": "gzip, br"}
        request = EnvironBuilder(path, method="POST", data=body, content_type=kind, headers=headers)
        environ = request.get_environ()
        alice.post(path, text="x")  # loads the templates
        tracemalloc.start()
        try:
            pieces, status, _ = run_wsgi_app(app, environ)
            assert sum(map(len, pieces))
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        assert peak < times * len(body) + A_PAGE, f"{peak / len(body):.1f} times its size"
        return int(status[:3])

    return post


@pytest.mark.parametrize("path", ["/import", "/gecko"])
@pytest.mark.parametrize(
    ("unit", "size", "times", "status"),
    [
        (b"&", MAX_BYTES, PLAIN, 413),
        (b"%41", MAX_BYTES, PLAIN, 413),
        (b"a=&", URL_ENCODED_UPLOAD_BYTES, PLAIN, 413),
        (b"%41", URL_ENCODED_UPLOAD_BYTES // 8, ESCAPES, 400),
        (b"%", URL_ENCODED_UPLOAD_BYTES, PLAIN, 400),
        (b"+", URL_ENCODED_UPLOAD_BYTES, PLAIN, 400),
        (b'"' * 5000 + WIDE, URL_ENCODED_UPLOAD_BYTES, NOT_ASCII, 400),
    ],
    ids=lambda value: ascii(value)[:8],
)
def test_a_url_encoded_upload(post, path, unit, size, times, status):
    assert post(path, URL_ENCODED, b"text=" + filled(unit, size), times) == status


@pytest.mark.parametrize("path", ["/import", "/gecko"])
@pytest.mark.parametrize(
    ("unit", "times"),
    [(b'"', PLAIN), (b'"' * 5000 + WIDE, NOT_ASCII), (b"\xff", NOT_ASCII), (b"x\r\n", PLAIN)],
    ids=["quotes", "wide", "junk", "lines"],
)
def test_an_error_page_that_keeps_what_was_pasted(post, path, unit, times):
    assert post(path, MULTIPART, part(b"text", filled(unit, MAX_BYTES)), times) == 400


@pytest.mark.parametrize(
    ("make_body", "status"),
    [
        (lambda: filled(part(b"a", b""), MAX_BYTES), 413),
        (lambda: part(b"text", b"", filled(b"\r\na:b", MAX_BYTES)), 400),
        (lambda: b"--X\r\n" + part(b"text", b"", filled(b"\r\na:b", MAX_BYTES))[3:], 400),
        (lambda: part(b"text", b"", filled(b"\r\n--Xa:b", MAX_BYTES)), 400),
        (lambda: part(b"text", b"", filled(b"\r\na:b", 8000)) * 98, 400),
        (lambda: part(b"file", filled(b"\0", MAX_BYTES), b'; filename="a"'), 400),
    ],
    ids=[
        "parts",
        "headers",
        "after a blank line",
        "like boundaries",
        "headers in every part",
        "file",
    ],
)
def test_a_multipart_upload(post, make_body, status):
    assert post("/import", MULTIPART, make_body()) == status


def test_an_ordinary_form(post):
    assert post("/new", URL_ENCODED, filled(b"a=&", REQUEST_BYTES)) == 413


def test_the_largest_wall_and_board_can_be_posted_url_encoded(alice):
    row = " ".join([str(MAX_MOSQUITOES)] * MAX_SIDE)
    wall = "\r\n".join([f"{MAX_SIDE} {MAX_SIDE}", *[row] * MAX_SIDE])
    board = "\r\n".join(["100 100", *["*=" * 50] * 100])
    assert alice.post("/gecko", text=wall).status_code == 200
    assert alice.post("/import", text=board).status_code == 303


def test_only_a_large_form_waits_while_another_is_parsed(alice, bob):
    with ThreadPoolExecutor(1) as thread:
        with bodies._parsing_a_large_form:
            large = thread.submit(alice.post, "/gecko", text="1 1\n7" + " " * REQUEST_BYTES)
            assert bob.post("/gecko", text="1 1\n7").status_code == 200
            assert not wait([large], 0.2).done
        assert large.result(30).status_code == 200


def test_the_server_refuses_a_huge_body_before_it_is_sent(app_settings):
    head = f"POST /import HTTP/1.1\r\nHost: localhost\r\nContent-Length: {10 * 1024**2}\r\n\r\n"
    with (
        Server(**app_settings) as server,
        socket.create_connection(("127.0.0.1", server.port), 30) as connection,
        closing(HTTPResponse(connection)) as response,
    ):
        connection.sendall(head.encode())
        response.begin()
        assert response.status == 413


@pytest.mark.parametrize("kind", [Server, Gunicorn])
def test_an_upload_just_over_the_limit_is_told_so_and_not_cut_off(app_settings, kind):
    with kind(**app_settings) as server:
        file = BytesIO(bytes(MAX_BYTES * 17 // 16)), "board.txt"
        response = Visitor(over_http(server)).post("/import", file=file)
    assert (response.status_code, "over the limit of 8 MB" in response.text) == (413, True)

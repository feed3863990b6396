"""Forms and queries arrive as they were sent, and a refusal names its cause."""

from io import BytesIO

import pytest
from werkzeug.test import EnvironBuilder, run_wsgi_app

from tests.visitor import words
from webapp.web.http.bodies import REQUEST_BYTES

URL_ENCODED, MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"


@pytest.fixture
def post(alice):
    def post(path, kind, **fields):
        data = {"csrf_token": alice.open().token, **fields}
        return alice.client.post(path, data=data, content_type=kind)

    return post


@pytest.mark.parametrize("kind", [URL_ENCODED, MULTIPART])
@pytest.mark.parametrize("text", ["1\xa02", "é💣", "50% + 1 & =\r\n"])
def test_a_large_field_keeps_every_character(app, kind, text):
    text += " " * REQUEST_BYTES + text
    with app.test_request_context(method="POST", data={"text": text}, content_type=kind) as context:
        context.request.max_content_length = 4 * REQUEST_BYTES
        assert context.request.form["text"] == text


@pytest.mark.parametrize("kind", [URL_ENCODED, MULTIPART])
def test_a_no_break_space_parts_two_numbers_in_a_large_wall(post, kind):
    assert post("/gecko", kind, text="2 1\n1\xa02" + " " * REQUEST_BYTES).status_code == 200


def test_a_short_query_of_many_fields_is_answered(alice):
    assert alice.get("/help?" + "a&" * 100).status_code == 200


def test_a_query_that_is_not_utf8_is_answered(alice):
    response = alice.client.get("/gecko", environ_overrides={"QUERY_STRING": "a=\xff"})
    assert response.status_code == 200


@pytest.mark.parametrize("kind", [URL_ENCODED, MULTIPART])
@pytest.mark.parametrize("path", ["/settings", "/import", "/gecko"])
def test_too_many_fields_are_not_called_too_many_bytes(post, path, kind):
    assert post(path, kind, a=[""] * 99).status_code != 413
    response = post(path, kind, a=[""] * 100)
    assert response.status_code == 413
    assert "The form has more than 100 fields." in words(response.text)


@pytest.mark.parametrize(
    ("kind", "body"),
    [(URL_ENCODED, b"a=\xff"), (MULTIPART, b"a"), (f"{MULTIPART}; boundary=X", b"--X\r\nCont")],
)
def test_a_damaged_form_is_not_called_an_ended_session(alice, kind, body):
    response = alice.client.post("/import", data=body, content_type=kind)
    assert (response.status_code, "The form is damaged" in response.text) == (400, True)


def test_a_body_of_unknown_length_is_refused_and_not_cut_short(app):
    environ = EnvironBuilder("/new", method="POST", content_type=URL_ENCODED).get_environ()
    environ.pop("CONTENT_LENGTH", None)
    environ |= {"wsgi.input": BytesIO(b"a" * 2 * REQUEST_BYTES), "wsgi.input_terminated": True}
    assert b"over the limit of 64 KB" in b"".join(run_wsgi_app(app, environ)[0])

"""The limits on a request's body, around Werkzeug's form parser."""

import re
from contextlib import nullcontext, suppress
from io import BytesIO
from threading import Lock
from typing import IO, Any

from flask import Flask, Request
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

from webapp.formats import MAX_BYTES
from webapp.language import _

REQUEST_BYTES = 64 * 1024
UPLOAD_BYTES = MAX_BYTES + REQUEST_BYTES
# The server reads a little more than the limit, so that an upload just over it gets a clear error.
RECEIVED_BYTES = UPLOAD_BYTES * 9 // 8
# The largest Gecko wall fits. Decoding more would hold the GIL, and delay other players' moves.
URL_ENCODED_UPLOAD_BYTES = 2 * 1024 * 1024

_MOST_FIELDS = 100
_PART_HEADER_BYTES = 4096
# Werkzeug makes objects of every `%` and header line, which for a moment can take 80 times what was
# sent. So large forms are parsed one at a time.
_parsing_a_large_form = Lock()


class _TooManyFields(HTTPException):
    """A 413 for too many fields. The handlers of `RequestEntityTooLarge` would speak of bytes."""

    code = 413

    def __init__(self) -> None:
        super().__init__(_("The form has more than %(most)s fields.", most=_MOST_FIELDS))


class _DamagedForm(BadRequest):
    def __init__(self) -> None:
        super().__init__(_("The form is damaged, or its text is not UTF-8."))


class _LimitedParser(FormDataParser):
    """Checks what Werkzeug has no limit for, then has Werkzeug parse the form."""

    def parse(
        self,
        stream: IO[bytes],
        mimetype: str,
        content_length: int | None,
        options: dict[str, str] | None = None,
    ) -> Any:
        body = stream.read()  # before the lock, so that a slow sender keeps nobody waiting
        if content_length is None:
            stream.read(1)  # raises if the body was cut off at the limit
        if mimetype == "application/x-www-form-urlencoded":
            _check_url_encoded(body)
        elif options and options.get("boundary"):
            _check_part_headers(body, options["boundary"])
        parser = FormDataParser(cls=self.cls, silent=False, max_form_parts=_MOST_FIELDS)
        try:
            with _parsing_a_large_form if len(body) > REQUEST_BYTES else nullcontext():
                return stream, *parser.parse(BytesIO(body), mimetype, len(body), options)[1:]
        except RequestEntityTooLarge:
            raise _TooManyFields from None
        except ValueError:
            raise _DamagedForm from None


def _check_url_encoded(body: bytes) -> None:
    if body.count(b"&") >= _MOST_FIELDS:
        raise _TooManyFields
    if body.count(b"%") > URL_ENCODED_UPLOAD_BYTES // len("%20"):
        raise _DamagedForm


def _check_part_headers(body: bytes, boundary: str) -> None:
    """Refuse endless headers: 8 MB of them would take Werkzeug seconds, and 600 MB."""
    for part in body.split(f"--{boundary}".encode(), _MOST_FIELDS + 1)[1:]:
        start = part[:_PART_HEADER_BYTES]
        if start != part and not re.search(b"\r\n\r\n|\n\n", start.lstrip()):
            raise _DamagedForm


class _LimitedRequest(Request):
    form_data_parser_class = _LimitedParser

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # `args` would raise on bytes that are not UTF-8, and gunicorn lets them through.
        self.query_string = self.query_string.decode(errors="replace").encode()

    def close(self) -> None:
        """Read the rest of a refused upload, or gunicorn hangs up before the answer arrives."""
        is_large = REQUEST_BYTES < (self.content_length or 0) <= RECEIVED_BYTES
        if is_large and "wsgi.input_terminated" in self.environ:
            with suppress(OSError):
                while self.environ["wsgi.input"].read(REQUEST_BYTES):
                    pass
        super().close()


def install(app: Flask) -> None:
    app.request_class = _LimitedRequest
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES


def allow_upload(request: Request) -> None:
    is_multipart = request.mimetype == "multipart/form-data"
    request.max_content_length = UPLOAD_BYTES if is_multipart else URL_ENCODED_UPLOAD_BYTES


def upload_limit_mb(request: Request) -> int:
    return (request.max_content_length or 0) // 1024**2

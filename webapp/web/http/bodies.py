"""Reading a form in no more memory than a few times its size.

Werkzeug's own parser makes an object of every `&`, `%` and header line, which costs up to 200 times
what was sent.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from flask import Request
from werkzeug.datastructures import FileStorage, ImmutableMultiDict
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser
from werkzeug.sansio import multipart
from werkzeug.utils import cached_property

from webapp.formats import MAX_BYTES

REQUEST_BYTES = 64 * 1024
UPLOAD_BYTES = MAX_BYTES + REQUEST_BYTES
# Some room, so that the limit can be explained to whoever is just over it.
RECEIVED_BYTES = UPLOAD_BYTES * 9 // 8
# The largest wall fits. Decoding more would hold the GIL against other players.
URL_ENCODED_UPLOAD_BYTES = 2 * 1024 * 1024

_MOST_FIELDS = 100
_PIECE_BYTES = 4096
_PIECE = re.compile(rb".{1,%d}[^%%]{0,2}" % _PIECE_BYTES, re.DOTALL)  # never ends inside %XX
_WITHOUT_WIDE_CHARACTERS = bytes(range(0xF0)) + b"?" * 16  # by their first byte in UTF-8

_Field = tuple[str, str | FileStorage]


class _FrugalParser(FormDataParser):
    def parse(
        self,
        stream: IO[bytes],
        mimetype: str,
        content_length: int | None,
        options: dict[str, str] | None = None,
    ) -> Any:
        fields: list[_Field] = []
        if mimetype == "application/x-www-form-urlencoded":
            fields += _url_encoded(stream.read())
        elif mimetype == "multipart/form-data":
            with suppress(ValueError):  # a broken form is an empty one, as in Werkzeug
                fields = _multipart(stream, (options or {}).get("boundary", ""))
        texts = [(name, value) for name, value in fields if isinstance(value, str)]
        files = [(name, value) for name, value in fields if not isinstance(value, str)]
        return stream, self.cls(texts), self.cls(files)


def _url_encoded(body: bytes) -> Iterator[tuple[str, str]]:
    if body.count(b"&") >= _MOST_FIELDS:
        raise RequestEntityTooLarge
    fields = [field.partition(b"=") for field in body.replace(b"+", b" ").split(b"&") if field]
    for name, _, value in fields:
        yield _unquoted(name), _unquoted(value)


def _unquoted(text: bytes) -> str:
    if b"%" in text:
        text = b"".join(map(unquote_to_bytes, _PIECE.findall(text)))
    return _decoded(text)


def _decoded(text: bytes) -> str:
    if len(text) <= REQUEST_BYTES:
        return text.decode(errors="replace")
    # One emoji would have Python keep four bytes for every character of a long text.
    return text.translate(_WITHOUT_WIDE_CHARACTERS).decode(errors="ignore")


def _multipart(stream: IO[bytes], boundary: str) -> list[_Field]:
    # The decoder's buffer holds a part's headers whole, but hands its data on.
    decoder = multipart.MultipartDecoder(
        boundary.encode("ascii"), 4 * _PIECE_BYTES, max_parts=_MOST_FIELDS
    )
    parts: list[tuple[str, str | None, BytesIO]] = []
    read = partial(stream.read, 2 * _PIECE_BYTES)
    while not isinstance(event := decoder.next_event(), multipart.Epilogue):
        if isinstance(event, multipart.NeedData):
            decoder.receive_data(read() or None)
        elif isinstance(event, multipart.Field | multipart.File):
            parts.append((event.name, getattr(event, "filename", None), BytesIO()))
        elif isinstance(event, multipart.Data):
            parts[-1][-1].write(event.data)
    return [
        (name, _decoded(data.getvalue()))
        if filename is None
        else (name, FileStorage(BytesIO(data.getvalue()), filename))
        for name, filename, data in parts
    ]


class FrugalRequest(Request):
    form_data_parser_class = _FrugalParser

    @cached_property
    def args(self) -> ImmutableMultiDict[str, str]:
        return ImmutableMultiDict(_url_encoded(self.query_string))

    def close(self) -> None:
        """gunicorn hangs up on a body that was left unread, and its sender misses the answer."""
        is_large = REQUEST_BYTES < (self.content_length or 0) <= RECEIVED_BYTES
        if is_large and "wsgi.input_terminated" in self.environ:
            with suppress(OSError):
                while self.environ["wsgi.input"].read(REQUEST_BYTES):
                    pass
        super().close()


def allow_upload(request: Request) -> None:
    is_multipart = request.mimetype == "multipart/form-data"
    request.max_content_length = UPLOAD_BYTES if is_multipart else URL_ENCODED_UPLOAD_BYTES


def upload_limit_mb(request: Request) -> int:
    return (request.max_content_length or 0) // 1024**2

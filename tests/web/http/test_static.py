import gzip
import mimetypes
import re

import brotli
import pytest
from werkzeug import Client

from tests.servers import ROOT

STATIC = ROOT / "static"


def static(app, name, encodings=""):
    path = f"/static/{app.config['STATIC_VERSION']}/{name}"
    return Client(app).get(path, headers={"Accept-Encoding": encodings} if encodings else {})


def test_types_do_not_come_from_the_machine(make_app, monkeypatch):
    types = {
        "css/screen.css": "text/css",
        "js/site.js": "text/javascript",
        "icons/favicon.svg": "image/svg+xml",
        "icons/app-192.png": "image/png",
    }
    mimetypes.init()
    for suffix in (".css", ".js", ".svg", ".png"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("screen.css")[0] == "text/plain"
    app = make_app()
    assert {name: static(app, name).mimetype for name in types} == types


@pytest.mark.parametrize("name", ["css/screen.css", "js/game.js", "icons/mine.svg"])
def test_static_files_are_compressed_as_the_client_can_read_them(app, name):
    plain = static(app, name)
    assert plain.content_encoding is None
    for accepted, encoding, unpack in [
        ("gzip", "gzip", gzip.decompress),
        ("gzip, br;q=0", "gzip", gzip.decompress),
        ("gzip, deflate, br, zstd", "br", brotli.decompress),
    ]:
        packed = static(app, name, accepted)
        assert (packed.content_encoding, unpack(packed.data)) == (encoding, plain.data)
        assert "Accept-Encoding" in packed.vary


SCRIPTS = list(STATIC.glob("js/**/*.js"))


def test_a_script_loses_only_its_comments_and_white_space(app):
    assert SCRIPTS
    for path in SCRIPTS:
        served = static(app, path.relative_to(STATIC).as_posix()).data
        without_comments = re.sub(rb"(?<!\S)//.*", b"", path.read_bytes())
        assert b"".join(served.split()) == b"".join(without_comments.split()), path


def test_every_other_file_is_served_as_it_is_written(app):
    files = [path for path in STATIC.rglob("*") if path.is_file() and path not in SCRIPTS]
    assert files
    for path in files:
        assert static(app, path.relative_to(STATIC).as_posix()).data == path.read_bytes(), path


def test_the_joined_style_sheets_hold_their_parts_as_written(app):
    joined = static(app, "css/screen.css").data + static(app, "css/others.css").data
    left_out = [path.name for path in STATIC.glob("css/*.css") if path.read_bytes() not in joined]
    assert left_out == ["import.css"]  # its page links it

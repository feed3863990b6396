"""Serves the static files: compressed, under a versioned address, and cached for a year."""

import gzip
import re
from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from hashlib import sha256
from pathlib import Path
from posixpath import normpath

import brotli
import rjsmin
from flask import Flask, Response, abort, current_app, request, url_for

from webapp.engine.size import MAX_SIDE

YEAR = timedelta(days=366)

# The machine's own table of types is not used, since Windows' registry may call these text/plain.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
}
# Style sheets that are joined into one file each. A solo game needs only the first.
_SHEETS = {
    "screen": (
        "tokens",
        "base",
        "components",
        "board",
        "marks",
        "proof",
        "game",
        "around",
        "classic",
        "sides",
    ),
    "others": ("review", "room", "duel", "pages"),
}
_IMPORT = re.compile(r'^import\s(?:[^";]*\sfrom )?"(\.[^"]*)";', re.MULTILINE)
_ON_ANY_SCREEN = re.compile(r"css/screen\.css|(fonts|icons|vendor)/.*(\.js|\.svg|\.woff2|192\.png)")
_COMPRESSORS = {"br": brotli.compress, "gzip": gzip.compress}


def install(app: Flask, folder: Path) -> None:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    files["css/sides.css"] = _side_rules()
    for sheet, parts in _SHEETS.items():
        files[f"css/{sheet}.css"] = b"".join(files[f"css/{part}.css"] for part in parts)
    # One version for all, so that relative imports are versioned too.
    version = app.config["STATIC_VERSION"] = sha256(b"".join(files.values())).hexdigest()[:10]

    @app.template_global()
    @cache
    def imports_of(module: str) -> list[str]:
        """All that a module needs. A page that names them spares a round trip for each level."""
        named = _IMPORT.findall(files[module].decode())
        direct = [normpath(f"{module}/../{name}") for name in named]
        return list(dict.fromkeys(each for name in direct for each in (name, *imports_of(name))))

    app.extensions["static"] = list(filter(_ON_ANY_SCREEN.fullmatch, files)), imports_of

    @app.get(f"/static/{version}/<path:filename>", endpoint="static")
    def static(filename: str) -> Response:
        if filename not in files:
            abort(404)
        # Comments and white space are a quarter of our scripts, even after compression. Style
        # sheets keep theirs: rcssmin 1.3 changes selectors such as `a :is(b)` inside `@container`.
        data = rjsmin.jsmin(files[filename]) if filename.startswith("js/") else files[filename]
        response = Response(data, mimetype=_TYPES.get(Path(filename).suffix, "text/plain"))
        if encoding := request.accept_encodings.best_match(_COMPRESSORS):
            response.data = _compressed(data, encoding)
            response.content_encoding = encoding
        response.vary.add("Accept-Encoding")
        response.headers["Cache-Control"] = f"public, max-age={YEAR.total_seconds():.0f}, immutable"
        return response


def files_for(modules: Sequence[str]) -> list[str]:
    """List the addresses of all that a game's page with these modules may load."""
    names, imports_of = current_app.extensions["static"]
    names = {*names, *modules, *(each for module in modules for each in imports_of(module))}
    return [url_for("static", filename=name) for name in sorted(names)]


def _side_rules() -> bytes:
    """Make the rules that turn a board's `data-columns` and `data-rows` into CSS variables.

    The Content-Security-Policy allows no inline style, and `attr()` is too new.
    """
    return "".join(
        f'[data-{side}="{count}"]{{--{side}:{count}}}'
        for side in ("columns", "rows")
        for count in range(MAX_SIDE + 1)
    ).encode()


@cache
def _compressed(data: bytes, encoding: str) -> bytes:
    compressed: bytes = _COMPRESSORS[encoding](data)
    return compressed

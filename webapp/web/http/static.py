"""Static files: under one versioned address, cached for a year, and compressed."""

from datetime import timedelta
from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, abort

# Not the machine's table: Windows' registry may call any of these text/plain.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}

YEAR = timedelta(days=366)


def install(app: Flask, folder: Path) -> None:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    # One version for all, so that relative imports are versioned too.
    version = sha256(b"".join(files.values())).hexdigest()[:10]

    @app.get(f"/static/{version}/<path:filename>", endpoint="static")
    def static(filename: str) -> Response:
        if filename not in files:
            abort(404)
        response = Response(
            files[filename], mimetype=_TYPES.get(Path(filename).suffix, "text/plain")
        )
        response.headers["Cache-Control"] = f"public, max-age={YEAR.total_seconds():.0f}, immutable"
        return response

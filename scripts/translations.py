"""Brings each .po file up to date with the source: python -m scripts.translations

A changed sentence comes back marked fuzzy, and a new one empty. The tests fail on both.
"""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from webapp.web.text.languages import FOLDER, NAMES

ROOT = Path(__file__).parents[1]
TRANSLATED = [code for code in NAMES if code != "en"]

_METHODS = [
    ("webapp/cli/**", "ignore"),
    ("webapp/**.py", "python"),
    ("templates/**.html", "jinja2"),
]
_OPTIONS = {"templates/**.html": {"silent": "false", "trimmed": "true"}}


def extracted():
    template = Catalog()
    found = extract_from_dir(
        ROOT,
        _METHODS,
        _OPTIONS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
        directory_filter=lambda path: (
            Path(path).relative_to(ROOT).parts[0] in ("webapp", "templates")
        ),
    )
    for name, line, message, comments, context in found:
        template.add(message, None, [(name, line)], auto_comments=comments, context=context)
    return template


def stored(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def main():
    template = extracted()
    for code in TRANSLATED:
        path = FOLDER / f"{code}.po"
        about = {"project": "Minesweeper", "version": "1", "header_comment": f"# {NAMES[code]}"}
        catalog = stored(code) if path.exists() else Catalog(code, fuzzy=False, **about)
        catalog.update(template, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    main()

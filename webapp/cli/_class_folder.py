"""Finds the bots in a class's folder: each file at its top, and one for each student's folder."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

_BOT_NAMES = "minesweeper.py", "bot.py"
_DEFINES_BOT = re.compile(rb"^(?:class\s+MinesweeperAI|def\s+choose_cells)\b", re.MULTILINE)
_LIBRARY_FOLDERS = "site-packages", "node_modules"
_MOST_NAMED = 3


class Entries(NamedTuple):
    """The `names` of bots by their paths, and for each student `without_bot`, the reason."""

    names: dict[str, str]
    without_bot: dict[str, str]


def find_bots(files: Sequence[str], folders: Sequence[str]) -> Entries:
    """Find every bot. Its name is its path within the folder, if only one folder was given."""
    entries = Entries({file: file for file in files}, {})
    for folder in map(Path, folders):
        within = Path() if files or folders[1:] else folder
        found = []
        for path in sorted(path for path in folder.iterdir() if _is_handed_in(path.name)):
            bots = _students_bots(path) if path.is_dir() else [path] * _is_python(path.name)
            if isinstance(bots, str):
                entries.without_bot[_name(path, within)] = bots
            else:
                found += bots
        if not found:
            raise click.ClickException(f"{folder} holds no .py file with a bot")
        entries.names.update({str(path): _name(path, within) for path in found})
    return entries


def _name(path: Path, within: Path) -> str:
    return str(path if within == Path() else path.relative_to(within))


def _is_handed_in(name: str) -> bool:
    return not name.startswith((".", "__")) and name not in _LIBRARY_FOLDERS


def _is_python(name: str) -> bool:
    return name.lower().endswith(".py")


def _students_bots(folder: Path) -> list[Path] | str:
    """Find a student's bot by its file's name, or else by what it defines. Or say why not."""
    files = list(_python_files(folder))
    named = [path for path in files if path.name.lower() in _BOT_NAMES]
    if at_top := [path for path in named if path.parent == folder]:
        return at_top
    bots = named if len(named) == 1 else list(filter(_defines_bot, files)) or named
    if len(bots) == 1:
        return bots
    if not bots:
        return "has no bot: no .py file defines choose_cells or MinesweeperAI"
    listed = ", ".join(str(path.relative_to(folder)) for path in bots[:_MOST_NAMED])
    return f"has {len(bots)} bots, and none was played: {listed}"


def _python_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(filter(_is_handed_in, folders))
        for name in sorted(filter(_is_python, filter(_is_handed_in, names))):
            yield Path(parent, name)


def _defines_bot(path: Path) -> bool:
    with suppress(OSError):
        return bool(_DEFINES_BOT.search(path.read_bytes().removeprefix(b"\xef\xbb\xbf")))
    return False

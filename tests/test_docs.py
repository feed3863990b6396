"""The manual's examples run, and it names every setting, command, address and public name."""

import doctest
import os
import re
import subprocess
import sys
from dataclasses import fields
from importlib import import_module
from pathlib import Path

import pytest

from tests.servers import ROOT
from webapp.cli import _COMMANDS
from webapp.web.config import Config

PAGES = {path.name: path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md")}
MANUAL = "".join(PAGES.values())


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", sorted(page for page in PAGES if blocks(page, "pycon")))
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page, page, 0
    )
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert runner.run(examples).failed == 0


def test_command_examples(tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    examples = re.findall(
        r"^\$ (.*)\n([^$]*)", "".join(blocks("commands.md", "console")), re.MULTILINE
    )
    assert examples
    for command, printed in examples:
        options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "stderr": subprocess.STDOUT}
        done = subprocess.run(command, shell=True, stdout=subprocess.PIPE, text=True, **options)
        assert done.stdout.split() == printed.split(), command


def test_every_setting_is_in_the_hosting_page():
    names = {f"MINESWEEPER_{field.name.upper()}" for field in fields(Config)}
    assert set(re.findall("MINESWEEPER_[A-Z_]+", PAGES["hosting.md"])) == names


def test_every_command_is_listed():
    assert [name for name in _COMMANDS if f"`{name}" not in PAGES["commands.md"]] == []


def test_every_address_is_listed(app):
    def shape(path):
        return re.sub("<[^>]*>", "<>", path).rstrip("/")

    listed = {shape(path) for path in re.findall("`(/[^`?]*)", MANUAL)}
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint != "static"]
    assert {shape(rule.rule) for rule in rules} - listed == {"/b"}


@pytest.mark.parametrize("module", ["engine", "formats", "gecko", "solver", "testing", "web"])
def test_every_public_name_is_listed(module):
    names = import_module(f"webapp.{module}").__all__
    assert [name for name in names if not re.search(f"[`.]{name}\\b", MANUAL)] == []

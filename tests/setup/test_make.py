"""What `make` does on a machine that lacks something. Stub programs stand in for the system's."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.chromium import system_package
from tests.servers import ROOT

INSTALL = f"apt-get install -y -qq {system_package()}"
# As in the real package, `-m playwright install` downloads, and the API says where to.
PLAYWRIGHT = {
    "__init__.py": "",
    "__main__.py": "import subprocess; subprocess.run('download', shell=True)",
    "sync_api.py": """
from contextlib import nullcontext
from types import SimpleNamespace as Has
def sync_playwright():
    return nullcontext(Has(chromium=Has(executable_path="cache/chrome")))
""",
}


class Machine:
    """A checkout, and a PATH of little but stubs that log their calls."""

    def __init__(self, folder):
        self.folder = folder
        for name in ("Makefile", "scripts/install-packages", "tests/chromium.py"):
            self.write(name, (ROOT / name).read_text(encoding="utf-8"))
        for name, text in PLAYWRIGHT.items():
            self.write(f"playwright/{name}", text)
        for name in ("requirements.txt", "pyproject.toml"):
            self.write(name, "")
        self.write("bin/id", "#!/bin/sh\necho 0")
        for name in ("cp", "make", "sh", "touch", "true"):
            (folder / "bin" / name).symlink_to(shutil.which(name))
        self.write("made/bin/python", f'#!/bin/sh\nexec "{sys.executable}" "$@"')
        self.write("made/bin/pip", "#!/bin/sh")
        self.write("bin/python3", '#!/bin/sh\n[ "$2" != venv ] || cp -R made/. .venv')
        for name in ("made/bin/pytest", "bin/apt-get", "bin/download"):
            self.stub(name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        path.chmod(0o755)

    def stub(self, name, then=""):
        self.write(name, f'#!/bin/sh\necho "${{0##*/}} $*" >> calls\n{then}')

    def give_up_root(self):
        self.write("bin/id", "#!/bin/sh\necho 1000")

    def make_test(self, **environment):
        """Returns the first words of the stubs that ran."""
        self.write("calls", "")
        done = subprocess.run(
            ["make", "test"],
            cwd=self.folder,
            env={"PATH": os.fspath(self.folder / "bin"), **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.output, self.calls = done.stdout, (self.folder / "calls").read_text().splitlines()
        programs = [call.split()[0] for call in self.calls]
        assert (done.returncode == 0) == ("pytest" in programs), self.output
        return programs


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_a_browser_on_the_path_is_enough(machine):
    machine.stub("bin/google-chrome")
    assert machine.make_test() == ["pytest"]


def test_a_chosen_browser_must_exist(machine):
    machine.stub("bin/brave")
    assert machine.make_test(MINESWEEPER_CHROMIUM="brave") == ["pytest"]
    assert machine.make_test(MINESWEEPER_CHROMIUM="bravo") == []
    assert "no program at bravo" in machine.output


def test_a_browser_is_downloaded_once(machine):
    machine.write("on-offer/chrome", "#!/bin/sh")
    machine.stub("bin/download", "cp -R on-offer cache")
    assert machine.make_test() == ["download", "pytest"]
    assert machine.make_test() == ["pytest"]


def test_root_installs_a_browser_when_the_download_fails(machine):
    assert machine.make_test() == ["download", "apt-get", "apt-get", "pytest"]
    assert INSTALL in machine.calls
    assert "could not download" in machine.output


def test_a_download_that_cannot_run_is_no_browser(machine):
    machine.write("cache/chrome", "#!/bin/sh\nexit 127")
    machine.make_test()
    assert INSTALL in machine.calls


def test_passwordless_sudo_installs_a_browser(machine):
    machine.give_up_root()
    machine.stub("bin/sudo", 'shift; exec "$@"')
    assert machine.make_test() == ["download", "sudo", "sudo", "apt-get", "apt-get", "pytest"]


@pytest.mark.parametrize("way", ["sudo sh", "su"])
def test_without_the_rights_no_test_runs_and_the_command_is_given(machine, way):
    machine.give_up_root()
    if way != "su":
        machine.write("bin/sudo", "#!/bin/sh\nexit 1")
    assert machine.make_test() == ["download"]
    assert f"{way} -c 'apt-get update -qq; {INSTALL}'" in machine.output


def test_a_failed_install_runs_no_test(machine):
    machine.stub("bin/apt-get", "exit 100")
    assert machine.make_test() == ["download", "apt-get", "apt-get"]
    assert INSTALL in machine.output


@pytest.mark.parametrize("manager", ["dnf", "pacman"])
def test_other_package_managers_serve_too(machine, manager):
    (machine.folder / "bin/apt-get").rename(machine.folder / "bin" / manager)
    assert machine.make_test() == ["download", manager, "pytest"]


def test_without_a_package_manager_the_package_is_named(machine):
    (machine.folder / "bin/apt-get").unlink()
    assert machine.make_test() == ["download"]
    assert "then try again: chromium" in machine.output


def test_a_python_without_venv_gets_it(machine):
    machine.stub("bin/chromium")
    python = (machine.folder / "bin/python3").read_text()
    machine.write("bin/python3", f'{python}\n[ "$2" != "import ensurepip" ]')
    assert machine.make_test() == ["apt-get", "apt-get", "pytest"]
    assert "apt-get install -y -qq python3-venv" in machine.calls


def test_a_half_made_environment_is_made_again(machine):
    machine.stub("bin/chromium")
    machine.write(".venv/bin/python", "#!/bin/sh\nexit 1")
    assert machine.make_test() == ["pytest"]

"""The files in deploy/, with their own tools. `make test-recipes` installs those."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryFile

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.boards import F
from tests.browser.room import join, open_room, row_of
from tests.browser.table import Table
from tests.chromium import find_chromium
from tests.servers import ROOT, LoggedServer, Process, eventually

DEPLOY = ROOT / "deploy"


class Caddy(Process):
    """With the Caddyfile as it is, but on loopback alone, and with a certificate of its own."""

    def __init__(self, server, folder):
        super().__init__()
        self.url, self.config = f"https://localhost:{self.port}", folder / "caddy.json"
        self.folder, self.errors = folder, TemporaryFile("a+")  # noqa: SIM115
        names = {"DOMAIN": f"localhost:{self.port}", "UPSTREAM": f"127.0.0.1:{server.port}"}
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        self.environment = os.environ | names | homes
        adapt = ["caddy", "adapt", "--config", DEPLOY / "Caddyfile"]
        config = json.loads(subprocess.check_output(adapt, env=self.environment))
        [site] = config["apps"]["http"]["servers"].values()
        site.update(listen=[f"127.0.0.1:{self.port}"], automatic_https={"disable_redirects": True})
        self.config.write_text(json.dumps(config | {"admin": {"disabled": True}}))

    def command(self):
        return ["caddy", "run", "--config", self.config]

    def log(self):
        self.errors.seek(0)
        return self.errors.read()


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=["--ignore-certificate-errors"]
        )


def test_a_game_and_a_room_through_caddy(browser, tmp_path):
    with (
        LoggedServer(DATA_DIR=tmp_path / "data", TRUSTED_PROXIES=1) as server,
        Caddy(server, tmp_path) as caddy,
    ):
        assert eventually(lambda: "certificate obtained" in caddy.log())
        forged = {"base_url": caddy.url, "extra_http_headers": {"X-Forwarded-Prefix": "/forged"}}
        host, guest = (Table(browser.new_page(**forged)) for _ in range(2))
        host.open(F, 24, 1).expect_status("won")
        link = open_room(host, "Start a race")
        assert link.startswith(f"{caddy.url}/room/")
        join(guest, link, "Ann")
        expect(row_of(host, "Ann")).to_be_visible()
        assert all(cookie["secure"] for cookie in guest.page.context.cookies())
        assert (host.errors, guest.errors, server.log()) == ([], [], "")
        server.stop()
        assert (
            guest.page.request.get("/devices/link?key=kept-secret", ignore_https_errors=True).status
            == 502
        )
        assert eventually(lambda: "refused" in caddy.log())
        assert "kept-secret" not in caddy.log()


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "minesweeper.service"
    text = (DEPLOY / unit.name).read_text()
    unit.write_text(text.replace("/opt/minesweeper/bin", str(Path(sys.executable).parent)))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, unit.name in done.stderr) == (0, False), done.stderr


def test_compose_accepts_its_file_and_only_caddy_is_public():
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    command = [*compose, "--file", DEPLOY / "compose.yaml", "config", "--format", "json"]
    printed = subprocess.check_output(command, env=os.environ | {"DOMAIN": "mines.example.org"})
    services = json.loads(printed)["services"]
    assert [name for name, service in services.items() if service.get("ports")] == ["caddy"]
    build = services["game"]["build"]
    steps = (Path(build["context"]) / build["dockerfile"]).read_text().splitlines()
    copied = [path for step in steps if step.startswith("COPY") for path in step.split()[1:-1]]
    assert copied and all((ROOT / path).exists() for path in copied)

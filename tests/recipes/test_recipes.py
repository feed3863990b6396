"""The files in deploy/, with their own tools. `make test-recipes` installs those."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.boards import F
from tests.browser.room import join, open_room, row_of
from tests.browser.table import Table
from tests.caddy import DEPLOY, Caddy
from tests.chromium import find_chromium
from tests.servers import ROOT, LoggedServer, eventually
from webapp.web.config import Config


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=["--ignore-certificate-errors"]
        )


@pytest.mark.parametrize("caddyfile", ["Caddyfile", "minesweeper.caddy"], ids=["docker", "systemd"])
def test_a_game_and_a_room_through_caddy(browser, tmp_path, caddyfile):
    with (
        LoggedServer(DATA_DIR=tmp_path / "data", TRUSTED_PROXIES=1) as server,
        Caddy(server, tmp_path, caddyfile) as caddy,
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
    assert "kept-secret" not in caddy.log()


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "minesweeper.service"
    text = (DEPLOY / unit.name).read_text()
    unit.write_text(text.replace("/opt/minesweeper/bin", str(Path(sys.executable).parent)))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, unit.name in done.stderr) == (0, False), done.stderr


def manual_line(start):
    lines = (ROOT / "docs/hosting.md").read_text(encoding="utf-8").splitlines()
    [line] = (line for line in lines if line.startswith(start))
    return line


def test_the_systemd_steps_add_to_the_machines_caddyfile(tmp_path):
    caddyfile = tmp_path / "Caddyfile"
    caddyfile.write_text("{\n\temail a@example.org\n}\nother.example.org {\n\trespond hi\n}")
    steps = [manual_line("sed s/mines"), *[manual_line("grep -qx")] * 2]
    script = "\n".join(steps).replace("/etc/caddy", str(tmp_path))
    subprocess.run(["sh", "-ec", script], cwd=ROOT, check=True)
    adapted = subprocess.check_output(["caddy", "adapt", "--config", caddyfile], text=True)
    assert ("other.example.org" in adapted, "your.domain" in adapted.lower()) == (True, True)


def test_the_hosts_commands_get_the_units_settings(tmp_path):
    unit, script = ((DEPLOY / name).read_text() for name in ("minesweeper.service", "minesweeper"))
    [settings] = re.findall("^EnvironmentFile=(.*)", unit, re.MULTILINE)
    [home] = re.findall("^Environment=HOME=(/var/.*)", unit, re.MULTILINE)
    address = "postgresql://m:a$b&c;d@host/m?sslmode=require"
    file = tmp_path / "settings"
    file.write_text(
        f"{(DEPLOY / 'minesweeper.env').read_text()}MINESWEEPER_DATABASE_URL='{address}'"
    )
    for old, new in {
        settings: file,
        home: tmp_path,
        "runuser -u minesweeper --": "",
        "/opt/minesweeper/bin/minesweeper": "printenv",
    }.items():
        assert old in script
        script = script.replace(old, str(new))
    names = ["MINESWEEPER_DATA_DIR", "MINESWEEPER_DATABASE_URL"]
    printed = subprocess.check_output(["sh", "-c", script, "minesweeper", *names], text=True)
    assert printed.split() == [home, address]


def test_the_docker_steps_restore_a_private_file_without_its_old_log(tmp_path):
    for name in ("minesweeper.db", "minesweeper.db-wal", "copy.db"):
        (tmp_path / name).write_text(name)
    step = manual_line("docker compose run").removeprefix("docker compose run --rm -T game ")
    subprocess.run(step, shell=True, check=True, cwd=tmp_path)
    [restored] = tmp_path.glob("minesweeper*")
    assert (restored.read_text(), restored.stat().st_mode & 0o777) == ("copy.db", 0o600)


def compose_services(folder, *settings):
    """What Compose makes of these lines in .env, in a shell with a stray setting."""
    deploy = shutil.copytree(DEPLOY, folder / "deploy")
    (deploy / ".env").write_text("\n".join(["DOMAIN=mines.example.org", *settings]))
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    shell = os.environ | {"DATABASE_URL": "postgresql://unrelated/app"}
    printed = subprocess.check_output(
        [*compose, "config", "--format", "json"], env=shell, cwd=deploy
    )
    return json.loads(printed)["services"]


@pytest.mark.parametrize("name", ["", "DATABASE_URL", "MINESWEEPER_DATABASE_URL"])
def test_compose_takes_settings_from_its_file_and_none_from_the_shell(tmp_path, monkeypatch, name):
    address = name and "postgresql://ours/mines"
    lines = ["MINESWEEPER_PUBLIC_NAMES=false", name and f"{name}={address}"]
    monkeypatch.setattr(os, "environ", compose_services(tmp_path, *lines)["game"]["environment"])
    config = Config.load()
    monkeypatch.undo()
    assert (config.public_names, config.trusted_proxies, config.database_url) == (False, 1, address)


def test_compose_accepts_its_file_and_only_caddy_is_public(tmp_path):
    services = compose_services(tmp_path)
    assert [name for name, service in services.items() if service.get("ports")] == ["caddy"]
    build = services["game"]["build"]
    steps = (Path(build["context"]) / build["dockerfile"]).read_text().splitlines()
    copied = [path for step in steps if step.startswith("COPY") for path in step.split()[1:-1]]
    assert copied and all((ROOT / path).exists() for path in copied)

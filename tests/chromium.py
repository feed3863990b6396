"""Finds the browser tests' Chromium. `python -m tests.chromium` installs one if there is none."""

import os
import platform
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

# The same engine without the windows, which cost more than most tests do.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
INSTALL_PACKAGES = Path(__file__).parents[1] / "scripts" / "install-packages"


def find_chromium(playwright):
    if path := _installed() or _downloaded(playwright):
        return path
    raise FileNotFoundError("There is no Chromium or Chrome. Run: python -m tests.chromium")


def _installed():
    if chosen := os.environ.get("MINESWEEPER_CHROMIUM"):
        if path := shutil.which(chosen):
            return path
        raise FileNotFoundError(f"MINESWEEPER_CHROMIUM: no program at {chosen}")
    return next(filter(None, map(shutil.which, NAMES)), None)


def _downloaded(playwright):
    path = shutil.which(playwright.chromium.executable_path)
    # On Linux, Playwright's build needs libraries that a fresh machine lacks.
    if path and sys.platform == "linux":
        return None if subprocess.run([path, "--version"], capture_output=True).returncode else path
    return path


def _download():
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    # Playwright tries five times, and would wait 30 s for each connection.
    environment = {"PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT": "5000", **os.environ}
    subprocess.run(command, env=environment, capture_output=True)


def system_package():
    with suppress(OSError):
        if platform.freedesktop_os_release()["ID"] == "debian":
            return SHELL
    return "chromium"


def provide_chromium():
    if _installed():
        return
    # Imported late, since it takes longer than all the rest.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        if _downloaded(playwright):
            return
        print("The tests need Chromium or Chrome, and there is none. Downloading it.", flush=True)
        _download()
        if _downloaded(playwright):
            return
    print("Playwright could not download a browser that runs here.", flush=True)
    sys.exit(subprocess.run(["sh", INSTALL_PACKAGES, system_package()]).returncode)


if __name__ == "__main__":
    try:
        provide_chromium()
    except FileNotFoundError as error:
        sys.exit(str(error))

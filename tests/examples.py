"""Runs the examples of a manual page with the install beside this Python, in the present folder.

python -m tests.examples docs/testing.md
"""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.servers import Process

# A tester would let Playwright download its browser, which not every machine can.
CONFTEST = """
import pytest
from tests.chromium import find_chromium

@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    return {**browser_type_launch_args, "executable_path": find_chromium(playwright)}
"""


class InstalledSandbox(Process):
    def command(self):
        program = Path(sys.executable).with_name("minesweeper")
        return [program, "serve", "--sandbox", "--port", str(self.port)]


def blocks(text, language):
    return re.findall(f"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


if __name__ == "__main__":
    page, folder = Path(sys.argv[1]).read_text(encoding="utf-8"), Path("examples")
    folder.mkdir()
    (folder / "conftest.py").write_text(CONFTEST)
    for number, example in enumerate(blocks(page, "python")):
        (folder / f"test_{number}.py").write_text(example, encoding="utf-8")
    with InstalledSandbox() as server:
        url = f"http://127.0.0.1:{server.port}"
        options = ["--base-url", url, "--tracing=retain-on-failure", "--numprocesses=2"]
        subprocess.run([sys.executable, "-m", "pytest", "--quiet", *options, folder], check=True)
        [script] = (each for each in blocks(page, "sh") if "curl" in each)
        script = script.replace("http://127.0.0.1:5000", url).replace("curl", "curl --fail")
        subprocess.run(["sh", "-ec", script], check=True, env=os.environ | {"no_proxy": "*"})

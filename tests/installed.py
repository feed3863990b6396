"""Plays a game through the `minesweeper` command beside this Python: python -m tests.installed"""

import re
import sys
from pathlib import Path
from platform import python_version
from tempfile import TemporaryDirectory

from tests.servers import LoggedServer
from tests.visitor import Visitor, over_http
from webapp.engine import Layout

BOARD = Layout(5, 5, 0b101)


class Installed(LoggedServer):
    def command(self):
        return [Path(sys.executable).with_name("minesweeper"), "serve", "--port", str(self.port)]


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Installed(DATA_DIR=folder) as server:
        visitor = Visitor(over_http(server))
        tab = visitor.play(BOARD, "r24", "hint")
        tab.send("r1")
        assert (tab.status(), tab.kind()) == ("won", "assisted")
        script = re.search('/static/[^"]*/game.js', tab.html)[0]
        for path in (
            script,
            f"{tab.url}/replay",
            "/puzzles",
            "/stats",
            "/preview.png?width=9&height=9&mines=10",
        ):
            assert visitor.get(path).status_code == 200, path
        assert "Einstellungen" in visitor.get("/help?lang=de").text
        assert server.log() == ""
    print(f"The installed package plays a game on Python {python_version()}.")

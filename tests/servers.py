"""Real servers on loopback, for tests and benchmarks. Each lives for one `with` block."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

from sqlalchemy import create_engine

ROOT = Path(__file__).parents[1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Process:
    """A program that listens on `self.port`."""

    environment = None

    def __init__(self):
        self.port = free_port()

    def launch(self):
        self.process = subprocess.Popen(
            self.command(), cwd=ROOT, env=self.environment, stdout=subprocess.DEVNULL
        )

    def wait_until_listening(self):
        give_up_at = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < give_up_at:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                return
            except ConnectionRefusedError:
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"{self.command()} did not start")

    def start(self):
        self.launch()
        self.wait_until_listening()

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class Server(Process):
    """The game under `minesweeper serve`. Settings are named without their prefix."""

    def __init__(self, **settings):
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        ours = {f"MINESWEEPER_{name}": str(value) for name, value in settings.items()}
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("MINESWEEPER_")
        } | ours

    def command(self):
        return [sys.executable, "run.py", "serve", "--port", str(self.port)]


class Gunicorn(Server):
    app = "webapp.web:create_app()"
    options = ("--workers=2", "--threads=12")

    def command(self):
        bind = f"--bind=127.0.0.1:{self.port}"
        return [
            sys.executable,
            "-m",
            "gunicorn",
            bind,
            "--log-level=error",
            *self.options,
            self.app,
        ]


class Redis(Process):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Postgres:
    """A cluster of its own, from the programs that Debian installs."""

    def __enter__(self):
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp())
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--auth=trust", "--username=tests", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        path = shutil.which(program) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
        command = [path, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd="/", check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "start", "-o", options, "-l", self.folder / "log")

    def stop(self):
        """As in a crash: the next start has to recover."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self):
        server, name = f"postgresql://tests@127.0.0.1:{self.port}", f"test_{uuid.uuid4().hex}"
        admin = create_engine(f"{server}/postgres", isolation_level="AUTOCOMMIT")
        with admin.connect() as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {name}")
        admin.dispose()
        return f"{server}/{name}"

"""Real servers on loopback, for tests and benchmarks. Each lives for one `with` block."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import textwrap
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import create_engine

ROOT = Path(__file__).parents[1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=30):
    """Whether the condition comes true."""
    give_up_at = time.monotonic() + seconds
    while not (is_true := condition()) and time.monotonic() < give_up_at:
        time.sleep(0.05)
    return is_true


def _processes():
    """Each one's id, parent and command. macOS has no /proc, and a bare Debian no `ps`."""
    if sys.platform != "linux":
        table = subprocess.check_output(["ps", "-Awwo", "pid=,ppid=,args="], text=True)
        yield from (line.split(maxsplit=2) for line in table.splitlines())
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            parent = (folder / "stat").read_text(errors="replace").rpartition(")")[2].split()[1]
            yield folder.name, parent, (folder / "cmdline").read_text(errors="replace")


def family(pid):
    """A process and all that descend from it, each with its command."""
    table = {int(each): (int(parent), command) for each, parent, command in _processes()}

    def descends(each):
        return each == pid or (each in table and descends(table[each][0]))

    return {each: command for each, (_, command) in table.items() if descends(each)}


def is_running(pid):
    """A process that has ended but was not yet collected has no command."""
    return bool(family(pid).get(pid))


@contextmanager
def frozen(pid):
    """Its sockets stay open and nothing answers, as when a machine hangs."""
    os.kill(pid, signal.SIGSTOP)
    stopped = family(pid)
    try:
        _signal_all(stopped, signal.SIGSTOP)
        yield
    finally:
        _signal_all(stopped, signal.SIGCONT)


def _signal_all(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


def _unprivileged_folder():
    """A new folder and its user. PostgreSQL and PgBouncer refuse to run as root."""
    folder, user = Path(tempfile.mkdtemp()), "postgres" if os.geteuid() == 0 else None
    if user:
        shutil.chown(folder, user)
    return folder, user


class Process:
    """A program that listens on `self.port`."""

    environment = None
    errors = None
    checkout = ROOT

    def __init__(self):
        self.port = free_port()

    def launch(self):
        streams = {"stdout": subprocess.DEVNULL, "stderr": self.errors}
        self.process = subprocess.Popen(
            self.command(), cwd=self.checkout, env=self.environment, **streams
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

    python = sys.executable

    def __init__(self, **settings):
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        ours = {f"MINESWEEPER_{name}": str(value) for name, value in settings.items()}
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("MINESWEEPER_")
        } | ours

    def of_checkout(self, folder):
        """Run another checkout's code, with its own environment if it has one."""
        self.checkout = Path(folder).resolve()
        if (python := self.checkout / ".venv/bin/python").exists():
            self.python = python
        return self

    def command(self):
        return [self.python, "run.py", "serve", "--port", str(self.port)]

    def solvers(self):
        return [pid for pid, line in family(self.process.pid).items() if "LokyProcess" in line]


class SandboxOnDatabase(Server):
    """A sandbox on the database in its settings, which `serve --sandbox` would never open."""

    def command(self):
        script = f"""
            import signal, sys
            from webapp.cli._serve import Config, sandbox_app, serve
            signal.signal(signal.SIGTERM, lambda *_: sys.exit())
            serve(sandbox_app(Config.load(), seed=1), "127.0.0.1", {self.port})"""
        return [self.python, "-c", textwrap.dedent(script)]


class LoggedServer(Server):
    def __enter__(self):
        self.errors = tempfile.TemporaryFile("a+")
        return super().__enter__()

    def __exit__(self, *_):
        self.stop()
        sys.stderr.write(self.log())  # for the report of a test that fails
        self.errors.close()

    def log(self):
        self.errors.seek(0)
        return self.errors.read()


class Gunicorn(Server):
    app = "webapp.web:create_app()"
    options = ("--workers=2", "--threads=12")

    def command(self):
        bind = f"--bind=127.0.0.1:{self.port}"
        return [self.python, "-m", "gunicorn", bind, "--log-level=error", *self.options, self.app]


class Redis(Process):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Postgres:
    """A cluster of its own, from the programs that Debian installs."""

    def __init__(self, options=""):
        self.options = options

    def __enter__(self):
        self.port = free_port()
        self.folder, self.user = _unprivileged_folder()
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
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} {self.options}"
        self._run("pg_ctl", "start", "-o", options, "-l", self.folder / "log")

    def stop(self):
        """As in a crash: the next start has to recover."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    @property
    def pid(self):
        return int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    def new_database(self, encoding=""):
        name = f"test_{uuid.uuid4().hex}"
        options = encoding and f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0"
        self._administer(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def drop_database(self, url):
        self._administer(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def set_read_only(self, url, is_on):
        """For new sessions only, as a standby stays one for those who are connected to it."""
        name = url.rpartition("/")[2]
        self._administer(f"ALTER DATABASE {name} SET default_transaction_read_only = {is_on}")

    def _url(self, name):
        return f"postgresql://tests@127.0.0.1:{self.port}/{name}"

    def _administer(self, statement):
        admin = create_engine(self._url("postgres"), isolation_level="AUTOCOMMIT")
        with admin.connect() as connection:
            connection.exec_driver_sql(statement)
        admin.dispose()


class PgBouncer(Process):
    """In transaction mode, and handing each transaction to another session."""

    def __init__(self, postgres):
        super().__init__()
        self.postgres = postgres

    def __enter__(self):
        self.folder, self.user = _unprivileged_folder()
        settings = f"""
            [databases]
            * = host=127.0.0.1 port={self.postgres.port} user=tests
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = {self.port}
            unix_socket_dir =
            auth_type = any
            pool_mode = transaction
            default_pool_size = 3
            server_round_robin = 1
            server_login_retry = 1
        """
        (self.folder / "pgbouncer.ini").write_text(textwrap.dedent(settings))
        return super().__enter__()

    def __exit__(self, *_):
        self.kill()  # asked politely, it waits for its clients
        shutil.rmtree(self.folder)

    def command(self):
        program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
        user = ["--user", self.user] if self.user else []
        return [program, "--quiet", *user, self.folder / "pgbouncer.ini"]

    def new_database(self):
        return self.postgres.new_database().replace(f":{self.postgres.port}/", f":{self.port}/")

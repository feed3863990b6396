import os
import time

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from tests.servers import Postgres, Redis
from tests.visitor import Visitor
from webapp.storage.games import load_game
from webapp.web import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

collect_ignore = ["other_browsers", "recipes"]  # each has a target of its own in the Makefile


def pytest_addoption(parser):
    parser.addoption(
        "--services",
        action="store_true",
        help="Use PostgreSQL and Redis in place of SQLite and memory, and add tests/services.",
    )


def pytest_configure():
    # A developer's own settings must never point a test at real data.
    for name in list(os.environ):
        if name.startswith("MINESWEEPER_") and name != "MINESWEEPER_CHROMIUM":
            del os.environ[name]
    # Images often set this. Each of the many processes that tests start would compile the source.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "services" and not config.option.services) or None


@pytest.fixture(scope="session")
def postgres():
    # The tests crash the server and never the machine, so they need not wait for the disk.
    with Postgres("-c fsync=off") as cluster:
        yield cluster


@pytest.fixture(scope="session")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def app_settings(request, tmp_path):
    """Settings with an empty database."""
    if not request.config.option.services:
        return {"DATABASE_URL": f"sqlite:///{tmp_path}/minesweeper.db"}
    from redis import Redis as RedisClient

    url = request.getfixturevalue("redis").url
    RedisClient.from_url(url).flushall()
    postgres = request.getfixturevalue("postgres")
    database = postgres.new_database()
    request.addfinalizer(lambda: postgres.drop_database(database))
    return {"DATABASE_URL": database, "RATELIMIT_STORAGE_URI": url}


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Shared by all apps: compiling takes longer than most tests do."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def make_app(app_settings, compiled_templates):
    apps = []

    def make(**overrides):
        apps.append(create_app(app_settings | overrides))
        apps[-1].testing = True
        apps[-1].jinja_env.bytecode_cache = compiled_templates
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["database"].engine.dispose()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def database(app):
    return app.extensions["database"]


@pytest.fixture
def alice(app):
    return Visitor(app)


@pytest.fixture
def bob(app):
    return Visitor(app)


@pytest.fixture
def stored(database):
    """A tab's attempt as the database has it, mines and all."""
    return lambda tab: load_game(database, tab.id).attempt


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock; calling it lets that many seconds pass."""
    now = [float(int(time.time()))]
    monkeypatch.setattr(time, "time", lambda: now[0])

    def advance(seconds):
        now[0] += seconds

    return advance

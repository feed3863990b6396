import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.chromium import find_chromium
from tests.servers import SandboxOnDatabase
from webapp.storage.opening import open_database

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    return {**browser_type_launch_args, "executable_path": find_chromium(playwright)}


@pytest.fixture(scope="session")
def base_url():
    """None, as each context names its server. pytest calls the plugin's own fixture deprecated."""


@pytest.fixture(scope="session")
def database_url(request, tmp_path_factory):
    if request.config.option.services:
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path_factory.mktemp('data')}/minesweeper.db"


@pytest.fixture(scope="session")
def minesweeper_url(database_url):
    """The plugin's sandbox, on a database that the tests can read and that may be PostgreSQL."""
    with SandboxOnDatabase(DATABASE_URL=database_url, RATELIMIT_ENABLED=False) as server:
        yield server.url


@pytest.fixture(scope="session")
def server_database(minesweeper_url, database_url):
    database = open_database(database_url)
    yield database
    database.engine.dispose()


@pytest.fixture
def new_table(minesweeper, server_database, new_context):
    """Opens a page in a context of its own, and fails the test on any console error.

    Unless a test allows the service worker, no offline boards arrive at a moment of their own.
    """
    tables = []

    def new_table(context=None, **options):
        defaults = {"base_url": minesweeper.url, "service_workers": "block"}
        context = context or new_context(**defaults | options)
        tables.append(Table(context.new_page(), minesweeper, server_database))
        return tables[-1]

    yield new_table
    assert [error for table in tables for error in table.unexpected_errors()] == []


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def phone(new_table):
    return new_table(viewport={"width": 360, "height": 700}, is_mobile=True, has_touch=True)


@pytest.fixture
def touch(phone):
    screen = phone.page.context.new_cdp_session(phone.page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    return touch

import pytest

from tests.play.world import World
from webapp.storage.opening import open_database


@pytest.fixture
def world(app_settings):
    database = open_database(app_settings["DATABASE_URL"])
    yield World(database)
    database.engine.dispose()

from sqlalchemy import NullPool, create_engine

from tests.boards import F


def test_the_browser_plays_on_the_database_that_was_asked_for(table, server_settings, pytestconfig):
    table.open(F, 24)
    engine = create_engine(server_settings["DATABASE_URL"], poolclass=NullPool)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM games").scalar()
    assert engine.name == ("postgresql" if pytestconfig.option.services else "sqlite")

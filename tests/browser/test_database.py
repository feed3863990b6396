from sqlalchemy import NullPool, create_engine

from tests.boards import F


def test_the_browser_plays_on_the_database_that_was_asked_for(table, database_url, pytestconfig):
    table.open(F, 24)
    engine = create_engine(database_url, poolclass=NullPool)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM games").scalar()
    assert engine.name == ("postgresql" if pytestconfig.option.services else "sqlite")

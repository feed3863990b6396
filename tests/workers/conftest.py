import pytest

from webapp.log import log
from webapp.workers import Pool


@pytest.fixture
def pool():
    pool = Pool(2)
    yield pool
    pool.close()


@pytest.fixture
def logged(caplog, monkeypatch):
    """The log's lines, whatever an earlier test has already had told."""
    [once_a_minute] = log.filters
    monkeypatch.setattr(once_a_minute, "told_at", {})
    return lambda: [record.getMessage() for record in caplog.records if record.name == log.name]

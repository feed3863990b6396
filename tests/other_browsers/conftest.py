"""Firefox and WebKit as the system packs them, which Playwright cannot drive and Selenium can."""

import shutil
import uuid

import pytest
from selenium import webdriver

from tests.other_browsers.table import Table
from tests.servers import Server


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.enable_bidi = True
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="session", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        yield driver


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(DATA_DIR=tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def table(driver, server):
    """A new player in a desktop window. Fails the test on any script error."""
    # A host name of its own has its own cookies and storage, which no late answer can bring back.
    table = Table(driver, f"http://{uuid.uuid4().hex}.localhost:{server.port}")
    table.resize(1280, 800)
    yield table
    assert table.leave() == []

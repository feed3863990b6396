"""A room as its players meet it."""

from playwright.sync_api import expect

from webapp.storage.opening import open_database
from webapp.storage.rooms import load_room


def open_room(host, button):
    host.open("/together").button(button).click()
    return host.page.get_by_role("textbox", name="Room link").input_value()


def join(table, link, name):
    table.open(link).page.get_by_role("textbox", name="Your name").fill(name)
    table.button("Join").click()
    expect(row_of(table, name)).to_be_visible()


def row_of(table, name):
    return table.page.get_by_role("table", name="Standings").get_by_role("row", name=name)


def secret_layout(database_url, link):
    database = open_database(database_url)
    layout = load_room(database, link[-8:], "").round.layout
    database.engine.dispose()
    return layout


def covered(table, cells):
    return [at for at, state in enumerate(table.states()) if state == "covered" and cells >> at & 1]


def clear(table, layout):
    """As assistive technology would click: a real mouse takes a minute."""
    script = "(cells, safe) => safe.forEach((index) => cells[index].click())"
    table.cells.evaluate_all(script, covered(table, layout.safe))
    table.expect_status("won")

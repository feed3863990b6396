"""A room as its players meet it."""

from playwright.sync_api import expect


def open_room(host, button):
    host.open("/together").button(button).click()
    return host.page.get_by_role("textbox", name="Room link").input_value()


def join(table, link, name):
    table.open(link).page.get_by_role("textbox", name="Your name").fill(name)
    table.button("Join").click()
    expect(row_of(table, name)).to_be_visible()


def row_of(table, name):
    return table.page.get_by_role("table", name="Standings").get_by_role("row", name=name)


def covered(table, cells):
    return [at for at, state in enumerate(table.states()) if state == "covered" and cells >> at & 1]

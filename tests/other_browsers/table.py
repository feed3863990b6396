"""The game page as a player meets it, through WebDriver."""

from urllib.parse import urljoin

from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.visitor import board_path
from webapp.engine import Layout

# Elements that have a role without naming it.
TAGS = {"button": "button, summary", "link": "a", "region": "section", "textbox": "input, textarea"}

# WebKit's driver reports no console output, so the page keeps its own errors from its load on.
KEEP_ERRORS = """
    const keep = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
    console.error = keep;
    addEventListener("error", (event) => keep(event.message));
    addEventListener("unhandledrejection", (event) => keep(event.reason));
    addEventListener("securitypolicyviolation", (event) => keep(event.violatedDirective));
"""


class Table:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.is_firefox = driver.name == "firefox"
        self.errors = []
        if self.is_firefox:
            self.handler = driver.script.add_javascript_error_handler(self.errors.append)

    def leave(self):
        """Returns the visit's errors."""
        kept = self.run("return sessionStorage.errors ?? ''").splitlines()
        if self.is_firefox:
            self.driver.script.remove_javascript_error_handler(self.handler)
        return self.errors + kept

    def open(self, board, *clicks):
        self.driver.get(
            urljoin(self.url, board_path(board) if isinstance(board, Layout) else board)
        )
        self.wait_for_load()
        for cell in clicks:
            self.click(cell)
        return self

    def reload(self):
        self.driver.refresh()
        self.wait_for_load()

    def wait_for_load(self):
        # WebKit's driver may return before the page's modules have run.
        self.expect(lambda: self.run("return document.readyState"), "complete")
        self.run(KEEP_ERRORS)

    def resize(self, width, height):
        """Sets the viewport. WebKit's window is at least 450 pixels wide or so."""
        if self.is_firefox:
            context, size = self.driver.current_window_handle, {"width": width, "height": height}
            self.driver.browsing_context.set_viewport(context=context, viewport=size)
        else:
            extra = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
            self.driver.set_window_size(width + extra[0], height + extra[1])
        self.expect(lambda: self.run("return [innerWidth, innerHeight]"), [width, height])

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait(self, read, message=""):
        """Returns the first true value that `read` gives."""
        waiting = WebDriverWait(self.driver, 15, 0.05, [StaleElementReferenceException])
        return waiting.until(lambda _: read(), message)

    def expect(self, read, value):
        try:
            self.wait(lambda: read() == value)
        except TimeoutException:
            raise AssertionError(f"expected {value}, found {read()}") from None

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def named(self, role, name):
        """The visible element of this role whose accessible name holds `name`."""
        selector = f"[role={role}], {TAGS.get(role, role)}"

        def matches():
            # WebKit fails when asked for the name of a hidden element.
            shown = (each for each in self.all(selector) if each.is_displayed())
            return [each for each in shown if name in each.accessible_name]

        [element] = self.wait(matches, f"no {role} is named {name}")
        return element

    def button(self, name):
        return self.named("button", name)

    def cell(self, index):
        return self.all("[role=gridcell]")[index]

    def box(self, element):
        """x, y, width, height, top, right, bottom and left, in the viewport."""
        return self.run("return arguments[0].getBoundingClientRect().toJSON()", element)

    def click(self, index):
        self.cell(index).click()
        self.settle()

    def click_at(self, x, y):
        """With the left button: WebKit's driver never releases the others."""
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def press(self, *keys):
        for key in keys:
            ActionChains(self.driver).send_keys(key).perform()

    def attributes(self, selector, name):
        script = "return [...document.querySelectorAll(arguments[0])]"
        return self.run(f"{script}.map((each) => each.getAttribute(arguments[1]))", selector, name)

    def states(self):
        return self.attributes("[role=gridcell]", "data-state")

    def settle(self):
        self.expect(lambda: self.attributes("[role=grid]", "aria-busy"), ["false"])

    def expect_state(self, index, state):
        self.expect(lambda: self.states()[index : index + 1], [state])

    def expect_status(self, status):
        self.expect(lambda: self.attributes("#status", "data-status"), [status])

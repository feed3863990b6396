from random import Random

import pytest
from playwright.sync_api import expect

from tests.boards import F

FAILED_REQUEST = "Failed to load resource|htmx:error"


@pytest.mark.parametrize("faults", [["none"], ["none", "failed", "lost", "503"]], ids=" ".join)
def test_fifty_rapid_clicks_arrive_once_and_in_order(table, faults):
    table.expected_errors = FAILED_REQUEST
    page, rng, requests = table.open("/new?width=9&height=9&mines=10").page, Random(1), []
    network = page.context.new_cdp_session(page)
    slow = {"offline": False, "latency": 100, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)

    def unreliable(route):
        requests.append(route.request)
        fault = faults[-len(requests) % len(faults)]
        if fault == "lost":
            route.fetch()
        if fault == "503":
            route.fulfill(status=503, body="<h1>Bad gateway</h1>", content_type="text/html")
        else:
            route.continue_() if fault == "none" else route.abort()

    page.route(lambda url: "/static/" not in url, unreliable)
    # Marking with and without the question mark do not commute, so order shows in the result.
    cycles = {"right": {"covered": "flagged", "flagged": "question", "question": "covered"}}
    cycles["left"] = {"covered": "flagged", "flagged": "covered", "question": "flagged"}
    expected, centres = ["covered"] * 81, [table.centre(cell) for cell in range(7)]
    for _ in range(50):
        cell, kind = rng.randrange(7), rng.choice(["left", "right"])
        page.evaluate(
            "on => { document.getElementById('setting-questions').checked = on }", kind == "right"
        )
        page.mouse.click(*centres[cell], button="right")
        expected[cell] = cycles[kind][expected[cell]]
    table.settle()
    assert table.states() == expected
    expect(page.locator("#sync")).to_have_attribute("data-seen", "50")
    page.unroute_all()
    assert table.open(page.url).states() == expected


def test_offline_the_page_says_so_shows_what_waits_and_catches_up(table):
    table.expected_errors = FAILED_REQUEST
    page = table.open(F, 24).page
    table.go_offline()
    table.cell(0).click(button="right")
    table.cell(1).click()
    table.cell(2).click()
    expect(page.locator("#connection")).to_contain_text("cannot be reached")
    expect(page.locator("#notice")).to_be_empty()
    expect(table.grid).to_have_attribute("aria-busy", "true")
    assert table.states()[:3] == ["flagged", "2", "covered"]
    expect(page.locator("[data-waiting]")).to_have_id("c2")
    table.expect_status("playing")
    page.context.set_offline(False)
    table.expect_status("won")
    expect(page.locator("#connection")).to_be_empty()
    expect(page.locator("[data-waiting]")).to_have_count(0)


def test_a_click_on_a_cell_that_a_waiting_flood_opens_is_no_chord(table):
    table.open(F).click(1, button="right")
    release = table.hold_moves()
    table.cell(24).click()
    table.cell(5).click()
    release()
    table.settle()
    table.expect_status("playing")


def test_moves_that_wait_when_the_page_is_left_still_arrive(table, new_table):
    table.expected_errors = FAILED_REQUEST
    url = table.open(F, 24).page.url
    # Only the queue's own requests hang.
    table.page.evaluate("""() => {
        const send = fetch;
        fetch = (url, options) => (options.keepalive ? send(url, options) : new Promise(() => {}));
    }""")
    table.cell(0).click(button="right")
    table.open("/help")
    new_table().open(url).expect_state(0, "flagged")


def test_a_refusal_is_shown_and_the_page_is_brought_up_to_date(table):
    table.expected_errors = FAILED_REQUEST
    table.open(F, 24).page.context.clear_cookies()
    table.click(1)
    expect(table.page.get_by_role("alert")).to_contain_text("session has ended")
    expect(table.page.get_by_role("heading", name="Another player’s game")).to_be_visible()


def test_offline_a_pause_hides_the_board_at_once_and_can_be_ended(table):
    table.expected_errors = FAILED_REQUEST
    table.open(F, 24).go_offline()
    table.button("Pause").click()
    expect(table.cells).to_have_count(0)
    table.button("Resume").click()
    expect(table.cells).to_have_count(25)
    table.page.context.set_offline(False)
    table.expect_moves(3)
    table.expect_status("playing")


def test_leaving_with_moves_that_can_be_neither_sent_nor_kept_gives_a_warning(table):
    table.expected_errors = FAILED_REQUEST
    page = table.open(F, 24).page
    page.evaluate("Object.defineProperty(window, 'localStorage', { get: () => { throw Error() } })")
    table.go_offline()
    table.cell(0).click(button="right")
    expect(page.locator("#connection")).not_to_be_empty()
    with page.expect_event("dialog") as warning:
        page.evaluate("setTimeout(() => location.reload())")
    assert warning.value.type == "beforeunload"
    warning.value.dismiss()
    page.context.set_offline(False)
    table.expect_moves(2)


def test_clicks_that_counted_on_a_refused_one_are_dropped(table):
    release = table.open("/new?width=3&height=3&mines=7&no_guess=1").hold_moves()
    table.cell(4).click()
    table.cell(0).click(button="right")
    release()
    expect(table.page.get_by_role("alert")).to_contain_text("No no-guess board")
    table.expect_moves(0)


@pytest.mark.parametrize(
    "fault",
    [
        "const real = fetch;"
        " fetch = () => (fetch = real, Promise.reject(new DOMException('', 'AbortError')))",
        "const real = htmx.swap; htmx.swap = () => { htmx.swap = real; throw Error('planted') }",
    ],
    ids=["a timeout as WebKit reports it", "a fault in the page"],
)
def test_no_exception_stops_the_queue(table, fault):
    table.expected_errors = "planted"
    table.open(F, 24).page.evaluate(f"() => {{ {fault} }}")
    table.cell(0).click(button="right")
    table.cell(1).click()
    table.expect_status("won")
    assert table.stored_inputs() == ["r24", "m0", "r1"]

from playwright.sync_api import expect

from tests.boards import F

# Writes down each tone's pitch, where `expect` can wait for it.
LISTEN = """
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (time) {
    const { dataset } = document.documentElement;
    dataset.heard = `${dataset.heard ?? ""}${this.frequency.value} `;
    start.call(this, time);
};
"""


def test_sounds_are_not_even_loaded_until_they_are_turned_on(table):
    asked = []
    table.page.on("request", lambda request: asked.append(request.url))
    table.open(F, 24, 1).expect_status("won")
    assert not [url for url in asked if "sounds" in url]


def test_each_move_sounds_once_and_undo_pause_and_new_game_are_silent(table):
    page, heard = table.page, []
    page.add_init_script(LISTEN)
    table.open("/help").set("Sounds", True)
    with page.expect_request_finished(lambda request: "sounds" in request.url):
        table.open(F)

    def expect_tones(*pitches):
        heard.extend(pitches)
        tones = "".join(f"{pitch} " for pitch in heard)
        expect(page.locator("html")).to_have_attribute("data-heard", tones)

    table.click(24)
    expect_tones(587, 784)
    table.click(2, button="right")
    expect_tones(988)
    for name, status in (("Pause", "paused"), ("Resume", "playing")):
        table.button(name).click()
        table.expect_status(status)
    table.click(0)
    expect_tones(220, 165, 110)
    table.button("Undo").click()
    table.expect_status("playing")
    table.click(2, button="right")
    expect_tones(440)
    table.button("New game").click()
    table.expect_status("ready")
    table.click(0, button="right")
    expect_tones(988)

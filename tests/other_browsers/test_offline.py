from tests.browser.commuter import STOCK, winning_clicks
from tests.servers import Server
from webapp.formats import read_link


def test_a_game_is_played_with_the_server_gone_and_then_delivered(table, tmp_path):
    with Server(DATA_DIR=tmp_path) as server:
        table.url = server.url
        table.open("/new?width=16&height=16&mines=60", 0)
        table.wait(lambda: table.run(f"return {STOCK}"))
        table.open("/help")
        server.stop()
        try:
            table.open("/").wait(lambda: table.all("[data-start][tabindex='0']"))
            [address] = table.attributes("[data-kept]", "data-action")
            *clicks, last = winning_clicks(read_link(address.split("/")[-1]))
            table.settle()
            for cell in clicks:
                table.click(cell)
            table.open("/")  # the driver's reload passes the service worker by
            table.expect_status("playing")
            table.click(last)
            table.named("region", "Result")
        finally:
            server.start()
        table.named("link", "Review")
        table.expect_status("won")

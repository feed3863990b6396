from tests.test_docs import blocks


def test_the_manuals_browser_test_passes(table):
    [example] = (each for each in blocks("testing.md", "python") if "(page):" in each)
    names = {}
    exec(example, names)
    names["test_a_chord_wins"](table.page)
    table.expect_status("won")

"""A board's whole table, as a page or a CSV file, at any address of the board."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from webapp.play.game import results
from webapp.play.limits import Rate
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.web.http.downloads import csv_file
from webapp.web.text.figures import public_name

_COLUMNS = ("rank", "name", "finished", "seconds", "3bv", "3bv_solved")


def whole_table(visit: Visit, game: StoredGame) -> ResponseReturnValue:
    visit.spend(Rate.COSTLY_PAGES)
    table = results.table(visit, game, results.MOST_TABLE_ROWS) or abort(404)
    if request.args["table"] != "csv":
        size = game.attempt.position.size
        return render_template("pages/table.html", table=table, size=size, day=game.day)
    rows: list[tuple[object, ...]] = [_COLUMNS]
    for rank, entry in zip(table.ranks, table.entries, strict=True):
        end, name = entry.result.ending, public_name(entry.name_in_public)
        rows.append((rank, name, end.won, end.table_ms / 1000, end.three_bv, end.solved))
    return csv_file(str(game.day or "board"), rows)

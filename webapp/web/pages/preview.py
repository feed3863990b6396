"""The picture that chats show. Its address holds only a size, so it cannot show a mine."""

from functools import lru_cache
from io import BytesIO

from flask import Blueprint, Response, abort
from PIL import Image, ImageDraw, ImageFont

from webapp.engine import Size, SizeError
from webapp.formats.wording import explain_size
from webapp.play.limits import Rate
from webapp.web.http.forms import number_or_text
from webapp.web.http.static import YEAR
from webapp.web.http.visits import this_visit

blueprint = Blueprint("preview", __name__)

_WIDTH, _HEIGHT, _BOARD_TOP, _MARGIN = 1200, 630, 190, 40


@blueprint.get("/preview.png")
def picture() -> Response:
    try:
        size = Size(*map(number_or_text, ("width", "height", "mines")))
    except SizeError as error:
        abort(400, explain_size(error))
    this_visit().spend(Rate.IMPORTS)
    response = Response(_drawn(size), mimetype="image/png")
    response.cache_control.max_age = int(YEAR.total_seconds())
    return response


@lru_cache(maxsize=64)
def _drawn(size: Size) -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), "#f4f1ea")
    draw = ImageDraw.Draw(image)
    # No word to translate: the font has only Latin letters.
    title, caption = "Minesweeper", f"{size.width} x {size.height} / {size.mines}"
    for text, top, font_size in ((title, 75, 72), (caption, 145, 38)):
        draw.text((_WIDTH / 2, top), text, "#17242b", ImageFont.load_default(font_size), "mm")
    room = _HEIGHT - _BOARD_TOP - _MARGIN
    side = min((_WIDTH - 2 * _MARGIN) // size.width, room // size.height)
    left, tile = (_WIDTH - side * size.width) // 2, side - max(side // 12, 1) - 1
    for cell in range(size.area):
        x, y = left + cell % size.width * side, _BOARD_TOP + cell // size.width * side
        draw.rounded_rectangle((x, y, x + tile, y + tile), side // 8, "#2f7684")
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from webapp.engine import Size

from ._wording import counted

_WIDTH, _HEIGHT, _BOARD_TOP, _MARGIN = 1200, 630, 190, 40


@lru_cache(maxsize=64)
def draw_preview(size: Size) -> bytes:
    """A PNG of a covered board."""
    image = Image.new("RGB", (_WIDTH, _HEIGHT), "#f4f1ea")
    draw = ImageDraw.Draw(image)
    caption = f"{size.width} x {size.height} with {counted(size.mines, 'mine')}. Can you clear it?"
    for text, top, font_size in (("Minesweeper", 75, 72), (caption, 145, 38)):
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

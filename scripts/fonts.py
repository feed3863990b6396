"""Draws the Classic look's two fonts into static/fonts: python -m scripts.fonts"""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

FOLDER = Path(__file__).parents[1] / "static" / "fonts"

# The heavy digits from 1 to 8, side by side.
DIGITS = """
..###.. ######. ######. ##..##. ####### .#####. ####### .#####.
.####.. ....### ....### ##..##. ###.... ###.... ....### ###.###
#####.. ....### ....### ##..##. ###.... ###.... ....### ###.###
..###.. .#####. .#####. ####### ######. ######. ...###. .#####.
..###.. ###.... ....### ####### ....### ###.### ..###.. ###.###
..###.. ###.... ....### ...###. ....### ###.### ..###.. ###.###
####### ####### ######. ...###. ######. .#####. ..###.. .#####.
"""
# Each segment's two ends, on a grid of two columns and three rows, from the bottom left.
SEGMENTS = {
    "a": "0212",
    "b": "1112",
    "c": "1011",
    "d": "0010",
    "e": "0001",
    "f": "0102",
    "g": "0111",
}
LIT = {
    **dict(
        enumerate(
            [
                "abcdef",
                "bc",
                "abdeg",
                "abcdg",
                "bcfg",
                "acdfg",
                "acdefg",
                "abc",
                "abcdefg",
                "abcdfg",
            ]
        )
    ),
    "-": "g",
}


def pixels(rows, side=120):
    for y, row in enumerate(reversed(rows)):
        for x in (x for x, sign in enumerate(row) if sign == "#"):
            left, bottom = 30 + x * side, y * side - 120
            yield [
                (left + dx * side, bottom + dy * side)
                for dx, dy in ((0, 0), (0, 1), (1, 1), (1, 0))
            ]


def segment(name, half=65, gap=15):
    """A bar with pointed ends."""
    column, row, to_column, to_row = map(int, SEGMENTS[name])
    x, y, to_x, to_y = (
        110 + 380 * column,
        400 * row - 100,
        110 + 380 * to_column,
        400 * to_row - 100,
    )
    dx, dy = to_column - column, to_row - row
    x, y, to_x, to_y = x + dx * gap, y + dy * gap, to_x - dx * gap, to_y - dy * gap
    along, across = half * complex(dx, dy), half * complex(-dy, dx)
    start, end = complex(x, y), complex(to_x, to_y)
    corners = (start, start + along + across, end - along + across)
    corners += (end, end - along - across, start + along - across)
    return [(round(corner.real), round(corner.imag)) for corner in corners]


def save(name, shapes, width):
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for sign, outlines in shapes.items():
        pen = TTGlyphPen(None)
        for first, *others in outlines:
            pen.moveTo(first)
            for corner in others:
                pen.lineTo(corner)
            pen.closePath()
        glyphs[f"sign{ord(sign)}"] = pen.glyph()
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(sign): f"sign{ord(sign)}" for sign in shapes})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({key: (width, getattr(g, "xMin", 0)) for key, g in glyphs.items()})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": name, "styleName": "Regular"})
    font.setupOS2(sTypoAscender=800, sTypoDescender=-200, usWinAscent=800, usWinDescent=200)
    font.setupPost(keepGlyphNames=False)
    font.font.flavor = "woff2"
    font.save(FOLDER / f"{name}.woff2")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    drawn = zip(*(line.split() for line in DIGITS.strip().splitlines()), strict=True)
    save("digits", {str(digit): pixels(rows) for digit, rows in enumerate(drawn, 1)}, 900)
    save("counter", {str(sign): map(segment, lit) for sign, lit in LIT.items()}, 600)

"""The bitboard engine beside the rules written as plainly as possible."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.boards import layouts
from webapp.engine import Action, Game, Move


class Model:
    def __init__(self, layout):
        self.layout, self.mined = layout, [symbol == "*" for symbol in "".join(layout.rows())]
        self.shown, self.hit = ["#"] * len(self.mined), []

    def around(self, cell):
        width = self.layout.width
        return [
            other
            for other in range(len(self.mined))
            if max(abs(other // width - cell // width), abs(other % width - cell % width)) == 1
        ]

    def number(self, cell):
        return sum(self.mined[other] for other in self.around(cell))

    def won(self):
        return all(
            mine or shown.isdigit() for mine, shown in zip(self.mined, self.shown, strict=True)
        )

    def open(self, cells):
        self.hit = [cell for cell in cells if self.mined[cell]]
        while cells and not self.hit:
            cell = cells.pop()
            self.shown[cell] = str(self.number(cell))
            if self.shown[cell] == "0":
                cells += [other for other in self.around(cell) if self.shown[other] in "#?"]

    def play(self, action, cell):
        shown, around = self.shown[cell], self.around(cell)
        if self.hit or self.won():
            return
        if action is Action.REVEAL and shown in "#?":
            untouched = not any(map(str.isdigit, self.shown))
            self.open([self.layout.start if untouched and self.layout.start is not None else cell])
        elif action is Action.CHORD and shown == str([self.shown[c] for c in around].count("F")):
            self.open([other for other in around if self.shown[other] in "#?"])
        elif action is Action.MARK:
            self.shown[cell] = {"#": "F", "F": "?", "?": "#"}.get(shown, shown)
        elif action is Action.FLAG:
            self.shown[cell] = {"#": "F", "F": "#", "?": "F"}.get(shown, shown)

    def symbol(self, cell):
        shown, mine = self.shown[cell], self.mined[cell]
        if not self.hit:
            return "F" if mine and self.won() else shown
        if shown == "F":
            return "F" if mine else "W"
        return "X" if cell in self.hit else "*" if mine else shown


@settings(max_examples=300)
@given(
    layouts(max_side=6),
    st.lists(st.tuples(st.sampled_from(Action), st.integers(0, 99)), min_size=20),
)
def test_every_move_gives_the_models_view(layout, moves):
    game, model, area = Game.from_layout(layout), Model(layout), layout.size.area
    for action, cell in moves:
        game = game.play(Move(action, cell % area))
        model.play(action, cell % area)
        assert game.view().cells == "".join(map(model.symbol, range(area)))


@given(layouts(max_side=8))
def test_3bv_is_the_clicks_of_a_player_who_opens_zeros_first(layout):
    model, clicks = Model(layout), 0
    for cell in sorted(range(layout.size.area), key=model.number):
        if not model.mined[cell] and model.shown[cell] == "#":
            model.open([cell])
            clicks += 1
    assert layout.three_bv() == clicks

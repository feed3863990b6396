"""Each reason is followed as a reader would follow it, with none of the solver's code."""

from collections import Counter
from itertools import product
from random import Random

from tests.solver.positions import reveal, shown, view_from
from webapp.engine import Game, Layout
from webapp.solver import analyse, hint, review_loss
from webapp.solver.facts import Rule
from webapp.solver.proving import _reasons


class Reader:
    def __init__(self, view, known):
        self.view, self.known = view, dict(known)

    def clue(self, at):
        """What it still needs, and from which cells."""
        grid = self.view.size.grid
        covered = [c for c in grid.unpack(grid.around(at)) if not self.view.cells[c].isdigit()]
        need = int(self.view.cells[at]) - sum(self.known.get(cell, 0) for cell in covered)
        return need, set(covered) - self.known.keys()

    def fits(self, clues):
        clues = [self.clue(clue.at) for clue in clues]
        cells = sorted(set().union(*(own for _, own in clues)))
        tries = (dict(zip(cells, own, strict=True)) for own in product((0, 1), repeat=len(cells)))
        return [t for t in tries if all(sum(map(t.get, own)) == need for need, own in clues)]

    def rest(self, tally):
        """The mines and the cells that the tally's clues leave."""
        clues = [self.clue(clue.at) for clue in tally.clues]
        taken = [cell for _, cells in clues for cell in cells]
        assert len(taken) == len(set(taken))
        covered = {cell for cell, symbol in enumerate(self.view.cells) if not symbol.isdigit()}
        mines = self.view.size.mines - sum(self.known.values()) - sum(need for need, _ in clues)
        return mines, covered - self.known.keys() - set(taken)

    def follow(self, step):
        claims = dict.fromkeys(step.safe, 0) | dict.fromkeys(step.mines, 1)
        fresh = {cell: mine for cell, mine in claims.items() if self.known.get(cell) != mine}
        if supposed := step.supposition:
            assert claims == {supposed.cell: not supposed.is_mine}
            inner = Reader(self.view, self.known | {supposed.cell: supposed.is_mine})
            for consequence in supposed.steps:
                inner.follow(consequence)
            if supposed.miscount:
                mines, cells = inner.rest(supposed.miscount)
                is_over = supposed.miscount.held > supposed.miscount.left
                assert mines < 0 if is_over else mines > len(cells)
            else:
                assert not inner.fits(supposed.broken)
        elif step.tally:
            mines, cells = self.rest(step.tally)
            assert mines == 0 if step.safe else mines == len(cells)
            assert cells >= fresh.keys()
        else:
            assert step.sharing or step.rule in (Rule.ONE_CLUE, Rule.TWO_CLUES)
            assert all(fit.items() >= fresh.items() for fit in self.fits(step.clues))
        self.known |= claims


def kind_of(step):
    if step.supposition:
        return "nested" if any(own.supposition for own in step.supposition.steps) else "supposition"
    return "sharing" if step.sharing else "tally" if step.tally else "plain"


def test_every_proof_has_reasons_and_each_follows_from_those_before():
    rng, seen = Random(1), Counter()
    for _ in range(500):
        width, height = rng.randint(4, 6), rng.randint(3, 4)
        covered = rng.sample(range(width * height), width * height * 2 // 3)
        layout = Layout.from_cells(width, height, covered[: rng.randint(2, len(covered) * 2 // 3)])
        grid = layout.size.grid
        game = Game(layout.size, layout, opened=grid.everything ^ grid.pack(covered))
        chances = analyse(game.view()).probabilities
        advice = [review_loss(reveal(game, [c]).view()) for c in covered if chances[c] == 1][:1]
        for own in advice + ([hint(game.view())] if 0 in chances else []):
            reader = Reader(game.view(), {})
            for step in own.facts.proof:
                reader.follow(step)
                seen[step.rule, kind_of(step)] += 1
            assert own.facts.settled in reader.known
    assert {kind for rule, kind in seen if rule is Rule.GROUP} >= {"sharing", "supposition"}
    assert {kind for rule, kind in seen if rule is Rule.MINE_COUNT} == {
        "tally",
        "supposition",
        "nested",
    }


def test_a_reason_that_is_not_found_in_time_is_not_made_up(monkeypatch):
    monkeypatch.setattr(_reasons, "_WORK_STEPS", 0)
    assert shown(hint(view_from("#11# #23# ###F", 4)).facts).startswith(
        "Every way to place mines around the [1], [1], [2] and [3] agrees. So [A] is safe."
    )
    assert shown(hint(view_from("### ### ##1", 1)).facts).startswith("Every layout that fits")

"""The names that players give to clues side by side."""

from webapp.solver.counting.deductions import Prover
from webapp.solver.facts import Pattern, Step


def named(step: Step, prover: Prover, width: int) -> Step:
    """A step from two clues, with its pattern. A 1-2 grows into a longer one that it is half of."""
    heavy, light = step.clues
    (row, column), (light_row, light_column) = divmod(heavy.at, width), divmod(light.at, width)
    down, across = row - light_row, column - light_column
    if abs(down) + abs(across) != 1 or light.need != 1 or heavy.need > 2:
        return step
    if heavy.need == 1:
        return step._replace(pattern=Pattern.ONE_ONE)
    line = [light, heavy]
    for pattern in Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE:
        row, column = row + down, column + across
        clue = prover.clues.get(row * width + column) if 0 <= column < width else None
        if clue is None or clue.need not in (1, 2):
            break
        line.append(clue)
        if clue.need == 1:
            beyond = set(line[-2].cells).difference(clue.cells)
            mines = beyond.union(step.mines)
            safe = {cell for own in line for cell in own.cells} - mines
            if len(beyond) == 1 and safe:
                clues = tuple(sorted(line))
                cells = tuple(sorted(safe)), tuple(sorted(mines))
                return Step(step.rule, clues, *cells, prover.premises(clues), pattern)
            break
    return step._replace(pattern=Pattern.ONE_TWO)

"""Recognises the patterns that players know by name, such as 1-2-1."""

from webapp.solver.counting.deductions import Deducer
from webapp.solver.facts import Pattern, Step


def with_pattern(step: Step, deducer: Deducer, width: int) -> Step:
    """Add its pattern to a step from two clues. A 1-2 that is half of a longer one becomes that."""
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
        clue = deducer.clues.get(row * width + column) if 0 <= column < width else None
        if clue is None or clue.need not in (1, 2):
            break
        line.append(clue)
        if clue.need == 1:
            beyond = set(line[-2].cells).difference(clue.cells)
            mines = beyond.union(step.mines)
            safe = {cell for own in line for cell in own.cells} - mines
            if len(beyond) == 1 and safe:
                clues = tuple(sorted(line))
                step = step._replace(clues=clues, premises=deducer.premises(clues), pattern=pattern)
                return step._replace(safe=tuple(sorted(safe)), mines=tuple(sorted(mines)))
            break
    return step._replace(pattern=Pattern.ONE_TWO)

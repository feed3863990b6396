"""ms_toollib clears 1,000 no-guess Expert boards: `python -m benchmarks.independent_check`."""

from random import Random

from benchmarks.probabilities import peer_board, peer_chances
from webapp.engine import LEVELS, Action, Game, Move, Status
from webapp.solver import generate

BOARDS = 1000


def peer_clears(layout):
    """Opens only the cells to which the peer gives a chance of 0."""
    game, safe = Game.from_layout(layout), [layout.start]
    while safe:
        for cell in safe:
            game = game.play(Move(Action.REVEAL, cell))
        if game.status.is_over:
            break
        view = game.view()
        chances = peer_chances(peer_board(view), view.size.mines)
        safe = [
            cell for cell, symbol in enumerate(view.cells) if symbol == "#" and not chances[cell]
        ]
    return game.status is Status.WON


def main():
    size, rng = LEVELS["Expert"], Random(1)
    layouts = (
        generate(size, rng, start=rng.randrange(size.area), no_guess=True) for _ in range(BOARDS)
    )
    cleared = sum(map(peer_clears, layouts))
    print(f"ms_toollib cleared {cleared} of {BOARDS} boards")
    raise SystemExit(cleared != BOARDS)


if __name__ == "__main__":
    main()

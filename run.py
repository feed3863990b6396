"""With no arguments, serve the game; with arguments, act as the `minesweeper` command."""

import sys

from webapp.cli import main

if __name__ == "__main__":
    main(sys.argv[1:] or ["serve"])

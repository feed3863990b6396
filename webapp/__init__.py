"""Minesweeper. The names that programs may rely on are listed in docs/commands.md."""

__version__ = "1.2.0"

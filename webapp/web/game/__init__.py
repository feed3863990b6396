"""The game: its routes, the move request, the page's model, and answers."""

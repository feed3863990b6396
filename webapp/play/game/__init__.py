"""One game: choosing it, moving in it, help, and what follows its end."""

"""Rooms: who is in them, their rounds, and the ranks in those."""

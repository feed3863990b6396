"""Rooms: their routes, and the page's model."""

"""The chance of a mine in each covered cell, by counting the layouts that fit a view."""

"""A game in progress, as a screen sees it."""

"""Beside the boxed game: setting it up, and scoring it."""

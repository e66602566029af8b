"""Beside the boxed games: setting one up, and scoring it."""

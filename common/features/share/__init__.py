"""Passing a game on as a picture, an animation, a record or a deal code."""

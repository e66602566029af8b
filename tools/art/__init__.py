"""Draws the pictures in assets/art. Rebuild them with `python -m tools.art`."""

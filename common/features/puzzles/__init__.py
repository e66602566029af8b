"""Puzzles that fit the player, and the missed and kept positions that come back."""

"""Puzzles: endgames with one winning move, and positions that were kept from a review."""

"""Asking a game's computer player for moves, in this process or another."""

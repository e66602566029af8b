"""Backing up everything that a player has stored to one file, and restoring it."""

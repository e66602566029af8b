"""A player's page, and choosing, adding, renaming, merging and removing people."""

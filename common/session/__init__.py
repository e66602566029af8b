"""A game in progress: the one authority over it, and the session through which a screen plays it."""

"""Makes the data that the bots and the review ship with: weights, chances of winning and puzzles."""

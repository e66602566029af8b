"""What a game is, and a match of it. Standard library only."""

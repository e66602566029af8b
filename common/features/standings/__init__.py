"""Who has won most."""

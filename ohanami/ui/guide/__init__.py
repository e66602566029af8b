"""Teaching the game: its lesson and its rules pages."""

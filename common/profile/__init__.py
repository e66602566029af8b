"""The profile: one SQLite database with the people, their finished games and their progress."""

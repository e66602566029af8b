"""The study table, and the judging of moves behind it."""

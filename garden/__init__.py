"""Spring Garden (Seikatsu): tiles on a board that each player scores from their own tower."""

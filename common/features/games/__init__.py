"""The one page that lists games: unfinished, put away and past."""

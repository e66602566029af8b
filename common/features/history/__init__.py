"""Games that were played: unfinished ones, the history, replays, and sharing."""

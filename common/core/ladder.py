"""A game's bots in order of strength."""

from dataclasses import dataclass

from common.core.phrase import Phrase


@dataclass(frozen=True)
class Rung:
    level: str
    rating: int  # on the Elo scale, from two-player matches in the arena
    note: Phrase  # how it plays


Ladder = tuple[Rung, ...]  # the weakest first

# For a game whose bots have not been measured.
USUAL: Ladder = (
    Rung("easy", 800, Phrase("Makes a beginner's mistakes. Good for a first game.")),
    Rung("normal", 1000, Phrase("Counts its points, but does not look ahead.")),
    Rung("hard", 1200, Phrase("Plays from long practice, without thinking twice.")),
    Rung("master", 1400, Phrase("Searches ahead on every move. It cannot see your hand.")),
)

"""The birds of this game's ladder, as `python -m tools.benchmarks.arena ohanami --ladder` rates them."""

from common.core.ladder import Ladder, Rung
from common.core.phrase import Phrase

LADDER: Ladder = (
    Rung("wren", 450, Phrase("Overlooks many cards, and runs out of room too soon.")),
    Rung("dove", 560, Phrase("Takes big points, and now and then overlooks a card.")),
    Rung("easy", 730, Phrase("Grabs points, and skips too many numbers for them.")),
    Rung("redstart", 860, Phrase("Leaves smaller gaps, but neglects the cherry blossom.")),
    Rung("normal", 1000, Phrase("Weighs every card, but not what it passes on.")),
    Rung("jay", 1180, Phrase("Plays well, until some quick points tempt it.")),
    Rung("hard", 1330, Phrase("Plays from long practice, without thinking twice.")),
    Rung("kingfisher", 1480, Phrase("Seldom misses the best cards, but never searches ahead.")),
    Rung("owl", 1640, Phrase("Searches a little way ahead, and counts out the ending.")),
    Rung("master", 1790, Phrase("Searches ahead on every move. It cannot see your hand.")),
)

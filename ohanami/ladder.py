"""The birds of this game's ladder, as `python -m tools.arena ohanami --ladder` rates them."""

from common.core.ladder import Ladder, Rung
from common.core.phrase import Phrase

LADDER: Ladder = (
    Rung("wren", 500, Phrase("Overlooks many cards, and runs out of room too soon.")),
    Rung("dove", 610, Phrase("Takes big points, and now and then overlooks a card.")),
    Rung("easy", 770, Phrase("Grabs points, and skips too many numbers for them.")),
    Rung("redstart", 850, Phrase("Leaves smaller gaps, but neglects the cherry blossom.")),
    Rung("normal", 1000, Phrase("Weighs every card, but not what it passes on.")),
    Rung("jay", 1200, Phrase("Plays well, until some quick points tempt it.")),
    Rung("hard", 1370, Phrase("Plays from long practice, without thinking twice.")),
    Rung("kingfisher", 1540, Phrase("Seldom misses the best cards, but never searches ahead.")),
    Rung("owl", 1770, Phrase("Searches a little way ahead, and counts out the ending.")),
    Rung("master", 1910, Phrase("Searches ahead on every move. It cannot see your hand.")),
)

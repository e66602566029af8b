"""The birds of this game's ladder, as `python -m tools.benchmarks.arena garden --ladder` rates them."""

from common.core.ladder import Ladder, Rung
from common.core.phrase import Phrase

LADDER: Ladder = (
    Rung("wren", 450, Phrase("Sees only the birds, and misses many a flock.")),
    Rung("dove", 570, Phrase("Looks for flocks, and often forgets the flowers.")),
    Rung("oriole", 700, Phrase("Minds its own flowers, but overlooks good cells.")),
    Rung("easy", 800, Phrase("Chases flocks, and spends a koi at once.")),
    Rung("redstart", 880, Phrase("Counts its own lines, but hardly glances at yours.")),
    Rung("normal", 1000, Phrase("Counts every line, but does not look ahead.")),
    Rung("jay", 1070, Phrase("Plays well, until some quick points tempt it.")),
    Rung("hard", 1140, Phrase("Plays from long practice, without thinking twice.")),
    Rung("owl", 1250, Phrase("Judges every cell with care, but never searches ahead.")),
    Rung("master", 1380, Phrase("Searches ahead on every move. It cannot see your hand.")),
)

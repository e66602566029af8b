"""The birds of this game's ladder, as `python -m tools.arena garden --ladder` rates them."""

from common.core.ladder import Ladder, Rung
from common.core.phrase import Phrase

LADDER: Ladder = (
    Rung("wren", 430, Phrase("Sees only the birds, and misses many a flock.")),
    Rung("dove", 560, Phrase("Looks for flocks, and often forgets the flowers.")),
    Rung("oriole", 690, Phrase("Minds its own flowers, but overlooks good cells.")),
    Rung("easy", 800, Phrase("Chases flocks, and spends a koi at once.")),
    Rung("redstart", 890, Phrase("Counts its own lines, but hardly glances at yours.")),
    Rung("normal", 1000, Phrase("Counts every line, but does not look ahead.")),
    Rung("hard", 1150, Phrase("Plays from long practice, without thinking twice.")),
    Rung("owl", 1220, Phrase("Judges every cell with care, but never searches ahead.")),
    Rung("master", 1330, Phrase("Searches ahead on every move. It cannot see your hand.")),
)

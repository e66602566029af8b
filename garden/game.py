"""Spring Garden, as the catalog offers it."""

from common.core.game import Game, Mode
from common.core.phrase import Phrase
from garden import notation
from garden.rules import View

GAME = Game(
    id="garden",
    title=Phrase("Spring Garden"),
    blurb=Phrase("Gather birds into flocks, and line up flowers as your tower sees them."),
    modes=(
        Mode(
            "standard",
            Phrase("Standard"),
            Phrase("The usual game, and the one to start with. Four players form two teams."),
            range(2, 5),
        ),
        Mode(
            "tournament",
            Phrase("Tournament"),
            Phrase("The koi are dealt face up at the start, so luck counts for less."),
            range(2, 5),
        ),
        Mode(
            "solo-easy",
            Phrase("Solo: easy"),
            Phrase("Beat the other two towers together. Flocks score for you."),
            range(1, 2),
        ),
        Mode(
            "solo-normal",
            Phrase("Solo: normal"),
            Phrase("Beat the other two towers together. Flocks score for nobody."),
            range(1, 2),
        ),
        Mode(
            "solo-hard",
            Phrase("Solo: hard"),
            Phrase("Beat the other two towers together. Flocks score for your rival."),
            range(1, 2),
        ),
    ),
    view_type=View,
    deal=notation.deal,
    start=notation.start,
    read_move=notation.read_move,
    write_move=notation.write_move,
    describe_move=notation.describe_move,
)

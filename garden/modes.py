"""The ways to play Spring Garden."""

from common.core.game import Mode
from common.core.phrase import Phrase

MODES = (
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
)

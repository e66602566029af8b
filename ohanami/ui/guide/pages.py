"""Ohanami's rules pages."""

from common.core.phrase import Phrase
from common.plugin.guide import Guide, Page
from ohanami import wording
from ohanami.pieces import CARDS
from ohanami.rules import ROUNDS
from ohanami.scoring import colour_points
from ohanami.ui.guide import pictures

_PAGES = (
    Page(
        Phrase("The cards"),
        pictures.cards,
        (
            Phrase(
                "Two to four players each lay out gardens of their own, over three rounds and in about "
                "20 minutes. The game is a deck of cards and a score pad."
            ),
            Phrase(
                "There are {count} cards, each with a different number. The number decides where a card "
                "can go; its colour decides what it scores.",
                count=len(CARDS),
            ),
            Phrase(
                "Multiples of 7 are stones, and other multiples of 3 are plants. Of what is left, even "
                "numbers are water and odd ones cherry blossom."
            ),
        ),
    ),
    Page(
        Phrase("Picking and passing"),
        pictures.passing,
        (
            Phrase(
                "A round starts with ten cards in every hand. Everyone secretly keeps two, and passes the "
                "rest on, face down."
            ),
            Phrase(
                "In rounds 1 and 3, pass to the player on your left. In round 2, pass to the player "
                "on your right."
            ),
            Phrase(
                "Leave the hand that you are passed face down until everyone has placed. Five such turns "
                "use up the cards."
            ),
        ),
    ),
    Page(
        Phrase("Who places first"),
        pictures.placing,
        (
            Phrase(
                "There is no starting player, since all pick at once. Then all show their two cards together."
            ),
            Phrase(
                "The last player to pick is the first to place. The others follow clockwise, "
                "in round 2 as well."
            ),
            Phrase("Place your two cards in whichever order suits you, in one garden or in two."),
        ),
    ),
    Page(
        Phrase("Growing a garden"),
        pictures.garden,
        (
            Phrase(
                "A garden is a column of cards with its highest number on top. It can begin with any card, "
                "but grows only at its two ends. Overlap the cards so that every number shows."
            ),
            Phrase("You may begin three gardens and no more. They last through all three rounds."),
            Phrase("On this screen the cards between the ends turn into scenery, unless you choose Columns."),
        ),
    ),
    Page(
        Phrase("Discarding"),
        pictures.discarding,
        (
            Phrase("A card that fits none of your three gardens must be discarded."),
            wording.SKIPPING,
            Phrase("A discarded card goes face down into the box, and scores nothing."),
        ),
        (Phrase("everyone has seen a discarded card, so the move log still shows it."),),
    ),
    Page(
        Phrase("Scoring a round"),
        pictures.rounds,
        (
            Phrase("After each round, count every card in your gardens, the old with the new."),
            wording.SCORING,
            Phrase(
                "So water placed in round 1 earns {points} in all: take it early.",
                points=ROUNDS * colour_points("blue", 1),
            ),
        ),
    ),
    Page(
        Phrase("Blossom"),
        pictures.blossom,
        (
            wording.BLOSSOM,
            Phrase("Count the pink cards of all three gardens together."),
        ),
    ),
    Page(
        Phrase("Winning, and a tie"),
        pictures.tie,
        (
            Phrase("Add up the three rounds: the most points win."),
            Phrase(
                "Between equal totals, whoever has more pink cherry blossom cards in their gardens wins. "
                "Discarded cards do not count."
            ),
        ),
        (Phrase("players who are equal in both share the win."),),
    ),
)

GUIDE = Guide(
    _PAGES,
    gestures=Phrase(
        "Click two cards and confirm them. Then drag each to a garden, or click the card and then the garden."
    ),
    keys=(
        ("C", Phrase("Show the gardens as columns of cards")),
        ("N S", Phrase("Numbers still out; the score pad")),
    ),
    credit=Phrase("Ohanami is a game designed by Steffen Benndorf."),
)

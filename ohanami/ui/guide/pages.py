"""Ohanami's rules pages."""

from common.core.phrase import Phrase
from common.plugin.guide import Guide, Page
from ohanami.pieces import CARDS
from ohanami.rules import ROUNDS
from ohanami.scoring import PINK_CAP, POINTS_EACH, colour_points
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
        pictures.picking,
        (
            Phrase(
                "A round starts with ten cards in every hand. Everyone secretly keeps two, and then all "
                "show them together."
            ),
            Phrase(
                "Nobody starts, since all pick at once. The last player to choose is the first to place, "
                "and the others follow clockwise."
            ),
            Phrase(
                "Only then do you take up the hand that your neighbour passed. Hands travel left "
                "(clockwise), except in round 2, when they travel right. Five such turns use up the cards."
            ),
        ),
    ),
    Page(
        Phrase("Growing a garden"),
        pictures.garden,
        (
            Phrase(
                "A garden is a column of cards with its highest number on top. It can begin with any card, "
                "but grows only at its two ends. On the screen the cards between them become its scenery."
            ),
            Phrase("You may begin three gardens and no more. They last through all three rounds."),
            Phrase(
                "Place your two cards in whichever order suits you. You may always discard one instead, "
                "and you must if it fits nowhere."
            ),
        ),
        (Phrase("everyone has seen a discarded card, so the move log still shows it."),),
    ),
    Page(
        Phrase("Scoring a round"),
        pictures.rounds,
        (
            Phrase("After each round, count every card in your gardens, the old with the new."),
            Phrase(
                "Water scores {blue} a card every round. Plants score {green} a card from round 2. "
                "Stones, at {grey} a card, and cherry blossom wait until round 3.",
                **POINTS_EACH,
            ),
            Phrase(
                "So water placed in round 1 earns {points} in all: take it early.",
                points=ROUNDS * colour_points("blue", 1),
            ),
        ),
    ),
    Page(
        Phrase("Blossom and the win"),
        pictures.blossom,
        (
            Phrase(
                "Cherry blossom scores once, as a set. Each card adds more than the last, up to {points} "
                "points for {count} cards or more.",
                points=colour_points("pink", PINK_CAP),
                count=PINK_CAP,
            ),
            Phrase(
                "Add up the three rounds: the most points win. Between equal totals, more cherry blossom "
                "in the gardens wins."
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
        ("C", Phrase("Spread out every garden's cards")),
        ("N S", Phrase("Numbers still out; the score pad")),
    ),
    credit=Phrase("Ohanami is a game designed by Steffen Benndorf."),
)

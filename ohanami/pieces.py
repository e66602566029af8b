"""The cards: numbers from 1 to 120, each with a colour."""

from typing import Literal

from common.core.phrase import Phrase

Card = int
Colour = Literal["blue", "green", "grey", "pink"]

CARDS = range(1, 121)
COLOUR_NAMES: dict[Colour, Phrase] = {
    "blue": Phrase("water"),
    "green": Phrase("plants"),
    "grey": Phrase("stones"),
    "pink": Phrase("cherry blossom"),
}
COLOURS = tuple(COLOUR_NAMES)  # in the order they are scored


def colour_of(card: Card) -> Colour:
    if card % 7 == 0:
        return "grey"
    if card % 3 == 0:
        return "green"
    return "blue" if card % 2 == 0 else "pink"

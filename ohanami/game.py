"""Ohanami, as the catalog offers it."""

from common.core.game import Game, Mode
from common.core.phrase import Phrase
from ohanami import notation
from ohanami.rules import View

GAME = Game(
    id="ohanami",
    title=Phrase("Ohanami"),
    blurb=Phrase("Pick two cards, pass the rest, and grow three gardens in number order."),
    modes=(Mode("standard", Phrase("Standard"), Phrase("Three rounds of ten cards each."), range(2, 5)),),
    view_type=View,
    deal=notation.deal,
    start=notation.start,
    read_move=notation.read_move,
    write_move=notation.write_move,
    describe_move=notation.describe_move,
)

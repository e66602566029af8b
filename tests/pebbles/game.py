"""The manifest of Pebbles. It borrows its pictures."""

from dataclasses import asdict

from common.core.fields import required
from common.core.game import Mode
from common.core.phrase import Phrase
from common.core.shuffle import Shuffler
from common.plugin.manifest import Manifest
from tests.pebbles.rules import PEBBLES, Move, Position
from tests.pebbles.table import TableController


class Greedy:
    """Its bot and its advice."""

    def choose(self, view, level, budget, rng):
        return max(view.legal_moves(), key=self.rate(view, budget, rng).get)

    def rate(self, view, budget, rng, focus=None):
        return {move: move.pebble * move.step for move in view.legal_moves()}

    def reason(self, view, move, then=()):
        return Phrase("It scores {points}", points=move.pebble * move.step)

    def review_effort(self, view):
        return 1


GAME = Manifest(
    id="pebbles",
    title=Phrase("Pebbles"),
    blurb=Phrase("Lay your best pebbles on the highest steps."),
    modes=(Mode("standard", Phrase("Standard"), Phrase("The only way to play."), range(2, 4)),),
    victory=lambda name: Phrase("{name} wins", name=name),
    cover="ohanami/cover",
    horizon="garden/horizon",
    landmarks=("common/ornament-rocks",),
    colours=("#a83a60", "#2f5c96", "#336b41"),
    view_type=Position,
    deal=lambda mode, seats, seed: {"steps": Shuffler(seed).shuffled(range(1, seats * len(PEBBLES) + 1))},
    start=lambda mode, seats, deal: Position(seats, tuple(required(deal, "steps", list))),
    read_move=lambda data: Move(*(required(data, key, int) for key in ("seat", "pebble", "step"))),
    write_move=asdict,
    describe_move=lambda move: Phrase("{pebble} on {step}", pebble=move.pebble, step=move.step),
    reconstruct=lambda view: ({"steps": list(view.steps)}, view.moves),
    load_bot=Greedy,
    load_advice=Greedy,
    load_controller=TableController,
)

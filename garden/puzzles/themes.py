"""What sets a solution apart from the obvious move. The first theme that is true of it names the puzzle."""

from common.core.phrase import Phrase
from common.plugin.puzzles import Explanation
from garden.pieces import BIRD_NAMES, KOI, tile_name
from garden.puzzles.search import gain, lead, obvious
from garden.rules import Move, State
from garden.scoring import flockmates

THEMES = {  # of the middle games too
    "koi": Phrase("The koi"),
    "patience": Phrase("The koi can wait"),
    "block": Phrase("The block"),
    "flock": Phrase("The flock to come"),
    "other-tile": Phrase("The other tile"),
    "sacrifice": Phrase("The sacrifice"),
    "give-up-line": Phrase("The line to give up"),
    "long-line": Phrase("Flowers before flocks"),
    "take-flock": Phrase("The flock comes first"),
    "no-flock": Phrase("No flock for the rival"),
}
_NOTICEABLE = 2  # points


def explain(state: State, solution: Move) -> Explanation | None:
    position, tempting = state.position, obvious(state, solution.seat)[0]
    given_up = gain(position, tempting) - gain(position, solution)
    if solution.tile == KOI:
        words = Phrase(
            "The koi belongs here, though the obvious move would gain {points} more at once.", points=given_up
        )
        return Explanation("koi", words)
    if tempting.tile == KOI:
        words = Phrase(
            "The koi would gain {points} more at once, but this tile has to go first.", points=given_up
        )
        return Explanation("patience", words)
    tempted = state.play(tempting)
    answer = _best_reply(tempted)
    if answer.cell == solution.cell and (threat := gain(tempted.position, answer)) >= _NOTICEABLE:
        words = Phrase(
            "Left open, this place would take your rival's {tile}, and gain them {points} points.",
            tile=tile_name(answer.tile),
            points=threat,
        )
        return Explanation("block", words)
    solved = state.play(solution)
    defended = solved.play(_best_reply(solved))
    sequel = _best_reply(defended)
    if solution.cell in (mates := flockmates(defended.position.board, sequel.cell, sequel.flock_bird)):
        words = Phrase(
            "After the best defence, your next tile joins this {bird} in a flock of {count}.",
            bird=BIRD_NAMES[sequel.flock_bird],
            count=len(mates) + 1,
        )
        return Explanation("flock", words)
    if solution.cell == tempting.cell:
        words = Phrase(
            "The place is the obvious one, but the {tile} must stay in your hand for later.",
            tile=tile_name(tempting.tile),
        )
        return Explanation("other-tile", words)
    if given_up >= _NOTICEABLE:
        words = Phrase("You give up {points} points now, and get more back by the end.", points=given_up)
        return Explanation("sacrifice", words)
    return None


def _best_reply(state: State) -> Move:
    return max(state.view(state.position.turn).legal_moves(), key=lambda move: lead(state, move))

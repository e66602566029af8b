"""How a move falls short of a better one, in true figures, and the habits that those faults make."""

from collections.abc import Iterator, Sequence

from common.core.coaching import Fault, Habit, Outlook
from common.core.phrase import Phrase
from garden.advice import WORTH_BLOCKING, lines_left_open, may_grow, owner, rival_lines, tiles_to_come
from garden.board import CELLS, NEIGHBOURS, Cell
from garden.consequences import consequences as consequences
from garden.pieces import BIRD_NAMES, BIRD_OF, BIRDS, FLOWER_NAMES, KOI, Bird
from garden.preview import Preview, preview
from garden.rules import Move, View
from garden.scoring import flock_points

HABITS = {
    "missed-flock": Habit(
        Phrase("Passing up flocks"), Phrase("Try both tiles beside their own birds before you place one.")
    ),
    "rival-flock": Habit(
        Phrase("Making flocks for the rival"), Phrase("In this mode, keep each bird away from its own kind.")
    ),
    "open-flock": Habit(
        Phrase("Leaving flocks open"),
        Phrase("Look for an empty place that touches several birds of one kind, and fill it first."),
    ),
    "own-line": Habit(
        Phrase("Neglecting your own lines"),
        Phrase("Each flower in a line adds more than the one before, so grow your longest lines."),
    ),
    "fed-line": Habit(
        Phrase("Feeding a rival's line"),
        Phrase("Every tile lies in a rival's line too. Look from their tower before you place it."),
    ),
    "no-block": Habit(
        Phrase("Letting a rival's line grow"),
        Phrase("Put another flower in a rival's long line while it still has room."),
    ),
    "koi": Habit(
        Phrase("Spending a koi too soon"),
        Phrase("A koi fits anywhere: keep it for a long line or a large flock."),
    ),
    "room": Habit(
        Phrase("Running out of room"), Phrase("Your next tile must touch this one, so leave it a choice.")
    ),
}
_KOI_WEIGHT = 2
_UNSURE = 0.5  # the weight of a point that depends on who draws what


def faults(
    view: View,
    played: Move,
    better: Sequence[Move],
    then: Sequence[Move] = (),
    better_then: Sequence[Move] = (),
) -> list[Fault]:
    ours, best = preview(view.position, played), preview(view.position, better[0])
    kinds = _flocks, _own_line, _fed_lines, _unblocked_lines
    found = [fault for kind in kinds for fault in kind(view, ours, best)]
    if played.tile == KOI and best.move.tile != KOI:
        found.append(Fault("koi", _KOI_WEIGHT, Phrase("It spent a koi, which the better move keeps.")))
    left_behind = _room if view.position.solo else _open_flock
    return [*found, *left_behind(view, played, best.move)]


def turn_name(view: View) -> None:
    """A turn is one move."""


def outlook(view: View, move: Move | None = None) -> Outlook:
    """A tie goes to the later side."""
    position = view.position
    empty = 0 if move and _dead_end(view, move) else position.board.tiles.count(None) - 1
    tie = position.side_of(position.turn) / (len(position.sides) - 1) - 0.5
    return Outlook(f"{position.mode} {position.seats}", empty / len(CELLS), tie)


def _dead_end(view: View, move: Move) -> bool:
    """Whether a solo player has no move after this one, whatever they draw."""
    kept = list(view.hand)
    kept.remove(move.tile)
    drawn = view.unseen if view.bag_size and move.tile != KOI else ()
    return view.position.solo and view.position.after(move).is_over((*kept, *drawn))


def _flocks(view: View, ours: Preview, best: Preview) -> Iterator[Fault]:
    position, seat = view.position, ours.move.seat
    scorer, more = position.flock_side(seat), ours.flock - best.flock
    figures = {"played": ours.flock, "better": best.flock}
    if scorer == position.side_of(seat) and more < 0:
        words = Phrase("It scored {played} for a flock; the better move scores {better}.", **figures)
        yield Fault("missed-flock", -more, words)
    elif scorer not in (position.side_of(seat), None) and more > 0:
        words = Phrase("It gave the rival {played} for a flock; the better move gives {better}.", **figures)
        yield Fault("rival-flock", more, words)


def _own_line(view: View, ours: Preview, best: Preview) -> Iterator[Fault]:
    tower = view.position.tower_of(ours.move.seat)
    line, other = ours.lines[tower], best.lines[tower]
    if line.gain < other.gain:
        words = Phrase(
            "It added {played} to {whose} lines; the better move adds {better}.",
            whose=owner(view, tower),
            played=line.gain,
            better=other.gain,
        )
        yield Fault("own-line", other.gain - line.gain, words)
    flower, count = line.before.flower, len(line.before.counted)
    spared = other.gain or other.line != line.line
    if flower and count >= WORTH_BLOCKING and not line.gain and spared and may_grow(flower, view.unseen):
        words = Phrase(
            "It put another flower in {whose} own line of {count} {flower}s.",
            whose=owner(view, tower),
            count=count,
            flower=FLOWER_NAMES[flower],
        )
        yield Fault("own-line", _UNSURE * count, words)


def _fed_lines(view: View, ours: Preview, best: Preview) -> Iterator[Fault]:
    """The solo rival has two towers, which count together."""
    towers = rival_lines(view, ours)
    for whose in dict.fromkeys(owner(view, tower) for tower in towers):
        theirs = [tower for tower in towers if owner(view, tower) == whose]
        given, least = (sum(each.lines[tower].gain for tower in theirs) for each in (ours, best))
        if given > least:
            words = Phrase(
                "It added {played} to {whose} lines; the better move adds {better}.",
                whose=whose,
                played=given,
                better=least,
            )
            yield Fault("fed-line", given - least, words)


def _unblocked_lines(view: View, ours: Preview, best: Preview) -> Iterator[Fault]:
    for tower, line in lines_left_open(view, ours, best).items():
        flower, count = line.before.flower, len(line.before.counted)
        if flower:
            words = Phrase(
                "It left {cell} open in {whose} line of {count} {flower}s; the better move blocks it.",
                cell=best.move.cell,
                whose=owner(view, tower),
                count=count,
                flower=FLOWER_NAMES[flower],
            )
            yield Fault("no-block", _UNSURE * (count + 1), words)


def _open_flock(view: View, played: Move, best: Move) -> Iterator[Fault]:
    ours, other = (max(_flocks_open(view, move), default=None) for move in (played, best))
    least = other[0] if other else 0
    if ours and ours[0] > least:
        points, cell, bird = ours
        words = Phrase(
            "It left {cell} open for a flock of {played} {bird}s; the better move leaves {better} at most.",
            cell=cell,
            bird=BIRD_NAMES[bird],
            played=points,
            better=least,
        )
        yield Fault("open-flock", _UNSURE * (points - least), words)


def _flocks_open(view: View, move: Move) -> Iterator[tuple[int, Cell, Bird]]:
    """What could be scored next, with the tiles that the mover does not hold."""
    after, to_come = view.position.after(move), tiles_to_come(view)
    birds = BIRDS if KOI in to_come else {BIRD_OF[tile] for tile in to_come}
    for cell in after.cells_for(KOI):
        for bird in birds:
            yield flock_points(after.board, cell, bird), cell, bird


def _room(view: View, played: Move, best: Move) -> Iterator[Fault]:
    board = view.position.board
    ours, other = (sum(not board[cell] for cell in NEIGHBOURS[move.cell]) for move in (played, best))
    if ours < other:
        words = Phrase(
            "It left room to go on in {played} of the places beside it; the better move leaves {better}.",
            played=ours,
            better=other,
        )
        yield Fault("room", (other - ours) / (ours + _UNSURE), words)

"""What matters about a move, in one line of true figures, and how much of a review it deserves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from common.core.mentions import Whose, most_letters
from common.core.phrase import Phrase
from garden.board import NEIGHBOURS, Tower
from garden.pieces import BIRD_OF, FLOWER_NAMES, FLOWER_OF, KOI, Flower, Tile, tile_name
from garden.preview import LineChange, Preview, preview
from garden.rules import Move, View
from garden.scoring import flock_points

_MOST_MERITS = 3
_MOST_LETTERS = 98  # in English; the line then fits above the table in either language
WORTH_BLOCKING = 2  # flowers in a rival's line
_COSTLY_GIFT = 3  # points added to a rival's line
_DECISIVE = 99  # the weight of a remark that is never left out
_ORDINALS = {
    1: Phrase("a first"),
    2: Phrase("a second"),
    3: Phrase("a third"),
    4: Phrase("a fourth"),
    5: Phrase("a fifth"),
    6: Phrase("a sixth"),
}
TOWER_COLOURS = {"pink": Phrase("pink's"), "blue": Phrase("blue's"), "green": Phrase("green's")}


class Remark(NamedTuple):
    weight: float  # roughly the points at stake, which decide what there is room to say
    words: Phrase


def reason(view: View, move: Move, then: Sequence[Move] = ()) -> Phrase:
    """The best that can be said for any legal move, and its chief drawback if it has one."""
    effect = preview(view.position, move)
    drawback = max(_drawbacks(view, effect), key=_weight, default=None)
    merits = list(_merits(view, effect))
    whose = owner(view, view.position.tower_of(move.seat))
    while merits[1:] and (
        len(merits) > _MOST_MERITS
        or most_letters(_worded(merits, drawback, whose), move.seat) > _MOST_LETTERS
    ):
        merits.remove(min(merits, key=_weight))
    return _worded(merits, drawback, whose)


def owner(view: View, tower: Tower) -> Whose:
    """The side that scores a tower's lines."""
    sides = enumerate(view.sides)
    return Whose(next(seats for side, seats in sides if tower in view.position.towers_of(side)))


def review_effort(view: View) -> int:
    """Any move may decide a game, so all get the same. A solo effort takes twice as long, for the koi."""
    return 40 if view.position.solo else 80


def _weight(remark: Remark) -> float:
    return remark.weight


def _worded(merits: list[Remark], drawback: Remark | None, whose: Whose) -> Phrase:
    praise = _listed([merit.words for merit in merits])
    if drawback:
        praise = praise or Phrase("nothing for {whose} score", whose=whose)
        return Phrase("{merits}, but {drawback}", merits=praise, drawback=drawback.words)
    return praise or Phrase("a quiet move that adds nothing to {whose} score", whose=whose)


def _listed(remarks: list[Phrase]) -> Phrase | None:
    match remarks:
        case [first, second]:
            return Phrase("{first}, and {last}", first=first, last=second)
        case [first, second, third]:
            return Phrase("{first}, {second}, and {last}", first=first, second=second, last=third)
    return remarks[0] if remarks else None


def _merits(view: View, effect: Preview) -> Iterator[Remark]:
    position, move = view.position, effect.move
    flock_side = position.flock_side(move.seat)
    flocks_are_own = flock_side == position.side_of(move.seat)
    if flocks_are_own and effect.flock:
        yield Remark(effect.flock, Phrase("flock of {count}", count=effect.flock))
    tower = position.tower_of(move.seat)
    if effect.lines[tower].gain:
        yield _growth(view, tower, effect.lines[tower])
    rivals = rival_lines(view, effect)
    if block := max(_blocks(view, rivals), key=_weight, default=None):
        yield block
    elif not any(change.gain for change in rivals.values()):
        yield Remark(0.9, _nothing_for([owner(view, tower) for tower in rivals]))
    if flock_side is not None and not flocks_are_own and not effect.flock:
        yield Remark(0.8, Phrase("no flock for the rival"))

    kept = list(view.hand)
    kept.remove(move.tile)
    if position.solo:
        yield from _room_to_go_on(view, move, kept)
    elif kept == [KOI] and move.tile != KOI:
        yield Remark(1.6, Phrase("keeps the koi"))
    elif kept and kept != [KOI] and (flock := _flock_set_up(view, move, kept[0])):
        yield Remark(flock / 4, Phrase("sets up a flock of {count}", count=flock))


def _drawbacks(view: View, effect: Preview) -> Iterator[Remark]:
    position, move = view.position, effect.move
    if effect.flock and position.flock_side(move.seat) not in (position.side_of(move.seat), None):
        yield Remark(effect.flock, Phrase("a flock of {count} for the rival", count=effect.flock))
    for tower, change in rival_lines(view, effect).items():
        if change.gain >= _COSTLY_GIFT:
            yield _growth(view, tower, change)


def _growth(view: View, tower: Tower, change: LineChange) -> Remark:
    flower, whose, points = _added(change), owner(view, tower), change.gain
    return Remark(
        points, Phrase("{flower} in {whose} line (+{points})", flower=flower, whose=whose, points=points)
    )


def _nothing_for(rivals: list[Whose]) -> Phrase:
    first, last = rivals[0], rivals[-1]
    if first == last:
        return Phrase("nothing for {whose} lines", whose=first)
    return Phrase("nothing for {first} or {last} lines", first=first, last=last)


def rival_lines(view: View, effect: Preview) -> dict[Tower, LineChange]:
    """The lines through the cell that another side scores. With two sides, nobody scores green's."""
    position = view.position
    rivals = [side for side in range(len(position.sides)) if side != position.side_of(effect.move.seat)]
    return {tower: effect.lines[tower] for side in rivals for tower in position.towers_of(side)}


def _added(change: LineChange) -> Phrase:
    """Such as "a fourth tulip". A koi counts as the line's flower."""
    flower = change.after.flower
    return Phrase(
        "{nth} {flower}",
        nth=_ORDINALS[len(change.after.counted)],
        flower=FLOWER_NAMES[flower] if flower else tile_name(KOI),
    )


def tiles_to_come(view: View) -> set[Tile]:
    """Those in the bag and in the others' hands."""
    others = (tile for seat, hand in enumerate(view.hands) if seat != view.seat for tile in hand if tile)
    return {*view.unseen, *others}


def may_grow(flower: Flower, tiles: Iterable[Tile]) -> bool:
    return any(tile == KOI or FLOWER_OF[tile] == flower for tile in tiles)


def lines_left_open(view: View, played: Preview, better: Preview) -> dict[Tower, LineChange]:
    """The rivals' lines that only the better move blocks. Of the solo rival's two, it is the longer."""
    longest: dict[Whose, tuple[Tower, LineChange]] = {}
    for tower, change in sorted(
        rival_lines(view, better).items(), key=lambda each: len(each[1].before.counted)
    ):
        if _is_block(view, change) and change.line != played.lines[tower].line:
            longest[owner(view, tower)] = tower, change
    return dict(longest.values())


def _is_block(view: View, change: LineChange) -> bool:
    """Filling a place in a rival's line is a block only while a tile that would add to it may yet come."""
    flower, count = change.before.flower, len(change.before.counted)
    return bool(
        flower and count >= WORTH_BLOCKING and not change.gain and may_grow(flower, tiles_to_come(view))
    )


def _blocks(view: View, rivals: dict[Tower, LineChange]) -> Iterator[Remark]:
    for tower, change in rivals.items():
        flower, count = change.before.flower, len(change.before.counted)
        if flower and _is_block(view, change):
            words = Phrase(
                "blocks {whose} line of {count} {flower}s",
                whose=owner(view, tower),
                flower=FLOWER_NAMES[flower],
                count=count,
            )
            yield Remark((count + 1) / 2, words)


def _flock_set_up(view: View, move: Move, kept: Tile) -> int:
    """The largest flock beside this move for the tile that stays in hand, if the move makes it possible."""
    before, after = view.position, view.position.after(move)
    bird = BIRD_OF[kept]
    now = max(flock_points(before.board, cell, bird) for cell in before.cells_for(kept))
    beside = (cell for cell in NEIGHBOURS[move.cell] if not after.board[cell])
    then = max((flock_points(after.board, cell, bird) for cell in beside), default=0)
    return then if then > now else 0


def _room_to_go_on(view: View, move: Move, kept: list[Tile]) -> Iterator[Remark]:
    """Alone, the next garden tile must touch this one, so the room beside it decides how long play lasts."""
    board = view.position.board
    places = sum(not board[cell] for cell in NEIGHBOURS[move.cell])
    if not places and KOI not in kept:
        yield Remark(_DECISIVE, Phrase("ends the game"))
    elif places > 1 and view.bag_size:
        yield Remark(0.7, Phrase("leaves {count} places to go on", count=places))

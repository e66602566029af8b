"""Spring Garden before the ending, from one seat's view. The first theme that is true names a puzzle."""

from collections.abc import Iterator

from common.core.phrase import Phrase
from common.plugin.puzzles import Explanation
from garden.advice import TOWER_COLOURS, WORTH_BLOCKING, may_grow, rival_lines, tiles_to_come
from garden.board import Tower
from garden.pieces import BIRD_NAMES, BIRD_OF, BIRDS, FLOWER_NAMES, KOI, Bird, tile_name
from garden.preview import LineChange, Preview, preview
from garden.rules import Move, View
from garden.scoring import flock_points

_LARGE = 3  # birds in a flock, or flowers in a line


def obvious(view: View) -> list[Move]:
    """Every move that would leave the largest lead over the average rival, if the game ended with it."""
    gains = {move: _gain(view, preview(view.position, move)) for move in view.legal_moves()}
    most = max(gains.values())
    return [move for move in gains if gains[move] == most]


def equivalents(view: View, move: Move) -> list[Move]:
    """A koi's bird matters only to its own flock, so birds with equal flocks are one decision."""
    if move.tile != KOI:
        return [move]
    flocks = {bird: flock_points(view.position.board, move.cell, bird) for bird in BIRDS}
    return [
        Move(move.seat, KOI, move.cell, bird) for bird in BIRDS if flocks[bird] == flocks[move.flock_bird]
    ]


def explain(view: View, solution: Move) -> Explanation | None:
    best, tempting = (preview(view.position, move) for move in (solution, obvious(view)[0]))
    themes = (_koi, _flock, _give_up_line, _patience, _long_line, _no_flock, _take_flock, _block, _other_tile)
    return next((found for theme in themes for found in theme(view, best, tempting)), None)


def _koi(view: View, best: Preview, tempting: Preview) -> Iterator[Explanation]:
    if best.move.tile == KOI:
        words = Phrase(
            "Spend the koi now, and here: it scores {flock} for the flock and adds {points} to your line.",
            flock=best.flock,
            points=_own(view, best).gain,
        )
        if not best.flock:
            words = Phrase(
                "Spend the koi now, and here: it makes no flock, but adds {points} to your line.",
                points=_own(view, best).gain,
            )
        yield Explanation("koi", words)


def _flock(view: View, best: Preview, tempting: Preview) -> Iterator[Explanation]:
    kept = list(view.hand)
    kept.remove(best.move.tile)
    bird = best.move.flock_bird
    if BIRD_OF.get(kept[0]) == bird:
        count = _largest_flock(view, best.move, bird)
        if count >= _LARGE and count > _largest_flock(view, tempting.move, bird):
            words = Phrase(
                "This prepares a flock of {count} for the {bird} that stays in your hand.",
                count=count,
                bird=BIRD_NAMES[bird],
            )
            yield Explanation("flock", words)


def _give_up_line(view: View, best: Preview, tempting: Preview) -> Iterator[Explanation]:
    own = _own(view, best)
    if _is_cut_short(view, own) and not _is_cut_short(view, _own(view, tempting)):
        assert own.before.flower
        words = Phrase(
            "This uses up a place in your own line of {count} {flower}s. "
            "Saving that place would cost more than it is likely to bring.",
            count=len(own.before.counted),
            flower=FLOWER_NAMES[own.before.flower],
        )
        yield Explanation("give-up-line", words)


def _patience(view: View, best: Preview, tempting: Preview) -> Iterator[Explanation]:
    if tempting.move.tile == KOI:
        words = Phrase(
            "The koi would gain more at once, but it suits any line and any flock later. "
            "The {tile} has its place now.",
            tile=tile_name(best.move.tile),
        )
        yield Explanation("patience", words)


def _long_line(view: View, best: Preview, tempting: Preview) -> Iterator[Explanation]:
    own = _own(view, best)
    if tempting.flock > best.flock and own.gain > _own(view, tempting).gain and own.gain >= _LARGE:
        assert own.after.flower
        words = Phrase(
            "A flock of {flock} is on offer, but this makes a line of {count} {flower}s, "
            "and each flower in a line scores more than the last.",
            flock=tempting.flock,
            count=len(own.after.counted),
            flower=FLOWER_NAMES[own.after.flower],
        )
        yield Explanation("long-line", words)


def _no_flock(view: View, best: Preview, tempting: Preview) -> Iterator[Explanation]:
    birds = [bird for bird in BIRDS if bird in map(BIRD_OF.get, view.unseen)]
    if not birds:
        return
    count, bird = max((_largest_flock(view, tempting.move, bird), bird) for bird in birds)
    if count >= _LARGE and all(_largest_flock(view, best.move, other) < count for other in birds):
        words = Phrase(
            "The obvious move leaves a flock of {count} to a rival's {bird}. This leaves none as large.",
            count=count,
            bird=BIRD_NAMES[bird],
        )
        yield Explanation("no-flock", words)


def _take_flock(view: View, best: Preview, tempting: Preview) -> Iterator[Explanation]:
    if best.flock > tempting.flock and best.flock >= _LARGE:
        words = Phrase(
            "Another move gains more at once in the lines, but this flock of {count} may not wait for you.",
            count=best.flock,
        )
        yield Explanation("take-flock", words)


def _block(view: View, best: Preview, tempting: Preview) -> Iterator[Explanation]:
    count, tower = max(_blocks(view, best), default=(0, None))
    if tower and all(count > other for other, _ in _blocks(view, tempting)):
        flower = best.lines[tower].before.flower
        assert flower
        words = Phrase(
            "This takes a place in {tower} line of {count} {flower}s, where one more would score {points}.",
            tower=TOWER_COLOURS[tower],
            count=count,
            flower=FLOWER_NAMES[flower],
            points=count + 1,
        )
        yield Explanation("block", words)


def _other_tile(view: View, best: Preview, tempting: Preview) -> Iterator[Explanation]:
    if best.move.tile != tempting.move.tile:
        words = Phrase(
            "The {tile} would gain more at once, but it can wait in your hand. The other tile goes first.",
            tile=tile_name(tempting.move.tile),
        )
        yield Explanation("other-tile", words)


def _gain(view: View, effect: Preview) -> float:
    rivals = [change.gain for change in rival_lines(view, effect).values()]
    return effect.flock + _own(view, effect).gain - sum(rivals) / len(rivals)


def _own(view: View, effect: Preview) -> LineChange:
    return effect.lines[view.position.tower_of(effect.move.seat)]


def _is_cut_short(view: View, change: LineChange) -> bool:
    """Whether a line that could have grown gets a tile that adds nothing to it."""
    flower, count = change.before.flower, len(change.before.counted)
    return bool(
        flower and count >= WORTH_BLOCKING and not change.gain and may_grow(flower, tiles_to_come(view))
    )


def _blocks(view: View, effect: Preview) -> list[tuple[int, Tower]]:
    """The rivals' lines that a move cuts short: how many flowers count in each, and its tower."""
    lines = rival_lines(view, effect).items()
    return [(len(change.before.counted), tower) for tower, change in lines if _is_cut_short(view, change)]


def _largest_flock(view: View, move: Move, bird: Bird) -> int:
    """The largest that a bird could make after a move."""
    after = view.position.after(move)
    return max(flock_points(after.board, cell, bird) for cell in after.cells_for(KOI))

"""What Spring Garden's table says to a screen reader."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from common.i18n import _, ngettext, say, sentence
from common.session.names import side_names
from common.table import projection, shading
from common.table.narrator import Narrator, last_moves
from common.table.situation import TableContext
from common.ui.controls import Key
from garden import wording
from garden.board import (
    BESIDE_THE_POND,
    LINE_OF,
    LINES_WITH_POND,
    NEIGHBOURS,
    POND,
    TOWER_NAMES,
    TOWERS,
    Cell,
    Tower,
)
from garden.notation import describe_move
from garden.pieces import BIRD_NAMES, FLOWER_NAMES, FLOWER_OF, KOI, Bird, Tile, tile_name
from garden.preview import preview
from garden.rules import Move, Placement, State, View
from garden.scoring import LINE_POINTS, LineScore, score_lines, tower_points
from garden.ui.table import cues, guidance
from garden.ui.table.hand import Hand, Now, slots
from garden.ui.table.targets import CellKey, HandKey, PlayerKey, Preference

_LINE_KEYS = dict(zip("qwe", TOWERS, strict=True))  # under the digits that turn to those towers


class TableNarrator(Narrator[View, Move, int, Cell, Bird | None]):
    def __init__(self, *, birds: bool) -> None:
        """A board that was copied from a real one has flowers, but no `birds`."""
        self._birds = birds

    def describe(self, now: Now, key: Key) -> str:
        match key:
            case CellKey(cell):
                return ", ".join(self._place(Hand(now), cell))
            case HandKey(slot) if tile := slots(now.view)[slot]:
                suggested = now.context.suggestion and now.context.suggestion.tile == tile
                return ", ".join([sentence(tile_name(tile)), *[_("suggested")] * bool(suggested)])
            case PlayerKey(side):
                return _score(now, side)
        return ""

    def point_out(self, now: Now, keys: Sequence[Key]) -> str:
        cells = [key.cell for key in keys if isinstance(key, CellKey)]
        if len(cells) > 1:
            return _("{first} to {last}", first=cells[0], last=cells[-1])
        return cells[0] if cells else ""

    def moves(self, before: View, now: Now) -> Iterator[str]:
        for placed in now.view.position.log[len(before.position.log) :]:
            yield _move(now, placed)

    def plans(self, before: Now, now: Now) -> Iterator[str]:
        if before.selection.held is not None and now.selection.held is None:
            yield _("Put back")
        elif before.selection.plan != (bird := now.selection.plan) and now.selection.held is not None:
            yield sentence(BIRD_NAMES[bird]) if bird else _("The best bird")
            if isinstance(focus := now.pointing.focus, CellKey):
                yield self.describe(now, focus)

    def cue(self, view: View, context: TableContext[Move], subject: object) -> Iterator[str]:
        if not isinstance(subject, cues.Counting) or subject.won or subject.line is not None:
            return
        if subject.side is None or subject.tower is None:
            yield wording.ending(view.position)
        elif subject.lines:
            total, flocks = subject.scores[subject.side], view.position.flocks[subject.side]
            yield (
                _(
                    "{name}, {tower}: {points}. Total {total}",
                    name=side_names(view, context.players)[subject.side],
                    tower=TOWER_NAMES[subject.tower],
                    points=_points(subject.lines),
                    total=total,
                )
                + ": "
                + _("flocks {flocks} + lines {lines}", flocks=flocks, lines=total - flocks)
            )

    def viewpoint(self, name: str) -> str:
        return next(sentence(words) for tower, words in TOWER_NAMES.items() if tower == name)

    def panel(self, now: Now, switch: str) -> Iterator[str]:
        if switch == Preference.REFERENCE:
            yield say(wording.flock_rule(now.view.position))
            yield _("At the end: the commonest flower in each of your lines.")
            yield "; ".join(f"{count}: +{points}" for count, points in enumerate(LINE_POINTS) if count)
        elif switch == Preference.TRACKER:
            unseen = sorted(Counter(now.view.unseen).items())
            yield ", ".join(f"{say(tile_name(tile))} {count}" for tile, count in unseen)

    def read(self, now: Now, key: str) -> Iterable[str] | None:
        focus = now.pointing.focus
        cell = focus.cell if isinstance(focus, CellKey) else None
        if key in _LINE_KEYS:
            return self._line(now, _LINE_KEYS[key], None if cell == POND else cell)
        readings = {
            "i": _hand(now),
            "n": self._neighbours(now, cell),
            "o": _others(now),
            "t": _scores(now),
            "m": self._last_moves(now),
            "k": _keys(),
        }
        return readings.get(key)

    def _last_moves(self, now: Now) -> Iterator[str]:
        """Before the first move, the tiles that the game starts with."""
        position = now.view.position
        yield from last_moves(_move(now, placed) for placed in position.last_moves)
        if not position.last_moves:
            yield from self._tiles_beside(now, POND)

    def _tiles_beside(self, now: Now, cell: Cell) -> list[str]:
        touching = sorted(
            other for other in NEIGHBOURS.get(cell, BESIDE_THE_POND) if now.view.position.board[other]
        )
        return [f"{other}, {self._contents(now, other)}" for other in touching]

    def _contents(self, now: Now, cell: Cell, *, birds: bool = True) -> str:
        if cell == POND:
            return _("the pond")
        tile: Tile | None = now.view.position.board[cell]
        if not tile:
            return _("empty")
        return say(
            tile_name(tile) if (birds and self._birds) or tile == KOI else FLOWER_NAMES[FLOWER_OF[tile]]
        )

    def _place(self, hand: Hand, cell: Cell) -> Iterator[str]:
        context = hand.now.context
        yield cell
        if cell == POND:
            yield _("The pond: nothing goes here")
            return
        yield from _gains(hand, cell) if cell in hand.open_cells else [self._contents(hand.now, cell)]
        if (move := context.suggestion) and move.cell == cell and hand.tile in (None, move.tile):
            yield _("suggested") if context.advised else _("played")
        if (loss := guidance.place_losses(hand).get(cell)) is not None:
            yield shading.spoken(loss)

    def _neighbours(self, now: Now, cell: Cell | None) -> Iterator[str]:
        if cell is None:
            yield _("G goes to the board. Then choose a place with the arrows.")
            return
        yield from self._tiles_beside(now, cell) or [_("No tile beside it")]

    def _line(self, now: Now, tower: Tower, cell: Cell | None) -> Iterator[str]:
        """The line through a place, from its near end. Away from the board, all seven of the tower's."""
        scores = score_lines(now.view.position.board, tower)
        valued = (now.context.scoring_help or not now.view.to_move) and not now.awaits(cues.Counting)
        yield sentence(TOWER_NAMES[tower])
        for number in range(len(scores)) if cell is None else [LINE_OF[tower][cell]]:
            line = LINES_WITH_POND[tower][number]
            yield _("{first} to {last}", first=line[0], last=line[-1]) + ":"
            if cell or not valued:
                yield ", ".join(self._contents(now, each, birds=False) for each in line)
            if valued:
                yield wording.line_words(scores[number])


def _gains(hand: Hand, cell: Cell) -> Iterator[str]:
    """What the labels round an aimed tile show."""
    now, position = hand.now, hand.now.view.position
    aim = preview(position, hand.move_to(cell))
    if aim.move.bird and (aim.flock or now.selection.plan):
        yield _("as {bird}", bird=BIRD_NAMES[aim.move.bird])
    names = side_names(now.view, now.context.players)
    yield wording.gains(position, aim, names) if now.context.scoring_help else _("open")


def _move(now: Now, placed: Placement) -> str:
    return wording.log_line(now.context.name(placed.move.seat), placed, describe_move).replace(" · ", ", ")


def _points(lines: Sequence[LineScore]) -> str:
    return ", ".join(str(line.points) for line in lines)


def _tiles(tiles: Iterable[Tile | None]) -> str:
    return ", ".join(say(tile_name(tile)) for tile in tiles if tile)


def _hand(now: Now) -> Iterator[str]:
    yield _tiles(now.view.hand) or _("No hand is showing")


def _others(now: Now) -> Iterator[str]:
    """The others' tiles that lie face up, and what is left in the bag."""
    state = now.context.open_state if isinstance(now.context.open_state, State) else None
    for seat, tiles in enumerate(state.hands if state else now.view.hands):
        if seat != now.view.seat and any(tiles):
            yield f"{now.context.name(seat)}: {_tiles(tiles)}"
    yield ngettext("{count} tile in the bag", "{count} tiles in the bag", now.view.bag_size)
    if state and state.bag:
        yield f"{_('Still to draw')}: {_tiles(state.bag)}"


def _scores(now: Now) -> Iterator[str]:
    yield from (_score(now, side) for side in range(len(now.view.sides)))


def _score(now: Now, side: int) -> str:
    view, context, position = now.view, now.context, now.view.position
    score = round(cues.scores(now)[side]) if now.awaits(cues.Counting) else view.sheet().scores[side]
    parts = [f"{side_names(view, context.players)[side]}: {score}"]
    if view.to_move and context.scoring_help:
        lines = sum(tower_points(position.board, tower) for tower in position.towers_of(side))
        parts.append(projection.words(score + lines))
    return ", ".join([*parts, *(say(TOWER_NAMES[tower]) for tower in position.towers_of(side))])


def _keys() -> Iterator[str]:
    yield _(
        "Enter takes a tile, and puts it down. G goes to the board and back, arrows walk it, and Tab finds "
        "the open places. B chooses a koi's bird. N reads a place's neighbours. Q, W and E read its line "
        "from the pink, blue and green tower. I reads your hand, T the scores, M the last moves, O the bag, "
        "and F3 what to do."
    )

"""What came of a move: the flock that a rival then took, and what the lines that it touched came to."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from common.core.coaching import Consequence
from common.core.mentions import Who
from common.core.phrase import Phrase
from garden.advice import WORTH_BLOCKING, lines_left_open, owner, rival_lines
from garden.board import LINE_OF, LINES, Board, Cell, Tower
from garden.pieces import FLOWER_NAMES, KOI, Tile, tile_name
from garden.preview import preview
from garden.rules import Move, View
from garden.scoring import LineScore, flock_points, flockmates, score_line

Told = Consequence[View, Move]


def consequences(
    course: Sequence[View], played: Sequence[Move], better: Sequence[Move], habits: Sequence[str]
) -> list[Told]:
    """One for each fault, and then whatever else turned out to be costly."""
    sequel, found = _Sequel(course, played[0], better[0]), list[Told]()
    kinds = {
        "open-flock": [sequel.open_flock],
        "no-block": [sequel.unblocked_line],
        "fed-line": [sequel.fed_line],
        "own-line": [sequel.spoilt_line, sequel.own_line],
    }
    others = [sequel.taken_flock] if habits else [sequel.taken_flock, sequel.kept_tile]
    for kind in (*(kind for habit in habits for kind in kinds.get(habit, [])), *others):
        if (told := kind()) and told not in found:
            found.append(told)
    return found


class _Sequel:
    def __init__(self, course: Sequence[View], played: Move, best: Move) -> None:
        self._course, self._played, self._best = course, played, best
        self._start, self._end = course[0], course[-1]
        self._ours, self._other = (preview(course[0].position, move) for move in (played, best))
        self._board = course[-1].position.board

    def open_flock(self) -> Told | None:
        if taken := self.taken_flock():
            return taken
        for view in self._answers()[:1]:
            move, flock = view.position.log[-1].move, view.position.log[-1].flock
            line = Phrase(
                "{name} played next, on {cell}, and scored {points} for a flock.",
                name=Who((move.seat,)),
                cell=move.cell,
                points=flock,
            )
            same = Phrase("The better move would not have made that less.")
            if not flock:
                line = Phrase(
                    "{name} played next, on {cell}, for no flock.",
                    name=Who((move.seat,)),
                    cell=move.cell,
                )
            lines = (line, same) if flock else (line,)
            return Told(Phrase("The flock left open"), lines, view, (move,), costly=False)
        return None

    def taken_flock(self) -> Told | None:
        """A rival's flock, before the mover's next turn, that the better move would have made smaller."""
        found = []
        for view in self._answers():
            position = view.position
            move, flock = position.log[-1].move, position.log[-1].flock
            instead = self._with_better_move(position.board)
            less = 0 if move.cell == self._best.cell else flock_points(instead, move.cell, move.flock_bird)
            if less < flock and position.side_of(move.seat) != position.side_of(self._played.seat):
                found.append((flock - less, flock, less, move, view))
        if not found:
            return None
        _more, flock, less, move, view = max(found, key=lambda each: each[0])
        name, board = Who((move.seat,)), view.position.board
        taken = Phrase(
            "{name} then scored {points} for a flock on {cell}.", name=name, points=flock, cell=move.cell
        )
        spoilt = (
            Phrase("The better move fills that place first.")
            if move.cell == self._best.cell
            else Phrase("After the better move, that tile would have scored {points} there.", points=less)
        )
        ringed = (move, *self._tiles_on(flockmates(board, move.cell, move.flock_bird)))
        return Told(Phrase("{name} took the flock", name=name), (taken, spoilt), view, ringed, costly=True)

    def unblocked_line(self) -> Told | None:
        cell, instead = self._best.cell, self._with_better_move(self._board)
        blocked = lines_left_open(self._start, self._ours, self._other)
        tower = max(blocked, key=lambda each: _points(self._board, each, cell) - _points(instead, each, cell))
        points = _points(instead, tower, cell)
        block = Phrase(
            "With the better move's tile on {cell}, it would have scored {points}.", cell=cell, points=points
        )
        costly = points < _points(self._board, tower, cell)
        return self._line(Phrase("The line left open"), tower, cell, (block,), costly=costly)

    def fed_line(self) -> Told | None:
        cell = self._played.cell
        fed = [
            tower
            for tower, change in rival_lines(self._start, self._ours).items()
            if change.gain > self._other.lines[tower].gain
        ]
        tower = max(fed, key=self._added)
        added = Phrase(
            "The tile on {cell} made {points} of those points.", points=self._added(tower), cell=cell
        )
        heading = Phrase("A tile for {whose} line", whose=owner(self._start, tower))
        return self._line(heading, tower, cell, (added,), costly=self._added(tower) > 0)

    def spoilt_line(self) -> Told | None:
        """The mover's long line that got another flower, and whether they later had a tile for that place."""
        tower, cell = self._start.position.tower_of(self._played.seat), self._played.cell
        line, other = self._ours.lines[tower], self._other.lines[tower]
        spared = other.gain or other.line != line.line
        if len(line.before.counted) < WORTH_BLOCKING or line.gain or not spared or self._best.cell == cell:
            return None
        heading, ended = Phrase("The line that was spoilt"), _points(self._board, tower, cell)
        for _before, move in self._later_moves():
            points = _points(_changed(self._board, {move.cell: None, cell: move.tile}), tower, cell)
            if points > ended:
                words = Phrase(
                    "{name} later played a {tile}, which on {cell} would have raised it to {points}.",
                    name=Who((move.seat,)),
                    tile=tile_name(move.tile),
                    cell=cell,
                    points=points,
                )
                return self._line(heading, tower, cell, (words,), costly=True)
        words = Phrase(
            "None of {whose} later tiles would have added to it there.", whose=owner(self._start, tower)
        )
        return self._line(heading, tower, cell, (words,), costly=False)

    def kept_tile(self) -> Told | None:
        """The better move's tile stayed in the hand. It is told if the other would have done better."""
        tile = self._best.tile
        own = (
            each for each in self._later_moves() if (each[1].seat, each[1].tile) == (self._played.seat, tile)
        )
        if tile == self._played.tile or not (found := next(own, None)):
            return None
        before, move = found
        effect = preview(before.position, move)
        other = preview(before.position, Move(move.seat, self._played.tile, move.cell, self._played.bird))
        harm = {
            tower: line.gain - other.lines[tower].gain for tower, line in rival_lines(before, effect).items()
        }
        mine = before.position.tower_of(move.seat)
        harm[mine] = other.lines[mine].gain - effect.lines[mine].gain
        tower = max(harm, key=harm.__getitem__)
        line = effect.lines[tower]
        if harm[tower] <= 0:
            return None
        words = Phrase(
            "The {tile} stayed in the hand. It later went on {cell}, and added {points} to {whose} line.",
            tile=tile_name(tile),
            cell=move.cell,
            points=line.gain,
            whose=owner(before, tower),
        )
        instead = Phrase(
            "The better move keeps the {tile}, which would have added {points} there.",
            tile=tile_name(self._played.tile),
            points=other.lines[tower].gain,
        )
        after = self._course[self._course.index(before) + 1]
        ringed = self._tiles_on(
            list(dict.fromkeys([move.cell, *line.after.counted, *other.lines[tower].after.counted]))
        )
        return Told(Phrase("The tile left in the hand"), (words, instead), after, ringed, costly=True)

    def _later_moves(self) -> list[tuple[View, Move]]:
        """Those of the mover's side, each with the view before it."""
        side_of = self._start.position.side_of
        made = ((before, after.position.log[-1].move) for before, after in pairwise(self._course[1:]))
        return [(before, move) for before, move in made if side_of(move.seat) == side_of(self._played.seat)]

    def own_line(self) -> Told | None:
        """The line that the better move grows."""
        tower, cell = self._start.position.tower_of(self._played.seat), self._best.cell
        if self._other.lines[tower].gain <= self._ours.lines[tower].gain:
            return None
        points = _points(self._with_better_move(self._board), tower, cell)
        lines = [
            Phrase(
                "With the better move's tile on {cell}, it would have scored {points}.",
                cell=cell,
                points=points,
            )
        ]
        more = points - _points(self._board, tower, cell)
        if more > 0 and self._other.lines[tower].line != self._ours.lines[tower].line:
            more -= self._added(tower)
            lines.append(
                Phrase(
                    "The tile that was played on {cell} was worth {points} to {whose} lines.",
                    cell=self._played.cell,
                    points=self._added(tower),
                    whose=owner(self._start, tower),
                )
            )
        return self._line(Phrase("The line passed over"), tower, cell, lines, costly=more > 0)

    def _line(
        self, heading: Phrase, tower: Tower, cell: Cell, lines: Sequence[Phrase], *, costly: bool
    ) -> Told:
        """The line through a cell as the game ended, with the cell and the tiles that count ringed."""
        score, whose = _score(self._board, tower, cell), owner(self._start, tower)
        figures = {"whose": whose, "cell": cell, "points": score.points}
        ended = Phrase("In the end, {whose} line through {cell} scored {points}.", **figures)
        if score.flower and len(score.counted) > 1:
            count, flower = len(score.counted), FLOWER_NAMES[score.flower]
            flowers = Phrase("{count} {flower}s", count=count, flower=flower)
            if any(self._board[each] == KOI for each in score.counted):
                flowers = Phrase("{count} {flower}s, koi included,", count=count, flower=flower)
            ended = Phrase(
                "In the end, {whose} line through {cell} had {flowers} and scored {points}.",
                flowers=flowers,
                **figures,
            )
        ringed = self._tiles_on(list(dict.fromkeys([cell, *score.counted])))
        return Told(heading, (ended, *lines), self._end, ringed, costly)

    def _answers(self) -> list[View]:
        """The table after each move that came before the mover's next."""
        return list(
            takewhile(lambda view: view.position.log[-1].move.seat != self._played.seat, self._course[2:])
        )

    def _added(self, tower: Tower) -> int:
        """What the played tile was worth to a tower's line in the end."""
        cell = self._played.cell
        return _points(self._board, tower, cell) - _points(_changed(self._board, {cell: None}), tower, cell)

    def _with_better_move(self, board: Board) -> Board:
        return _changed(board, {self._played.cell: None, self._best.cell: self._best.tile})

    def _tiles_on(self, cells: Sequence[Cell]) -> tuple[Move, ...]:
        """A solo game may end with the better move's cell still empty."""
        return tuple(Move(self._played.seat, self._board[cell] or self._best.tile, cell) for cell in cells)


def _changed(board: Board, tiles: dict[Cell, Tile | None]) -> Board:
    changed = Board()
    for cell, tile in {**dict(board.items()), **tiles}.items():
        changed = changed.with_tile(cell, tile) if tile else changed
    return changed


def _score(board: Board, tower: Tower, cell: Cell) -> LineScore:
    return score_line(board, LINES[tower][LINE_OF[tower][cell]])


def _points(board: Board, tower: Tower, cell: Cell) -> int:
    return _score(board, tower, cell).points

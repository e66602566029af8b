"""Where a puzzle is chosen: a game's levels, what is solved, and the kept positions."""

import math
from functools import partial

from pygame import FRect

from common.core.game import AnyGame
from common.core.match import Match
from common.features.puzzles import model
from common.features.puzzles.card import position_card
from common.features.puzzles.collection import Collection
from common.features.puzzles.kept_list import KeptList
from common.features.puzzles.model import Progress
from common.features.puzzles.puzzle_file import Puzzle
from common.features.puzzles.solving import PuzzleTable
from common.i18n import _
from common.screens.people.chip import chip
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import (
    CAPTION,
    SUBHEADING,
    Button,
    Clickable,
    Column,
    Painted,
    Panel,
    Part,
    Row,
    Text,
    draw_page,
)
from common.ui.layout import GAP, TIGHT
from common.ui.portraits import emblem_art, face_art, portrait
from common.ui.scene import Scene

_FACE, _BAR, _GUTTER = 52, 8, 12  # a level's picture, the thickness of its bar, and between the panels


class PuzzlesPage(Scene):
    """It opens at the level of this game's puzzle that was solved last."""

    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._game = game
        self._person_id: str | None = None
        self.level: int | None = 1  # None for the kept positions
        self.kept = KeptList(app)
        self.load(self._show, lambda db: model.load(db, app.profile.people))

    def prepare(self, screen: FRect) -> None:
        self.kept.prepare()

    def draw(self, canvas: Canvas) -> None:
        middle, card = self.kept.parts() if self.level is None else (self._puzzles(self.level), self._next())
        rest = Row(middle.growing(5), card.growing(4) if card else None, gap=_GUTTER)
        body = Row(self._levels().growing(), rest.growing(2), gap=_GUTTER)
        title = _("{game} puzzles", game=self._game.title)
        draw_page(canvas, title, self.back, body.growing(), corner=chip(self.app, self.person))

    def _show(self, progress: Progress) -> None:
        """For another person than before, go to the level of their last solved puzzle."""
        self.person, self.collection = progress.person, Collection(self.app.profile, self._game, progress)
        if self._person_id != self.person.id:
            levels = {puzzle.id: puzzle.level for puzzle in self.collection.puzzles}
            self.level = next((levels[each] for each in reversed(progress.solved) if each in levels), 1)
        self._person_id = self.person.id
        self.kept.show(self.person, [each for each in progress.kept if each.record.game == self._game.id])
        self._choose_level(self.level)

    def _choose_level(self, level: int | None) -> None:
        """With every puzzle solved, the level's first is offered again."""
        self.level, first = level, self.collection.at(level or 1)[0]
        self.offered = self.collection.unsolved_from(first) or first
        self._match = Match(self.collection.game, self.offered.record)
        self._match.players = self.collection.players(self.offered)

    def _open(self, puzzle: Puzzle) -> None:
        self.app.push(PuzzleTable(self.app, self.collection, puzzle))

    def _levels(self) -> Part:
        collection, buttons = self.collection, []
        for number, level in collection.endings.LEVELS.items():
            done = [collection.is_solved(puzzle) for puzzle in collection.at(number)]
            title = _("Level {level}", level=number)
            picture = face_art(level.bots[-1]) if level.bots else "common/laurel"
            buttons.append(self._level(number, picture, title, collection.solvers(number), done))
        solved = [each.solved for each in self.kept.positions]
        title, note = _("Kept positions"), _("Your own moves, from reviews")
        buttons.append(self._level(None, portrait(self.person.player, 0), title, note, solved))
        return Column(*(button.growing() for button in buttons))

    def _level(self, level: int | None, picture: str, title: str, note: str, done: list[bool]) -> Part:
        def draw_face(canvas: Canvas, rect: FRect) -> None:
            canvas.disc(rect.center, rect.w + 3, theme.LIGHT)
            canvas.image(picture, layout.square(rect.center, rect.w))

        chosen, count = level == self.level, f"{sum(done)} / {len(done)}" if done else ""
        ink, soft = (theme.WHITE, theme.LIGHT) if chosen else (theme.INK, theme.SOFT)
        words = Column(
            Row(Text(title, SUBHEADING, colour=ink, lines=1).growing(), Text(count, colour=soft)),
            Text(note, CAPTION, colour=soft, lines=1),
            Painted(partial(widgets.progress_bar, share=sum(done) / len(done)), tall=_BAR) if done else None,
            gap=2,
        )
        face = Row(Painted(draw_face, wide=_FACE, shape=1), words.growing(), align="middle")
        label = " · ".join(filter(None, (title, count, note)))
        choose = partial(self._choose_level, level)
        return Clickable(f"level:{level or 'kept'}", label, choose, face, selected=chosen, role="radio")

    def _puzzles(self, level: int) -> Part:
        promise = _("One move wins against every reply, and it is not the obvious one.")
        words = Column(
            Text(_("Endings with everything face up"), SUBHEADING, align="centre"),
            Text(promise, colour=theme.SOFT, align="centre"),
            Painted(partial(self._draw_puzzles, self.collection.at(level)), grow=1),
            Text(_("Each one that you solve comes into blossom."), CAPTION, align="centre"),
            gap=GAP,
        )
        return Panel(words, margin=_GUTTER)

    def _draw_puzzles(self, puzzles: list[Puzzle], canvas: Canvas, rect: FRect) -> None:
        across = math.ceil(math.sqrt(len(puzzles)))
        cells = layout.grid(layout.fit(rect, 1), across, across, TIGHT)
        for number, (puzzle, cell) in enumerate(zip(puzzles, cells, strict=False), 1):
            self._draw_puzzle(canvas, cell, puzzle, number)

    def _draw_puzzle(self, canvas: Canvas, cell: FRect, puzzle: Puzzle, number: int) -> None:
        key, collection = f"puzzle:{number}", self.collection
        hovered, offered = canvas.pointing.hover == key, puzzle is self.offered
        if collection.is_solved(puzzle):
            canvas.image(emblem_art("blossom"), cell.inflate(3 * hovered, 3 * hovered))
        else:
            fill = theme.GLOW if hovered or offered else theme.PAPER
            canvas.disc(
                cell.center, cell.w - 2, fill, theme.VERMILION if offered else theme.EDGE, line=1 + offered
            )
            canvas.text(str(number), cell, bold=offered, align="centre")
        tip = f"{number} · {collection.theme(puzzle)}"
        label = _("{puzzle}, solved", puzzle=tip) if collection.is_solved(puzzle) else tip
        canvas.add(Target(key, cell, partial(self._open, puzzle), tip, radius=cell.w / 2, label=label))

    def _next(self) -> Part:
        collection, puzzle = self.collection, self.offered
        label = _("Solve it again") if collection.is_solved(puzzle) else _("Next puzzle")
        solve = Button("solve", label, partial(self._open, puzzle), icon="play", primary=True, big=True)
        seat = puzzle.solution["seat"]
        return position_card(self._match, seat, collection.theme(puzzle), collection.title(puzzle), solve)

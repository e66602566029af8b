"""Where a puzzle is chosen: the games, their levels, what is solved, and the kept positions."""

import math
from functools import partial

from pygame import FRect

from common import catalog
from common.core.game import AnyGame
from common.core.match import Match
from common.features.puzzles import model
from common.features.puzzles.card import draw_card
from common.features.puzzles.collection import Collection
from common.features.puzzles.kept_list import KeptList
from common.features.puzzles.model import Progress
from common.features.puzzles.puzzle_file import Puzzle, shipped
from common.features.puzzles.solving import PuzzleTable
from common.i18n import _, say
from common.plugin.manifest import manifest
from common.screens.people.chip import chip
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import BUTTON, CAPTION, FILL, GAP, LINE, TIGHT
from common.ui.portraits import emblem_art, face_art, portrait
from common.ui.scene import Scene

_LEVELS, _CARD, _GUTTER = 296, 292, 12


class PuzzlesPage(Scene):
    """It opens at the game and level of the puzzle that was solved last."""

    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._game_id = game.id
        self._games = {game.id: game for game in catalog.games() if manifest(game).load_endings}
        self._progress: Progress | None = None
        self.level: int | None = 1  # None for the kept positions
        self.kept = KeptList(app)
        self.load(self._show, lambda db: model.load(db, app.profile.people))

    def prepare(self, screen: FRect) -> None:
        self.kept.prepare()

    def draw(self, canvas: Canvas) -> None:
        room = widgets.page(canvas, _("Puzzles"), self.back)
        chip(self.app, self.person).draw(canvas, layout.right(widgets.header_controls(canvas), 170))
        side, middle, card = layout.row(room, _LEVELS, FILL, _CARD, gap=_GUTTER)
        games, levels = layout.column(side, BUTTON, FILL, gap=_GUTTER)
        titles = {name: say(game.title) for name, game in self._games.items()}
        widgets.choice(canvas, "game", games, titles, self.collection.game.id, self._choose_game)
        self._draw_levels(canvas, levels)
        if self.level is None:
            self.kept.draw(canvas, middle, card)
        else:
            self._draw_puzzles(canvas, middle, self.level)
            self._draw_next(canvas, card)

    def _show(self, progress: Progress) -> None:
        """For another person than before, go to the level and the game of their last solved puzzle."""
        before, self._progress, self.person = self._progress, progress, progress.person
        if not before or before.person.id != progress.person.id:
            known = {puzzle.id: puzzle for name in self._games for puzzle in shipped(name)}
            last = next((known[each] for each in reversed(progress.solved) if each in known), None)
            self.level = last.level if last else 1
        self._choose_game(self._game_id)

    def _choose_game(self, name: str) -> None:
        assert self._progress
        self._game_id, self.collection = name, Collection(self.app.profile, self._games[name], self._progress)
        self.kept.show(self.person, [each for each in self._progress.kept if each.record.game == name])
        self._choose_level(self.level)

    def _choose_level(self, level: int | None) -> None:
        """With every puzzle solved, the level's first is offered again."""
        self.level, first = level, self.collection.at(level or 1)[0]
        self.offered = self.collection.unsolved_from(first) or first
        self._match = Match(self.collection.game, self.offered.record)
        self._match.players = self.collection.players(self.offered)

    def _open(self, puzzle: Puzzle) -> None:
        self.app.push(PuzzleTable(self.app, self.collection, puzzle))

    def _draw_levels(self, canvas: Canvas, room: FRect) -> None:
        collection, levels = self.collection, self.collection.endings.LEVELS
        *places, last = layout.rows(room, len(levels) + 1)
        for (number, level), rect in zip(levels.items(), places, strict=True):
            done = [collection.is_solved(puzzle) for puzzle in collection.at(number)]
            title = _("Level {level}", level=number)
            picture = face_art(level.bots[-1]) if level.bots else "common/laurel"
            self._draw_shelf(canvas, rect, number, picture, title, collection.solvers(number), done)
        solved = [each.solved for each in self.kept.positions]
        title, note = _("Kept positions"), _("Your own moves, from reviews")
        self._draw_shelf(canvas, last, None, portrait(self.person.player, 0), title, note, solved)

    def _draw_shelf(
        self,
        canvas: Canvas,
        rect: FRect,
        level: int | None,
        picture: str,
        title: str,
        note: str,
        done: list[bool],
    ) -> None:
        chosen = level == self.level
        choose = partial(self._choose_level, level)
        widgets.button(
            canvas, f"level:{level or 'kept'}", rect, "", choose, selected=chosen, name=title, role="radio"
        )
        ink, soft = (theme.WHITE, theme.LIGHT) if chosen else (theme.INK, theme.SOFT)
        face, words = layout.row(layout.centred(layout.inset(rect, 10, 0), height=58), 52, FILL, gap=10)
        canvas.disc(face.center, face.w + 3, theme.LIGHT)
        canvas.image(picture, layout.square(face.center, face.w))
        head, line, bar = layout.column(words, 24, CAPTION, 8, gap=1)
        name, count = layout.row(head, FILL, 70, gap=0)
        canvas.text(title, name, theme.LARGE, ink, bold=True)
        canvas.text(note, line, theme.SMALL, soft)
        if done:
            canvas.text(f"{sum(done)} / {len(done)}", count, theme.BODY, soft, align="right")
            widgets.progress_bar(canvas, bar, sum(done) / len(done))

    def _draw_puzzles(self, canvas: Canvas, rect: FRect, level: int) -> None:
        canvas.panel(rect)
        puzzles, room = self.collection.at(level), layout.inset(rect, _GUTTER)
        heading, words, beds, legend = layout.column(room, LINE + GAP, FILL, room.w, LINE)
        canvas.text(_("Endings with everything face up"), heading, theme.LARGE, bold=True, align="centre")
        text = _("One move wins against every reply, and it is not the obvious one.")
        canvas.text(text, words, theme.BODY, theme.SOFT, align="centre", valign="top", wrap=True)
        across = math.ceil(math.sqrt(len(puzzles)))
        for number, (puzzle, cell) in enumerate(
            zip(puzzles, layout.grid(beds, across, across, TIGHT), strict=False), 1
        ):
            self._draw_puzzle(canvas, cell, puzzle, number)
        canvas.text(
            _("Each one that you solve comes into blossom."), legend, theme.SMALL, theme.SOFT, align="centre"
        )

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
        canvas.add(Target(key, cell, partial(self._open, puzzle), tip, radius=cell.w / 2, label=tip))

    def _draw_next(self, canvas: Canvas, card: FRect) -> None:
        collection, puzzle = self.collection, self.offered
        seat = puzzle.solution["seat"]
        button = draw_card(
            canvas, card, self._match, seat, collection.theme(puzzle), collection.title(puzzle)
        )
        label = _("Solve it again") if collection.is_solved(puzzle) else _("Next puzzle")
        solve = partial(self._open, puzzle)
        widgets.button(canvas, "solve", button, label, solve, icon="play", primary=True, size=theme.LARGE)

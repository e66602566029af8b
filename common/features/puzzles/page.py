"""A game's puzzles: the player's puzzle rating, what comes back and when, and what to try next."""

from functools import partial

from pygame import FRect

from common.core.errors import Refusal
from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.features.puzzles import exercises, model
from common.features.puzzles.choice import every_puzzle
from common.features.puzzles.model import Exercise, Progress
from common.features.puzzles.solving import PuzzleTable
from common.features.review import kept
from common.features.review.kept import Kept
from common.features.review.pictures import draw_frame, draw_picture
from common.features.review.words import signed
from common.i18n import _, ngettext, sentence
from common.screens.dialog import Option, ask_first
from common.screens.lists import Scrolling
from common.screens.people.chip import chip
from common.table.situation import TableContext
from common.ui import layout, theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
    HEADING,
    LABEL,
    SUBHEADING,
    Button,
    Clickable,
    Column,
    Painted,
    Panel,
    Part,
    Row,
    Space,
    Text,
    draw_page,
)
from common.ui.layout import GAP, TIGHT
from common.ui.portraits import emblem_art
from common.ui.scene import Scene
from common.ui.scroll import Scroll

_RECENT = 10  # the first tries that the rating's change is over
_MARK, _GUTTER = 34, 12  # the mark of one try, and between the panels


class PuzzlesPage(Scene):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._game, self._scroll = game, Scroll()
        self.load(self._show, lambda db: model.load(db, app.profile.people, game.id))

    def update(self) -> None:
        if self._day != model.today():
            self._show(self.progress)
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        left = Column(self._rating(), self._queue().growing(), gap=_GUTTER)
        body = Row(left.growing(5), self._next().growing(4), gap=_GUTTER)
        title = _("{game} puzzles", game=self._game.title)
        draw_page(canvas, title, self.back, body.growing(), corner=chip(self.app, self.progress.person))

    def _show(self, progress: Progress) -> None:
        self.progress, self._day = progress, model.today()
        self.offered = exercises.following(progress)
        self._attempt = exercises.begin(self.offered, progress.person)
        self._due = progress.due(self._day)
        self._lines: list[tuple[Exercise, int | None]] = [
            *((each.exercise, each.days_left(self._day)) for each in progress.coming(self._day)),
            *((each, None) for each in progress.put_right),
        ]

    def _rating(self) -> Part:
        progress, recent = self.progress, self.progress.tries[-_RECENT:]
        change = _("It moves with every first try, and widely at first.")
        if recent:
            change = ngettext(
                "{change} from your last puzzle",
                "{change} over your last {count} puzzles",
                len(recent),
                change=signed(progress.rating - recent[0].before, 0),
            )
        solved = _(
            "{solved} of {count} solved", solved=len(progress.solved), count=len(every_puzzle(self._game.id))
        )
        figure = Text(str(progress.rating), HEADING, colour=theme.INDIGO, lines=1)
        words = Column(
            Row(Text(_("Puzzle rating"), SUBHEADING, lines=1), figure, Space(), align="middle"),
            Row(Text(change, colour=theme.SOFT).growing(), Text(solved, colour=theme.SOFT, lines=1)),
            Painted(self._draw_recent, tall=_MARK),
            gap=TIGHT,
        )
        return Panel(words, margin=_GUTTER)

    def _draw_recent(self, canvas: Canvas, rect: FRect) -> None:
        """A blossom for each of the latest first tries that solved its puzzle, and a ring for each miss."""
        recent = self.progress.tries[-_RECENT:]
        for index, place in enumerate(layout.columns(rect, _RECENT)):
            if index >= len(recent):
                canvas.disc(place.center, _MARK / 4, theme.EDGE)
            elif recent[index].solved:
                canvas.image(emblem_art("blossom"), layout.square(place.center, _MARK))
            else:
                canvas.disc(place.center, _MARK * 0.6, theme.PAPER, theme.SOFT, line=2)

    def _queue(self) -> Part:
        due = _("Due today: {count}", count=len(self._due)) if self._due else _("Nothing is due today")
        note = _(
            "Missed puzzles come back after 1, 3, 7 and 21 days. "
            "So do the positions that you keep while studying a game."
        )
        lines = Scrolling("queue", self._scroll, len(self._lines), self._line) if self._lines else None
        return Panel(
            Column(Text(due, SUBHEADING, lines=1), Text(note, CAPTION), lines or self._bough(), gap=GAP),
            margin=_GUTTER,
        )

    def _bough(self) -> Part:
        return Painted(
            lambda canvas, rect: canvas.image("common/bough", layout.centred(rect, 300, 200)), grow=1
        )

    def _line(self, index: int) -> Part:
        exercise, days = self._lines[index]
        title, when = (
            exercises.title(exercise),
            _("Put right") if days is None else exercises.comes_back(days),
        )
        colour = theme.VERMILION if days == 0 else theme.SOFT
        face = Row(
            Text(title, LABEL, lines=1).growing(), Text(when, CAPTION, colour=colour, lines=1), align="middle"
        )
        line = Clickable(
            f"queued:{index}", f"{title} · {when}", partial(self._open, exercise), face, margin=GAP + 2
        )
        if not isinstance(exercise, Kept):
            return line
        text = Phrase("The game itself is not touched, and its review can keep the position again.")
        ask = partial(self._ask_to_remove, exercise, text)
        remove = Button(f"remove:{index}", _("Remove this position"), ask, icon="trash", icon_only=True)
        return Row(line.growing(), remove, gap=TIGHT)

    def _next(self) -> Part:
        offered, due = self.offered, self.offered in self._due
        if due:
            label = _("Try what is due")
        else:
            label = _("Solve it again") if offered.id in self.progress.seen else _("Next puzzle")
        solve = Button("solve", label, partial(self._open, offered), icon="play", primary=True, big=True)
        new = Button("new", _("New puzzle"), lambda: self._open(self.progress.next_puzzle())) if due else None
        return Panel(
            Column(
                Painted(self._draw_position, grow=1),
                Text(exercises.title(offered), HEADING, align="centre"),
                Text(exercises.task(offered), colour=theme.SOFT, align="centre"),
                Row(solve.growing(), new),
            )
        )

    def _draw_position(self, canvas: Canvas, rect: FRect) -> None:
        match = self._attempt.match
        draw_picture(canvas, rect, self._game, match.view(self._attempt.seat), TableContext(match.players))
        draw_frame(canvas, rect)

    def _open(self, exercise: Exercise) -> None:
        try:
            self.app.push(PuzzleTable(self.app, self.progress, exercise))
        except Refusal as refusal:
            text = Phrase("This position cannot be opened. {cause}.", cause=sentence(refusal.phrase))
            self._ask_to_remove(exercise, text)

    def _ask_to_remove(self, position: Exercise, text: Phrase) -> None:
        remove = partial(self.app.profile.write, kept.remove, self.progress.person.id, position.id)
        ask_first(self.app, Phrase("Remove this position?"), text, Option("remove", Phrase("Remove"), remove))

"""Passing a game on: as a postcard, a record, a picture, an animation or a deal code."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pygame import FRect

from common.core import deal_code, record
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.share import picture
from common.features.share.postcard import draw_postcard, likeliest_sharer, side_at
from common.features.share.still import draw_preview, draw_small
from common.i18n import _, language, say
from common.saves.files import cause, readable
from common.saves.shared import save_shared, show_folder
from common.session.names import short, side_names
from common.ui import clipboard, layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import BUTTON, CAPTION, FILL, GAP, MARGIN, TIGHT
from common.ui.scene import Scene


def share(
    app: App,
    match: Match,
    step: int | None = None,
    viewpoint: str | None = None,
    sharers: Collection[int] = (),
) -> None:
    """`step` and `viewpoint` choose what the picture shows; by default the game as it stands."""
    side = side_at(match, viewpoint) if viewpoint else likeliest_sharer(match, sharers)
    app.push(SharePanel(app, match, match.cursor if step is None else step, viewpoint, side))


@dataclass
class _Job:
    """A file that the worker process draws in parts, so that the window never waits for it."""

    suffix: str
    draw: Callable[[int], Future[bytes]]
    steps: Sequence[int]
    parts: list[bytes] = field(default_factory=list)
    awaited: Future[bytes] | None = None


class SharePanel(Scene):
    overlay = True

    def __init__(self, app: App, match: Match, step: int, viewpoint: str | None, side: int) -> None:
        super().__init__(app)
        self._match = match
        self._record = record.dumps(match.record())
        self._step, self._last = step, match.cursor
        self._viewpoint = viewpoint
        self._side = side  # whose postcard it is
        self._code = deal_code.code_of(match)
        self._job: _Job | None = None
        self._outcome: tuple[str, Phrase] | None = None  # an icon, and what happened
        self._saved: Path | None = None

    def update(self) -> None:
        job = self._job
        if not job or (job.awaited and not job.awaited.done()):
            return
        if job.awaited:
            job.parts.append(job.awaited.result())
            self.app.redraw()
        if len(job.parts) < len(job.steps):
            job.awaited = job.draw(job.steps[len(job.parts)])
        else:
            self._job = None
            self._save(job.suffix, b"".join(job.parts))

    def back(self) -> None:
        if self._job:
            self._cancel()
        else:
            self.app.pop()

    def close(self) -> None:
        self._cancel()

    def draw(self, canvas: Canvas) -> None:
        room = widgets.sheet_of_paper(canvas, 960, 600, _("Share this game"))
        body, foot = layout.column(room, FILL, 62, gap=MARGIN - TIGHT)
        shown, ways = layout.row(body, 560, FILL, gap=MARGIN)
        preview, sides = layout.column(shown, 352, FILL, gap=12)
        if canvas.pointing.pointed in ("png", "gif"):
            draw_preview(canvas, layout.inset(preview, 2), self._match, self._step, self._viewpoint)
        else:
            draw_small(canvas, layout.inset(preview, 2), drawing(draw_postcard, self._match, self._side))
        self._draw_sides(canvas, sides)
        choices = {
            "postcard": ("share", _("Save the postcard"), _("A PNG of the view, with names and scores.")),
            "png": ("eye", _("Save a picture"), _("A PNG of the whole table.")),
            "gif": ("play", _("Save an animation"), _("A GIF of the whole game, move by move.")),
            "json": ("log", _("Save the record"), _("Drop it on this window to open it again.")),
        }
        *places, code = layout.column(ways, *[FILL] * len(choices), 76, gap=GAP)
        for place, (kind, (icon, label, note)) in zip(places, choices.items(), strict=True):
            action = None if self._job else partial(self._start, kind)
            first = kind == "postcard" and not self._outcome
            button, under = layout.column(place, BUTTON + 2, CAPTION, gap=TIGHT)
            widgets.button(canvas, kind, button, label, action, icon=icon, primary=first)
            canvas.text(note, under, theme.SMALL, theme.SOFT, align="centre")
        self._draw_code(canvas, code)
        self._draw_foot(canvas, foot)

    def _draw_sides(self, canvas: Canvas, rect: FRect) -> None:
        label, choices = layout.row(layout.centred(rect, height=BUTTON - 2), 104, FILL)
        canvas.text(_("Whose view"), label, colour=theme.SOFT)
        names = side_names(self._match.view(None), self._match.players)
        options = {side: short(name, 36 // len(names)) for side, name in enumerate(names)}
        widgets.choice(canvas, "side", choices, options, self._side, partial(setattr, self, "_side"))

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        widgets.rule(canvas, foot.move(0, -GAP))
        status, close = layout.row(foot, FILL, 120)
        label = _("Cancel") if self._job else _("Close")
        widgets.button(
            canvas,
            "close",
            layout.centred(close, height=BUTTON),
            label,
            self.back,
            primary=bool(self._job or self._outcome),
        )
        if self._saved and not self._job:
            status, folder = layout.row(status, FILL, 140)
            show = partial(self._show_folder, self._saved.parent)
            widgets.button(
                canvas, "folder", layout.centred(folder, height=BUTTON), _("Open the folder"), show
            )
        self._draw_status(canvas, layout.left(status, status.w - GAP))

    def _draw_code(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.PAPER, theme.DEEP)
        room = layout.inset(rect, 12, GAP)
        if not self._code:
            words = _("This game has no deal code, but its record holds the whole deal.")
            canvas.text(words, room, theme.SMALL, theme.SOFT, align="centre", wrap=True)
            return
        text, copy = layout.row(room, FILL, BUTTON)
        above, code = layout.column(text, CAPTION, FILL, gap=0)
        canvas.text(_("Deal code"), above, theme.SMALL, theme.SOFT)
        fits = canvas.measure(self._code, theme.HEADING).x < code.w  # a network game's is longer
        canvas.text(self._code, code, theme.HEADING if fits else theme.BODY, bold=True)
        action = partial(self._copy, self._code)
        widgets.button(
            canvas, "copy", layout.centred(copy, height=BUTTON), "", action, icon="copy", tip=_("Copy")
        )

    def _draw_status(self, canvas: Canvas, rect: FRect) -> None:
        if job := self._job:
            done, count = len(job.parts), len(job.steps)
            words = _("Drawing frame {number} of {count}…", number=done + 1, count=count)
            line, bar = layout.column(layout.inset(rect, 0, GAP), FILL, 14, gap=TIGHT)
            canvas.text(words if count > 1 else _("Drawing the picture…"), line)
            widgets.progress_bar(canvas, bar, done / count)
        elif self._outcome:
            icon, phrase = self._outcome
            mark, line = layout.row(rect, MARGIN, FILL)
            canvas.icon(icon, mark.center, mark.w, theme.MOSS if icon == "check" else theme.VERMILION)
            canvas.text(say(phrase), line, wrap=True, elide=True)
        elif self._code:
            use = _("A friend who starts a new game with this code gets your deal.")
            canvas.text(use, rect, colour=theme.SOFT, wrap=True)

    def _start(self, kind: str) -> None:
        if kind == "json":
            self._save(".json", self._record)
            return
        suffix, draw, parts, viewpoint = {
            "postcard": (".png", picture.postcard, [self._side], None),
            "png": (".png", picture.png, [self._step], self._viewpoint),
            "gif": (".gif", picture.gif_part, range(self._last + 1), self._viewpoint),
        }[kind]
        shot = picture.Shot(self._record, picture.SIZES[suffix], language(), viewpoint)
        self._job, self._outcome = _Job(suffix, partial(self.app.runner.submit, draw, shot), parts), None

    def _cancel(self) -> None:
        if self._job and self._job.awaited:
            self._job.awaited.cancel()
        self._job = None

    def _save(self, suffix: str, data: bytes) -> None:
        try:
            self._saved = save_shared(self._match.game.id, suffix, data)
            self._outcome = "check", Phrase("Saved as {path}", path=readable(self._saved))
        except OSError as error:
            self._outcome = "warning", Phrase("It could not be saved: {cause}.", cause=cause(error))

    def _show_folder(self, folder: Path) -> None:
        try:
            show_folder(folder)
        except OSError:
            words = Phrase("No file manager was found. The folder is {path}", path=readable(folder))
            self._outcome = "warning", words

    def _copy(self, code: str) -> None:
        if clipboard.copy(code):
            self._outcome = "check", Phrase("The deal code is on the clipboard.")
        else:
            self._outcome = "warning", Phrase("The clipboard cannot be used here.")

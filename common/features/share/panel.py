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
from common.core.scorepad import ScorePad
from common.features.share import picture
from common.features.share.postcard import Subject, draw_postcard, likeliest_sharer, side_at
from common.features.share.still import draw_preview, draw_small
from common.i18n import _, language, say
from common.saves.files import cause, readable
from common.saves.shared import save_shared, show_folder
from common.session.names import short, side_names
from common.ui import clipboard, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.kit import (
    CAPTION,
    HEADING,
    LABEL,
    Button,
    Choice,
    Column,
    Icon,
    Painted,
    Panel,
    Part,
    Row,
    Rule,
    Sized,
    Space,
    Text,
    draw_sheet,
)
from common.ui.layout import GAP, MARGIN, TIGHT, WIDE, centred, inset
from common.ui.scene import Scene

_SHEET, _PAD_SHEET = 960, 616  # their widths
_PREVIEW = (560, 352)
_STATUS = 46  # the least height, so that the buttons stay where they are when something has happened
_WIDEST_CODE = 240


def share(
    app: App,
    match: Match,
    step: int | None = None,
    viewpoint: str | None = None,
    sharers: Collection[int] = (),
) -> None:
    """`step` and `viewpoint` choose what the picture shows; by default the game as it stands."""
    side = side_at(match, viewpoint) if viewpoint else likeliest_sharer(match, sharers)
    app.push(SharePanel(app, match, side, match.cursor if step is None else step, viewpoint))


def share_pad(app: App, pad: ScorePad) -> None:
    app.push(SharePanel(app, pad, likeliest_sharer(pad)))


@dataclass
class _Job:
    """A file that the worker process draws in parts, so that the window never waits for it."""

    suffix: str
    draw: Callable[[int], Future[bytes]]
    steps: Sequence[int]
    parts: list[bytes] = field(default_factory=list)
    awaited: Future[bytes] | None = None


class SharePanel(Scene):
    """A score pad has no moves and no deal, so it offers only the postcard."""

    overlay = True

    def __init__(
        self, app: App, played: Match | ScorePad, side: int, step: int = 0, viewpoint: str | None = None
    ) -> None:
        super().__init__(app)
        self._played = played
        self._match = played if isinstance(played, Match) else None
        self._record = record.dumps(self._match.record()) if self._match else b""
        self._step, self._last = step, self._match.cursor if self._match else 0
        self._viewpoint = viewpoint
        self._side = side  # whose postcard it is
        self._code = deal_code.code_of(self._match) if self._match else None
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
        preview = Painted(self._draw_preview, tall=_PREVIEW[1])
        shown = Column(preview, self._sides(), gap=12)
        body: Part
        if self._match:
            ways = Column(*(way.growing() for way in self._ways()), self._code_panel(canvas), gap=6)
            body, width = (
                Row(Sized(shown, _PREVIEW[0] / canvas.text_scale), ways.growing(), gap=MARGIN),
                _SHEET,
            )
            foot = self._foot()
        else:
            body, width = shown, _PAD_SHEET
            foot = self._foot(self._way("postcard", _("Save the postcard"), "share"))
        draw_sheet(canvas, _("Share this game"), Column(body, Rule(), foot), width)

    def _draw_preview(self, canvas: Canvas, room: FRect) -> None:
        rect = inset(centred(room, *_PREVIEW), 2)
        if self._match and canvas.pointing.pointed in ("png", "gif"):
            draw_preview(canvas, rect, self._match, self._step, self._viewpoint)
        else:
            draw_small(canvas, rect, drawing(draw_postcard, self._played, self._side))

    def _sides(self) -> Part:
        subject = Subject.of(self._played)
        names = side_names(subject.view, subject.players)
        options = {side: short(name, 36 // len(names)) for side, name in enumerate(names)}
        choice = Choice("side", _("Whose view"), options, self._side, partial(setattr, self, "_side"))
        return Row(Text(_("Whose view"), colour=theme.SOFT), choice.growing(), gap=WIDE)

    def _ways(self) -> list[Part]:
        ways = {
            "postcard": ("share", _("Save the postcard"), _("A PNG of the view, with names and scores.")),
            "png": ("eye", _("Save a picture"), _("A PNG of the whole table.")),
            "gif": ("play", _("Save an animation"), _("A GIF of the whole game, move by move.")),
            "json": ("log", _("Save the record"), _("Drop it on this window to open it again.")),
        }
        return [
            Column(self._way(kind, label, icon), Text(note, CAPTION, align="centre"), gap=TIGHT)
            for kind, (icon, label, note) in ways.items()
        ]

    def _way(self, kind: str, label: str, icon: str) -> Button:
        action = None if self._job else partial(self._start, kind)
        return Button(kind, label, action, icon=icon, primary=kind == "postcard" and not self._outcome)

    def _code_panel(self, canvas: Canvas) -> Part:
        if not self._code:
            words = _("This game has no deal code, but its record holds the whole deal.")
            return Panel(Text(words, CAPTION, align="centre"), theme.PAPER, theme.DEEP, GAP)
        fits = Text(self._code, HEADING).width(canvas) < _WIDEST_CODE  # a network game's is longer
        code = Column(Text(_("Deal code"), CAPTION), Text(self._code, HEADING if fits else LABEL), gap=0)
        copy = Button("copy", _("Copy"), partial(self._copy, self._code), icon="copy", icon_only=True)
        return Panel(Row(code.growing(), copy, align="middle"), theme.PAPER, theme.DEEP, GAP)

    def _foot(self, save: Button | None = None) -> Part:
        """What has happened, and the buttons. With `save` among them, they have a row of their own."""
        label = _("Cancel") if self._job else _("Close")
        close = Sized(Button("close", label, self.back, primary=bool(self._job or self._outcome)), 120)
        folder = None
        if self._saved and not self._job:
            folder = Button("folder", _("Open the folder"), partial(self._show_folder, self._saved.parent))
        status = Sized(self._status(), tall=_STATUS, grow=1)
        if save:
            return Column(Row(status), Row(save, Space(), folder, close), gap=TIGHT)
        return Row(status, folder, close, align="middle")

    def _status(self) -> Part:
        if job := self._job:
            done, count = len(job.parts), len(job.steps)
            words = _("Drawing frame {number} of {count}…", number=done + 1, count=count)
            bar = Painted(partial(widgets.progress_bar, share=done / count), tall=14)
            return Column(Text(words if count > 1 else _("Drawing the picture…")), bar, gap=TIGHT)
        if self._outcome:
            icon, phrase = self._outcome
            mark = Icon(icon, theme.MOSS if icon == "check" else theme.VERMILION, 24)
            return Row(mark, Text(say(phrase), lines=2).growing())
        if not self._match:
            return Text(_("A PNG of the view, with names and scores."), colour=theme.SOFT)
        use = _("A friend who starts a new game with this code gets your deal.") if self._code else ""
        return Text(use, colour=theme.SOFT)

    def _start(self, kind: str) -> None:
        played, submit = self._played, self.app.runner.submit
        if isinstance(played, ScorePad):
            pad = picture.PadShot(played.game.id, played.mode, played.players, played.entries, language())
            self._job = _Job(".png", partial(submit, picture.pad_postcard, pad), [self._side])
            self._outcome = None
            return
        if kind == "json":
            self._save(".json", self._record)
            return
        suffix, draw, parts, viewpoint = {
            "postcard": (".png", picture.postcard, [self._side], None),
            "png": (".png", picture.png, [self._step], self._viewpoint),
            "gif": (".gif", picture.gif_part, range(self._last + 1), self._viewpoint),
        }[kind]
        shot = picture.Shot(self._record, picture.SIZES[suffix], language(), viewpoint)
        self._job, self._outcome = _Job(suffix, partial(submit, draw, shot), parts), None

    def _cancel(self) -> None:
        if self._job and self._job.awaited:
            self._job.awaited.cancel()
        self._job = None

    def _save(self, suffix: str, data: bytes) -> None:
        try:
            self._saved = save_shared(self._played.game.id, suffix, data)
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

"""The card of the chosen game or score pad: a picture, each side's score, and what can be done with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from common.core.match import Match
from common.core.phrase import Phrase
from common.core.scorepad import ScorePad
from common.features.history import opening
from common.features.history.pad_sheet import pad_standings
from common.features.share.postcard import draw_postcard, likeliest_sharer
from common.features.share.still import draw_preview, draw_small
from common.features.unfinished import actions
from common.features.unfinished.model import SavedGame, WaitingGame
from common.i18n import _, sentence
from common.plugin.manifest import manifest
from common.profile import games
from common.profile.results import PastGame
from common.screens import routes
from common.screens.dialog import Option, ask_first
from common.screens.owner import may_manage
from common.screens.table.standings import Standing, draw_faces, faces_width, standings
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.covers import draw_cover
from common.ui.drawing import drawing
from common.ui.kit import Button, Column, Part, Row, Space, Text
from common.ui.layout import BUTTON, FILL, GAP, LINE, TIGHT, WIDE, bottom, centred, inset, row
from common.ui.widgets import Action

GUTTER = 14  # beside the card, and inside it
_WIDTH = 332
_PREVIEW_SHAPE = 5 / 8
_CORNER = 7
_FACE = 28


@dataclass
class GameCard(Part):
    played: Match | ScorePad | Phrase | None = None  # a phrase says what is wrong with it
    buttons: Sequence[Part] = ()  # in at most two rows
    open: Action = lambda: None  # what Enter does in the list
    finished: bool = True  # of a score pad

    def width(self, canvas: Canvas) -> float:
        return _WIDTH

    def height(self, canvas: Canvas, width: float) -> float:
        return 0

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect)
        played, room = self.played, inset(rect, GUTTER)
        picture, scores, foot = layout.column(
            room, room.w * _PREVIEW_SHAPE, FILL, layout.span(2, BUTTON), gap=10
        )
        if isinstance(played, Phrase):
            cause = Text(sentence(played), colour=theme.VERMILION, align="centre", lines=8)
            cause.draw(canvas, inset(layout.top(rect, rect.h / 2), WIDE))
        elif played:
            self._draw_picture(canvas, picture, played)
            _draw_scores(canvas, scores, self._standings(played))
        Column(Space(), Column(*self.buttons), gap=0).draw(canvas, foot)

    def _draw_picture(self, canvas: Canvas, picture: FRect, played: Match | ScorePad) -> None:
        """The postcard of a game with a result; otherwise its table, or the box's cover."""
        if played.winners() if isinstance(played, Match) else self.finished:
            draw_small(canvas, picture, drawing(draw_postcard, played, likeliest_sharer(played)))
        elif isinstance(played, Match):
            draw_preview(canvas, picture, played, played.cursor)
        else:
            _draw_box(canvas, picture, played)

    def _standings(self, played: Match | ScorePad) -> list[Standing]:
        if isinstance(played, ScorePad):
            return pad_standings(played, finished=self.finished)
        return standings(played.game, played.view(None), played.sheet(), played.players)


def past_card(app: App, past: PastGame, played: Match | ScorePad | Phrase) -> GameCard:
    show, delete = partial(opening.show, app, played), _delete_button(app, past)
    if isinstance(played, Phrase):
        return GameCard(played, [Row(delete, equal=True)], show)
    if isinstance(played, ScorePad):
        ways_in = [Button("sheet", _("Score sheet"), show, icon="log", primary=True, default=False)]
    else:
        ways_in = [Button("review", _("Review"), show, icon="chart", primary=True, default=False)]
    sharing = routes.SharePad(played) if isinstance(played, ScorePad) else routes.Share(played)
    share = Button("share", _("Share"), app.link(sharing), icon="share")
    return GameCard(played, [Row(*ways_in, equal=True), Row(share, delete, equal=True)], show)


def waiting_card(app: App, game: WaitingGame, given_up: Action) -> GameCard:
    resume = partial(actions.go_on_with, app, game)
    if isinstance(game, SavedGame):
        hosted, resigning = game.hosted, actions.must_resign(game)
        give_up = partial(actions.ask_to_give_up, app, game, given_up)
    else:
        hosted, resigning, give_up = False, False, partial(actions.ask_to_clear, app, game.pad)
    icon, label = ("network", _("Host it again")) if hosted else ("play", _("Continue"))
    buttons = [Button("continue", label, resume, icon=icon, primary=True, default=False)]
    icon, label = ("flag", _("Resign")) if resigning else ("trash", _("Abandon"))
    if isinstance(game, SavedGame) and game.match.over:
        label = _("Stop waiting")
    buttons.append(Button("abandon", label, give_up, icon=icon))
    return GameCard(game.match if isinstance(game, SavedGame) else game.pad, buttons, resume, finished=False)


def ask_to_delete(app: App, past: PastGame) -> None:
    text = Phrase("It is removed for good, and no longer counts in anybody's results or standings.")
    delete = Option("delete", Phrase("Delete"), partial(app.profile.write, games.delete, past.id))
    ask_first(app, Phrase("Delete this game?"), text, delete)


def _delete_button(app: App, past: PastGame) -> Button | None:
    if not may_manage(app):
        return None
    if past.kind == "rated":
        return Button("delete", _("Delete"), None, icon="trash", tip=_("A rated result stays for good."))
    return Button("delete", _("Delete"), partial(ask_to_delete, app, past), icon="trash")


def _draw_box(canvas: Canvas, picture: FRect, pad: ScorePad) -> None:
    draw_cover(canvas, picture, manifest(pad.game).cover)
    label = centred(bottom(inset(picture, GAP), LINE), 232)
    widgets.raised_panel(canvas, label, radius=LINE / 2)
    icon, words = row(inset(label, 12, 0), 20, FILL)
    canvas.icon("box", icon.center, icon.w, theme.INDIGO)
    canvas.text(_("Played with the real box"), words, bold=True, align="centre")


def _draw_scores(canvas: Canvas, room: FRect, ranked: Sequence[Standing]) -> None:
    lines = layout.rows(layout.top(room, min(room.h, 44 * len(ranked))), len(ranked), 0)
    for standing, line in zip(ranked, lines, strict=True):
        faces = faces_width(standing, _FACE) + GAP
        mark, label, laurel, figure, _margin = layout.row(line, faces, FILL, 24, 42, TIGHT, gap=TIGHT)
        if standing.won:
            canvas.panel(layout.inset(line, -2, 1), theme.GLOW, None, radius=_CORNER)
            canvas.image("common/laurel", layout.square(laurel.center, laurel.w))
        draw_faces(canvas, layout.centred(mark, height=_FACE), standing)
        canvas.text(standing.name, label, bold=standing.won, elide=True)
        canvas.text(str(standing.score), figure, theme.LARGE, bold=True, align="right")

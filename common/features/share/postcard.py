"""The postcard: one side's finest view in a paper margin, with the names, the scores and the deal code."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pygame import FRect

from common.core import deal_code
from common.core.game import AnyGame, Sheet, View
from common.core.match import Match
from common.core.record import Player
from common.core.scorepad import ScorePad
from common.i18n import _, language, say
from common.plugin.manifest import manifest
from common.profile.names import named_apart
from common.screens.table.seated import draw_on_the_lawn
from common.screens.table.standings import Standing, draw_standing, names_by_side, standings
from common.screens.words import table_words
from common.session.names import short, verdict
from common.table.controller import AnyController
from common.table.situation import TableContext
from common.table.stills import draw_table, featured_table, still_table, viewpoints_of
from common.ui import theme
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.layout import FILL, GAP, WIDE, bottom, box, centred, column, columns, inset, right, row, span

_MARGIN = 18
_CAPTION = 104
_SKY = 70  # above what matters in the view
_STANDING = 190
_IMPRINT = 190


@dataclass(frozen=True)
class Subject:
    """What a postcard shows of a game, whether that was played here or scored on the pad."""

    game: AnyGame
    mode: str
    players: Sequence[Player]
    view: View
    sheet: Sheet
    controller: AnyController | None  # if the view holds the pieces
    rated: bool = False
    code: str | None = None
    boxed: bool = False

    @classmethod
    def of(cls, played: Match | ScorePad) -> "Subject":
        game = manifest(played.game)
        if isinstance(played, ScorePad):
            table = game.load_score_pad().final_table(played) if game.load_score_pad else None
            controller, view = table or (None, played.opening_view())
            return cls(
                game, played.mode, named_apart(played.players), view, played.sheet(), controller, boxed=True
            )
        view, sheet, code = played.view(None), played.sheet(), deal_code.code_of(played)
        return cls(game, played.mode, played.players, view, sheet, game.load_controller(), played.rated, code)

    def ranked(self) -> list[Standing]:
        return standings(self.game, self.view, self.sheet, self.players)


def likeliest_sharer(played: Match | ScorePad, sharers: Collection[int] = ()) -> int:
    """The best side of those seats, by default the people's. The leader's, if only bots played."""
    sharers = sharers or [seat for seat, player in enumerate(played.players) if not player.bot]
    ranked = Subject.of(played).ranked()
    theirs = (each for each in ranked if any(seat in sharers for seat, _player in each.players))
    return next(theirs, ranked[0]).side


def side_at(match: Match, viewpoint: str | None) -> int:
    """The side that sees the table from this viewpoint, if any does."""
    view, controller = match.view(None), manifest(match.game).load_controller()
    owners = (side for side in range(len(view.sides)) if viewpoint in viewpoints_of(controller, view, side))
    return next(owners, likeliest_sharer(match))


def draw_postcard(canvas: Canvas, played: Match | ScorePad, side: int, viewpoint: str | None = None) -> None:
    subject = Subject.of(played)
    ranked, controller = subject.ranked(), subject.controller
    canvas.cached_backdrop("paper")
    picture, caption = column(inset(canvas.rect, _MARGIN), FILL, _CAPTION - _MARGIN, gap=12)
    inner = canvas.inset(picture, (LEAST_SIZE[0], LEAST_SIZE[0] / 2))
    featured = next(each for each in ranked if each.side == side)
    _draw_view(inner, subject, ranked, side, viewpoint)
    canvas.panel(picture.inflate(3, 3), None, theme.INK, radius=2, line=2)
    canvas.panel(picture.inflate(12, 12), None, theme.GOLD, radius=4)
    if not viewpoint or (controller and viewpoint in viewpoints_of(controller, subject.view, side)):
        _draw_cartouche(canvas, picture, _("{name}'s view", name=short(featured.name, 28)))
    words, imprint = row(inset(caption, GAP, 0), FILL, _IMPRINT, gap=WIDE)
    heading, sides = column(words, 32, FILL, gap=2)
    _draw_heading(canvas, heading, subject, ranked)
    sides.w = min(sides.w, span(len(ranked), _STANDING + 110 * (len(ranked) < len(subject.players))))
    for place, standing in zip(columns(sides, len(ranked)), ranked, strict=True):
        draw_standing(canvas, place.inflate(0, 4).move(0, 3), standing)
    _draw_imprint(canvas, imprint, subject)


def _draw_view(
    canvas: Canvas, subject: Subject, ranked: list[Standing], side: int, viewpoint: str | None
) -> None:
    game, area = manifest(subject.game), bottom(canvas.rect, canvas.rect.h - _SKY)
    if not (game.has_finest_view and subject.controller):
        draw_on_the_lawn(canvas, area, game, ranked, side)
        return
    table = still_table(subject.controller, subject.view, TableContext(subject.players))
    known = viewpoint if viewpoint in table.controller.viewpoints else None
    draw_table(canvas, featured_table(table, side, known), area)


def _draw_cartouche(canvas: Canvas, picture: FRect, words: str) -> None:
    """Draw the title on a label that overlaps the picture's upper edge."""
    plate = box(picture.move(0, 9).midtop, canvas.measure(words, theme.LARGE, bold=True).x + 56, 38)
    canvas.panel(plate, theme.LIGHT, theme.INK, radius=6, line=2)
    canvas.panel(inset(plate, 4), None, theme.GOLD, radius=3)
    canvas.text(words, plate, theme.LARGE, bold=True, align="centre")


def _draw_heading(canvas: Canvas, rect: FRect, subject: Subject, ranked: list[Standing]) -> None:
    game, sheet = subject.game, subject.sheet
    headline = verdict(game, sheet, names_by_side(ranked)) if sheet.finished else _("A game in progress")
    used = canvas.text(headline, rect, theme.HEADING, bold=True, elide=True)
    notes = [
        say(game.title),
        table_words(game, subject.mode, len(subject.players)),
        _("Rated") if subject.rated else "",
        say(sheet.tie_break) if sheet.resigned and sheet.tie_break else "",
    ]
    rest = right(rect, rect.w - used.w - WIDE).move(0, 2)
    canvas.text(" · ".join(filter(None, notes)), rest, theme.BODY, theme.SOFT, elide=True)


def _draw_imprint(canvas: Canvas, rect: FRect, subject: Subject) -> None:
    name, stamp = column(rect, FILL, 30, gap=2)
    mark = _("Played with the real box") if subject.boxed else subject.code
    canvas.image(f"common/lettering-{language()}", name if mark else centred(rect, height=name.h))
    if mark:
        words = mark if subject.boxed else _("Deal code: {code}", code=mark)
        width = min(canvas.measure(words, theme.SMALL, bold=True).x + 20, stamp.w + 2 * GAP)
        frame = box(stamp.center, width, stamp.h - 2)
        canvas.panel(frame, None, theme.VERMILION, radius=4, line=1.5)
        canvas.text(
            words if width < stamp.w + 2 * GAP else mark,
            inset(frame, 6, 0),
            theme.SMALL,
            theme.VERMILION,
            bold=True,
            align="centre",
        )
